package zvalbook.library.variables;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.operators.NumericString;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** Functions that tell a value's type. */
final class TypeTests {
    private TypeTests() {}

    @Builtin("gettype(mixed $value): string")
    static PhpString gettype(Heap heap, Value value) {
        return heap.intern(TypeNames.legacy(value));
    }

    @Builtin("get_debug_type(mixed $value): string")
    static PhpString getDebugType(Heap heap, Value value) {
        if (value instanceof PhpResource resource) {
            return resource.isClosed()
                    ? heap.intern("resource (closed)")
                    : Texts.printed(heap, "resource (" + resource.typeName() + ")");
        }
        String name = TypeNames.ofType(value);
        return name.endsWith("@anonymous") ? heap.newString(name) : heap.intern(name);
    }

    @Pure
    @Builtin("is_null(mixed $value): bool")
    static boolean isNull(Value value) {
        return value == Tag.NULL;
    }

    @Pure
    @Builtin("is_bool(mixed $value): bool")
    static boolean isBool(Value value) {
        return value == Tag.TRUE || value == Tag.FALSE;
    }

    @Pure
    @Builtin(
            value = "is_int(mixed $value): bool",
            aliases = {"is_integer", "is_long"})
    static boolean isInt(Value value) {
        return value instanceof PhpInt;
    }

    @Pure
    @Builtin(value = "is_float(mixed $value): bool", aliases = "is_double")
    static boolean isFloat(Value value) {
        return value instanceof PhpFloat;
    }

    @Pure
    @Builtin("is_string(mixed $value): bool")
    static boolean isString(Value value) {
        return value instanceof PhpString;
    }

    @Pure
    @Builtin("is_array(mixed $value): bool")
    static boolean isArray(Value value) {
        return value instanceof PhpArray;
    }

    @Pure
    @Builtin("is_object(mixed $value): bool")
    static boolean isObject(Value value) {
        return value instanceof PhpObject;
    }

    @Pure
    @Builtin("is_resource(mixed $value): bool")
    static boolean isResource(Value value) {
        return value instanceof PhpResource resource && !resource.isClosed();
    }

    @Builtin("is_countable(mixed $value): bool")
    static boolean isCountable(Call call, Value value) {
        return isArray(value) || call.vm().instanceOf(value, "Countable");
    }

    @Builtin("is_iterable(mixed $value): bool")
    static boolean isIterable(Call call, Value value) {
        return isArray(value) || call.vm().instanceOf(value, "Traversable");
    }

    @Pure
    @Builtin("is_scalar(mixed $value): bool")
    static boolean isScalar(Value value) {
        return isBool(value) || isInt(value) || isFloat(value) || isString(value);
    }

    @Builtin("is_numeric(mixed $value): bool")
    static boolean isNumeric(Call call, Value value) {
        return value instanceof PhpString text
                ? NumericString.parseWhole(call, text) != null
                : isInt(value) || isFloat(value);
    }
}
