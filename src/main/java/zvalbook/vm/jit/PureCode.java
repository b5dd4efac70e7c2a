package zvalbook.vm.jit;

import java.util.List;

/**
 * A function that only computes with numbers, compiled to need no frame. It has no effect, so when anything unexpected
 * happens it simply fails, and the call is made again in the ordinary way.
 */
public abstract class PureCode {
    /** The result of a call that has failed. If these bits are the true result, the call is just made again with frames. */
    public static final long FAILED = 0x7ff4_dead_beef_0001L;

    static final int MAX_ARGUMENTS = 4;

    /** Stands in for code that has failed too often. */
    static final PureCode NONE = new PureCode() {
        @Override
        public long compute(long room, long first, long second, long third, long fourth) {
            return FAILED;
        }
    };

    /** The types of the arguments and of the result: each {@link TypeSets#LONG} or {@link TypeSets#DOUBLE}, or for the result a boolean. */
    record Shape(List<Integer> arguments, int result) {}

    /**
     * Takes and returns the second halves of zvals. {@code room} is what is left of the VM stack's page, which the
     * frames would have had to fit into.
     */
    public abstract long compute(long room, long first, long second, long third, long fourth);
}
