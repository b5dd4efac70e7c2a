package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * A function that only reads and computes, compiled to need no frame: its variables are the JVM's locals, and hold no
 * counts. When anything unexpected happens it simply fails, and the call is made again in the ordinary way.
 *
 * <p>Its one effect is to make the possible roots that the releases of its variables would. A second call makes the
 * same ones in the same order, so those that a failed attempt has made change nothing.
 */
public abstract class PureCode {
    /** The arguments that are parameters of {@link #compute}. Any others wait in {@link PureFunction#laterArguments}. */
    static final int DIRECT_ARGUMENTS = 2;

    static final Term.Local ROOM = new Term.Local(1, long.class);
    static final Term.Local CONTEXT = new Term.Local(3, Object.class);

    /** Stands in for the code of a function that has none. */
    static final PureCode NONE = new PureCode() {
        @Override
        public @Nullable Value compute(
                long room,
                @Nullable Object context,
                @Nullable Value first,
                long firstBits,
                @Nullable Value second,
                long secondBits) {
            return null;
        }
    };

    /**
     * Returns the first half of the borrowed result, with the second in {@link PureFunction#resultBits}; null if it fails.
     *
     * @param room what is left of the VM stack's page, which the frames would have had to fit into
     * @param context {@code $this}, or else the class that {@code static} names
     */
    public abstract @Nullable Value compute(
            long room,
            @Nullable Object context,
            @Nullable Value first,
            long firstBits,
            @Nullable Value second,
            long secondBits);

    /** The parameters of {@link #compute} for one of the first arguments. */
    static LocalValue argument(int position) {
        int first = CONTEXT.index() + 1 + 3 * position;
        return new LocalValue.Zval(new Term.Local(first, Value.class), new Term.Local(first + 1, long.class));
    }

    public static @Nullable PhpObject self(@Nullable Object context) {
        return context instanceof PhpObject object ? object : null;
    }

    public static @Nullable PhpClass staticClass(@Nullable Object context) {
        return context instanceof PhpObject object ? PhpClass.of(object) : (PhpClass) context;
    }
}
