package zvalbook.inspect.trace;

import java.util.List;
import zvalbook.inspect.changes.Stack;

/** A cell, step by step, with what the allocator handed out and took back in all. */
public record Trace(List<Step> steps, long allocatedBytes, long freedBytes) {
    /** One entry of the trace. {@code depth} is the number of calls under way, and {@code change} that of the heap in use. */
    public sealed interface Step {
        int depth();

        long change();

        List<Event> events();

        Tally rest();

        Stack after();
    }

    /** A stretch of one line, which ends at the next line, a call or a return. */
    public record Line(String file, int line, int depth, long change, List<Event> events, Tally rest, Stack after)
            implements Step {
        /** In place of a line: the compilation before the first, and the release of the cell's code after the last. */
        public static final int START = 0;

        public static final int END = -1;
    }

    /** Lines that had run before, taken together, with only their notable events. */
    public record Fold(
            String file,
            int firstLine,
            int lastLine,
            long steps,
            int depth,
            long change,
            List<Event> events,
            Tally rest,
            Stack after)
            implements Step {}

    /** The events that are counted and not listed. */
    public record Tally(
            long calls,
            long allocations,
            long resizes,
            long separations,
            long copiedBytes,
            long destructors,
            long frees,
            long conversions,
            long countChanges) {}
}
