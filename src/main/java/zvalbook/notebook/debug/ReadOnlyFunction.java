package zvalbook.notebook.debug;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/** The functions that a condition may call. Each only reads, and needs no frame. */
enum ReadOnlyFunction {
    COUNT(1),
    STRLEN(1),
    STR_CONTAINS(2),
    STR_STARTS_WITH(2),
    STR_ENDS_WITH(2),
    ARRAY_KEY_EXISTS(2),
    IS_NULL(1),
    IS_BOOL(1),
    IS_INT(1),
    IS_FLOAT(1),
    IS_STRING(1),
    IS_ARRAY(1),
    IS_OBJECT(1),
    SPL_OBJECT_ID(1),
    MEMORY_GET_USAGE(0),
    /** Not PHP's: the count of the block that a zval points at, which for a reference is the reference's own. */
    REFCOUNT(1);

    private final int arity;

    ReadOnlyFunction(int arity) {
        this.arity = arity;
    }

    static Optional<ReadOnlyFunction> named(String name) {
        return Stream.of(values())
                .filter(function -> function.name().equalsIgnoreCase(name))
                .findFirst();
    }

    static String list() {
        return Stream.of(values()).map(ReadOnlyFunction::spelling).collect(Collectors.joining(", "));
    }

    int arity() {
        return arity;
    }

    String spelling() {
        return name().toLowerCase(Locale.ROOT) + "()";
    }

    /** The arguments are borrowed, and may be references. */
    Value call(Vm vm, ReadOnlyOperators operators, List<Value> arguments) {
        Value first = arguments.isEmpty() ? Tag.NULL : arguments.get(0).deref();
        Value second = arguments.size() < 2 ? Tag.NULL : arguments.get(1).deref();
        return switch (this) {
            case COUNT -> PhpInt.of(as(PhpArray.class, first, "an array").count());
            case STRLEN ->
                PhpInt.of(
                        first instanceof PhpString string
                                ? string.length()
                                : operators.text(first).length());
            case STR_CONTAINS -> Tag.of(operators.text(first).contains(operators.text(second)));
            case STR_STARTS_WITH -> Tag.of(operators.text(first).startsWith(operators.text(second)));
            case STR_ENDS_WITH -> Tag.of(operators.text(first).endsWith(operators.text(second)));
            case ARRAY_KEY_EXISTS ->
                Tag.of(as(PhpArray.class, second, "an array").get(operators.arrayKey(first)) != null);
            case IS_NULL -> Tag.of(first == Tag.NULL);
            case IS_BOOL -> Tag.of(first == Tag.TRUE || first == Tag.FALSE);
            case IS_INT -> Tag.of(first instanceof PhpInt);
            case IS_FLOAT -> Tag.of(first instanceof PhpFloat);
            case IS_STRING -> Tag.of(first instanceof PhpString);
            case IS_ARRAY -> Tag.of(first instanceof PhpArray);
            case IS_OBJECT -> Tag.of(first instanceof PhpObject);
            case SPL_OBJECT_ID ->
                PhpInt.of(as(PhpObject.class, first, "an object").handle());
            case MEMORY_GET_USAGE -> PhpInt.of(vm.heap().allocator().used());
            case REFCOUNT ->
                PhpInt.of(arguments.get(0).isCounted() ? arguments.get(0).refcount() : 0);
        };
    }

    private <T> T as(Class<T> type, Value value, String described) {
        if (!type.isInstance(value)) {
            throw new DebugRefusal(spelling() + " takes only " + described + " at a stop.");
        }
        return type.cast(value);
    }
}
