package zvalbook.inspect.trace;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.diagram.StepDiagram;

/**
 * A cell, step by step, with what the allocator handed out and took back in all.
 *
 * @param recursive the functions of which several calls were under way at once
 */
public record Trace(List<Step> steps, Set<String> recursive, long allocatedBytes, long freedBytes) {
    /**
     * One entry of the trace: a stretch of one line, which ends at the next line, a call or a return; or a fold of many.
     *
     * @param change that of the heap in use
     * @param events of a fold, only the notable ones
     * @param after null for a fold that a separation ends, since its end was known only once it had passed
     */
    public record Step(
            Span span,
            long change,
            List<Event> events,
            Tally rest,
            @Nullable State after) {}

    /**
     * The code that a step ran.
     *
     * @param folded how many steps are taken together; 0 for a line
     * @param nesting the number of calls under way
     * @param call the one that it starts in, or null outside functions
     */
    public record Span(
            Place place,
            int lastLine,
            long folded,
            int nesting,
            @Nullable Call call) {
        Span extendedTo(Place next) {
            boolean sameFile = next.file.equals(place.file) && next.line > 0;
            return new Span(
                    sameFile && next.line < place.line ? next : place,
                    sameFile ? Math.max(lastLine, next.line) : lastLine,
                    folded + 1,
                    nesting,
                    call);
        }
    }

    /** A line of a cell or of a file. */
    public record Place(String file, int line) {
        /** In place of a line: the compilation before the first, and the release of the cell's code after the last. */
        public static final int START = 0;

        public static final int END = -1;
    }

    /** One call of a function. Its depth is 1, and one more for each call of that function that it is inside. */
    public record Call(String function, int depth) {}

    /**
     * Memory between two steps.
     *
     * @param calls those of the stack's sections, the innermost first
     * @param diagram null unless the trace is one to step through, and has room for it
     */
    public record State(
            Stack stack, List<Call> calls, @Nullable StepDiagram diagram) {}

    /** The events that are counted and not listed. */
    public record Tally(
            long calls,
            long allocations,
            long resizes,
            List<Copies> separations,
            long destructors,
            long frees,
            long conversions,
            long countChanges) {}

    /** Separations on one line. */
    public record Copies(Place place, long count, long bytes) {
        public Copies plus(Copies more) {
            return new Copies(place, count + more.count, bytes + more.bytes);
        }
    }
}
