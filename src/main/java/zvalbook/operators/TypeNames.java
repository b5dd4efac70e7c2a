package zvalbook.operators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.Place;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.Given;

/** The names that messages and functions give to the type of a value. */
public final class TypeNames {
    private TypeNames() {}

    /** As a declaration would name it: "int", "bool", "null", or an object's class. */
    public static String ofType(@Nullable Value value) {
        if (value == null) {
            return "null";
        }
        return switch (value.type()) {
            case UNDEF, NULL -> "null";
            case FALSE, TRUE -> "bool";
            case LONG -> "int";
            case DOUBLE -> "float";
            case STRING -> "string";
            case ARRAY -> "array";
            case OBJECT -> ((PhpObject) value).layout().displayName();
            case RESOURCE -> "resource";
            case REFERENCE, INDIRECT -> ofType(((Place) value).get());
        };
    }

    /** As {@link #ofType}, but "true" or "false" for a boolean: the wording of "..., true given". */
    public static String ofValue(@Nullable Value value) {
        Value target = value == null ? null : value.deref();
        if (target == Tag.TRUE || target == Tag.FALSE) {
            return target == Tag.TRUE ? "true" : "false";
        }
        return ofType(target);
    }

    /** The value that a message objects to, which each version names in its own way. */
    public static Given given(@Nullable Value value) {
        return new Given(ofValue(value), ofType(value), value != null && value.deref() instanceof PhpObject);
    }

    /** As gettype() names it: "integer", "double", "NULL". */
    public static String legacy(@Nullable Value value) {
        if (value == null) {
            return "NULL";
        }
        return switch (value.type()) {
            case UNDEF, NULL -> "NULL";
            case FALSE, TRUE -> "boolean";
            case LONG -> "integer";
            case DOUBLE -> "double";
            case STRING -> "string";
            case ARRAY -> "array";
            case OBJECT -> "object";
            case RESOURCE -> ((PhpResource) value).isClosed() ? "resource (closed)" : "resource";
            case REFERENCE, INDIRECT -> legacy(((Place) value).get());
        };
    }
}
