package zvalbook.library.variables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Finds the properties that an object's __sleep() has named, as php_var_serialize_get_sleep_props does. */
record SleepingProperties(Call call, PhpObject object) {
    /** An owned table of them under their mangled names, or null after a warning if the answer is no array. */
    @Nullable
    PhpArray named(Value answer) {
        if (!(answer instanceof PhpArray names)) {
            warnOfAnswer();
            return null;
        }
        try (ValueScope scope = call.scope()) {
            PhpArray table = scope.hold(call.handlersOf(object).propertiesFor(Purpose.SERIALIZE));
            PhpArray chosen = scope.hold(call.heap().newEmbeddedArray(names.count()));
            for (PhpArray.Entry entry : names.entries()) {
                if (!(entry.value().deref() instanceof PhpString)) {
                    warnOfAnswer();
                }
                try (ValueScope turn = call.scope()) {
                    choose(table, turn.hold(Conversion.toString(call, entry.value())), chosen);
                }
            }
            return chosen.retain();
        }
    }

    private void warnOfAnswer() {
        call.warn(object.layout().displayName()
                + "::__sleep() should return an array only containing the names of instance-variables to serialize");
    }

    /** The name may be that of a public, a private or a protected property. */
    private void choose(PhpArray table, PhpString name, PhpArray chosen) {
        for (String prefix : List.of("", "\0" + object.layout().displayName() + "\0", "\0*\0")) {
            try (ValueScope scope = call.scope()) {
                PhpString key = scope.hold(
                        prefix.isEmpty() ? name.retain() : call.heap().newString(prefix + name));
                if (chooseUnder(table, key, name, chosen)) {
                    return;
                }
            }
        }
        call.report(LibraryMessages.sleepNamesNoProperty(call.functionName(), name.toString()));
    }

    /** Returns whether there is such a property. An uninitialized one is left out. */
    private boolean chooseUnder(PhpArray table, PhpString key, PhpString name, PhpArray chosen) {
        int position = table.find(key);
        if (position == PhpArray.NONE) {
            return false;
        }
        Value value = table.resolvedAt(position);
        if (value == null) {
            return object.layout().slotType(table.placeAt(position).index()) != null;
        }
        if (chosen.find(key) == PhpArray.NONE) {
            chosen.put(key, value.retain());
        } else {
            call.warn("\"" + name + "\" is returned from __sleep() multiple times");
        }
        return true;
    }
}
