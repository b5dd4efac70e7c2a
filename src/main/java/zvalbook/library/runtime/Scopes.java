package zvalbook.library.runtime;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Copies the variables of the calling code into an array. */
final class Scopes {
    private Scopes() {}

    @Builtin("get_defined_vars(): array")
    static PhpArray definedVariables(Call call) {
        return call.heap().duplicate(variablesOfCaller(call));
    }

    /** The symbol table of the code that made a call; a function has none until it is asked for. */
    static PhpArray variablesOfCaller(Call call) {
        return call.vm().symbolTables().of(call.staticCaller());
    }

    @Builtin("compact($var_name, ...$var_names): array")
    static PhpArray compact(Call call, Value first, List<Value> others) {
        PhpArray variables = variablesOfCaller(call);
        int expected = first instanceof PhpArray names ? names.count() : 1 + others.size();
        PhpArray result = call.hold(call.heap().newArray(expected));
        collect(call, variables, first, 1, result);
        for (int i = 0; i < others.size(); i++) {
            collect(call, variables, others.get(i), i + 2, result);
        }
        return result.retain();
    }

    private static void collect(Call call, PhpArray variables, Value names, int position, PhpArray result) {
        if (names instanceof PhpString name) {
            collectVariable(call, variables, name, result);
        } else if (names instanceof PhpArray list) {
            if (!list.beginVisit()) {
                throw call.error(LibraryMessages.arrayRecurses());
            }
            try {
                for (PhpArray.Entry entry : list.entries()) {
                    call.pollInterrupt();
                    collect(call, variables, entry.value().deref(), position, result);
                }
            } finally {
                list.endVisit();
            }
        } else {
            call.report(LibraryMessages.compactOfNoName(position, TypeNames.given(names)));
        }
    }

    private static void collectVariable(Call call, PhpArray variables, PhpString name, PhpArray result) {
        int position = variables.find(name);
        Value value = position == PhpArray.NONE ? null : variables.resolvedAt(position);
        if (value != null) {
            result.put(name, value.deref().retain());
        } else if (!name.toString().equals("this")) {
            call.report(LibraryMessages.compactOfUndefined(name.toString()));
        } else if (call.staticCaller().self != null) {
            result.put(name, call.staticCaller().self.retain());
        }
    }
}
