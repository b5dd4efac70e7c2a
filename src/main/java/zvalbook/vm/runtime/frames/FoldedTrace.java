package zvalbook.vm.runtime.frames;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Shortens a backtrace to a screenful: a recursion shows its first turn and its last call, and the rest is counted. */
public final class FoldedTrace {
    private static final int FIRST_PARTS = 15;
    private static final int LAST_PARTS = 5;
    private static final int LONGEST_TURN = 12;

    /** Enough to see how the arguments change. */
    private static final int FEWEST_SHOWN = 3;

    private final Calls calls;
    private final List<Part> first = new ArrayList<>();
    private final Deque<Part> last = new ArrayDeque<>();

    /** The calls of a backtrace, from the innermost. Only those that are shown are worded. */
    public interface Calls {
        int count();

        /** As PHP writes it, with its number. */
        String line(int call);

        /** Whether two are calls of one function from one line. */
        boolean areAlike(int call, int other);
    }

    /** One call, or else {@code count} calls that repeat the {@code turn} before them. */
    private record Part(int start, int count, int turn) {}

    private FoldedTrace(Calls calls) {
        this.calls = calls;
    }

    /** The lines in Latin-1, with the closing {main}. */
    public static List<String> of(Calls calls) {
        FoldedTrace trace = new FoldedTrace(calls);
        for (int call = 0; call < calls.count(); ) {
            call = trace.addFrom(call);
        }
        return trace.lines();
    }

    /** Adds one call or one recursion, and returns the call after it. */
    private int addFrom(int start) {
        int end = start + 1;
        int turn = 0;
        for (int tried = 1; tried <= LONGEST_TURN && calls.count() > FIRST_PARTS + LAST_PARTS; tried++) {
            int reach = start + tried;
            // A multiple of the turn found would only cover the same calls again.
            while ((turn == 0 || tried % turn != 0 || end - start < tried)
                    && reach < calls.count()
                    && calls.areAlike(reach - tried, reach)) {
                reach++;
            }
            if (reach > end && reach - start >= 2 * (tried + FEWEST_SHOWN)) {
                end = reach;
                turn = tried;
            }
        }
        if (turn > 0) {
            int folded = start + Math.max(turn, FEWEST_SHOWN);
            for (int call = start; call < folded; call++) {
                add(new Part(call, 1, 0));
            }
            add(new Part(folded, end - 1 - folded, turn));
        }
        add(new Part(end - 1, 1, 0));
        return end;
    }

    private void add(Part part) {
        if (first.size() < FIRST_PARTS) {
            first.add(part);
            return;
        }
        last.add(part);
        if (last.size() > LAST_PARTS) {
            last.removeFirst();
        }
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>();
        List<Part> parts = new ArrayList<>(first);
        parts.addAll(last);
        int next = 0;
        for (Part part : parts) {
            if (part.start > next) {
                lines.add(part.start == next + 1 ? calls.line(next) : "... " + (part.start - next) + " more calls");
            }
            String model = (part.turn > 1 ? "#" + (part.start - part.turn) + " to " : "") + "#" + (part.start - 1);
            lines.add(part.turn == 0 ? calls.line(part.start) : "... " + part.count + " more calls like " + model);
            next = part.start + part.count;
        }
        lines.add("#" + calls.count() + " {main}");
        return lines;
    }
}
