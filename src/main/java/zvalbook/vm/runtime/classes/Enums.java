package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.objects.EnumHandlers;
import zvalbook.vm.runtime.types.Coercion;

/** Enum cases, which are objects made once, and the three methods that PHP writes for every enum. */
public final class Enums implements Bindings {
    private static final Enums METHODS = new Enums();

    private static final int CASES = 0;
    private static final int FROM = 1;

    private Enums() {}

    public static boolean isCase(Value value) {
        return value instanceof PhpObject object && PhpClass.of(object).isEnum();
    }

    static List<PhpFunction> methodsOf(Vm vm, PhpClass type) {
        List<FunctionCode> stubs =
                vm.builtins().compileClass(METHODS.declaration(0)).methods();
        List<PhpFunction> methods = new ArrayList<>();
        for (int member = 0; member < (type.declaration().backingType() == null ? 1 : stubs.size()); member++) {
            methods.add(PhpFunction.builtin(vm, stubs.get(member), type, METHODS, member));
        }
        return methods;
    }

    /** Takes the owned backing value, if there is one. */
    static PhpObject newCase(Vm vm, PhpClass type, PhpString name, @Nullable Value backing) {
        Type expected = type.declaration().backingType();
        if (backing != null && backing.type() != expected) {
            String given = TypeNames.ofType(backing);
            vm.heap().release(backing);
            throw vm.typeError("Enum case type " + given + " does not match enum backing type "
                    + (expected == Type.LONG ? "int" : "string"));
        }
        PhpObject object = type.allocate();
        object.setHandlers(new EnumHandlers(vm, object));
        object.excludeFromCollection();
        object.setAt(0, name.retain());
        if (backing != null) {
            object.setAt(1, backing);
        }
        return object;
    }

    /** As {@code zend_enum_build_backed_enum_table}. The owned result only takes the memory. */
    static PhpArray tableOfCases(Vm vm, PhpClass type) {
        checkDistinct(vm, type);
        PhpArray table = vm.heap().newArray(0);
        for (PhpObject each : cases(vm, type)) {
            // In the engine this table takes over the expression's count on a string. Here the expression keeps
            // that count, so the key is an uncounted stand-in.
            Value value = each.valueAt(1);
            table.put(value instanceof PhpString ? PhpString.permanent("=" + value) : value, Tag.NULL);
        }
        return table;
    }

    private static void checkDistinct(Vm vm, PhpClass type) {
        Map<Value, PhpObject> seen = new HashMap<>();
        for (PhpObject each : cases(vm, type)) {
            PhpObject earlier = seen.put(each.valueAt(1), each);
            if (earlier != null) {
                throw vm.error("Duplicate value in enum " + type.displayName() + " for cases " + earlier.valueAt(0)
                        + " and " + each.valueAt(0));
            }
        }
    }

    /** The cases in order of declaration, borrowed. */
    public static List<PhpObject> cases(Vm vm, PhpClass type) {
        List<PhpObject> cases = new ArrayList<>();
        for (ClassConstant constant : type.constants.values()) {
            if (constant.isCase()) {
                cases.add((PhpObject) constant.value(vm));
            }
        }
        return cases;
    }

    @Override
    public String declaration(int member) {
        return """
                class Generated {
                    public static function cases(): array;
                    public static function from(int|string $value): static;
                    public static function tryFrom(int|string $value): ?static;
                }""";
    }

    @Override
    public Value invoke(int member, Call call) {
        PhpClass type = call.frame().scope();
        if (member == CASES) {
            List<PhpObject> cases = cases(call.vm(), type);
            PhpArray list = call.heap().newArray(0);
            cases.forEach(each -> list.append(each.retain()));
            return list;
        }
        Value wanted = backingValue(call, type.declaration().backingType());
        type.values().evaluate();
        for (PhpObject each : cases(call.vm(), type)) {
            if (wanted.equals(each.valueAt(1))) {
                return each.retain();
            }
        }
        if (member == FROM) {
            String shown = wanted instanceof PhpString ? "\"" + wanted + "\"" : wanted.toString();
            throw call.valueError(shown + " is not a valid backing value for enum " + type.displayName());
        }
        return Tag.NULL;
    }

    private static Value backingValue(Call call, Type backing) {
        Value given = call.frame().argument(0);
        if (given.type() == backing) {
            return given;
        }
        String expected = backing == Type.LONG ? "int" : "string";
        DeclaredType type = DeclaredType.of(backing.bit());
        Value coerced = Coercion.coerce(call.vm(), type, given, call.frame().callerIsStrict());
        if (coerced == null) {
            throw call.wrongType(1, expected, given);
        }
        return call.hold(coerced);
    }
}
