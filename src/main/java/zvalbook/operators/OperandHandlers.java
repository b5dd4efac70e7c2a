package zvalbook.operators;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** The handlers of an object that operators call. The VM's {@code ObjectHandlers} has all the others. */
public interface OperandHandlers {
    /** {@code cast_object}: the object as an owned string, or null if it cannot be one. */
    @Nullable
    PhpString castToString();

    /** {@code cast_object} to bool. Truth is tested without a VM, so this is asked only of an object that is its own handlers. */
    default boolean castToBool() {
        return true;
    }

    /** {@code do_operation}: the owned result of an arithmetic operator on this and another, or null if it has none. */
    default @Nullable Value operate(Value left, String operator, Value right) {
        return null;
    }

    /**
     * {@code compare}: the order of two different values, or empty for the standard rules. The object is the left one,
     * unless only the right one is an object.
     */
    OptionalInt compare(Value left, Value right);

    /** Whether a reader has to go through {@link #properties}, because the slots alone do not give them all. */
    boolean usesPropertyTable();

    /** {@code get_properties}: the borrowed table of properties by name. It is built if need be, and then stays. */
    PhpArray properties();
}
