package zvalbook.vm.jit;

import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A stretch of one function as JVM bytecode, with one entry. All state is in the frames whenever it ends or calls out,
 * so it can hand over to the interpreter anywhere, and an exception may simply fly through it.
 */
public abstract class CompiledCode {
    /** Stands in for the code of a function that has none yet. */
    static final CompiledCode NONE = new CompiledCode() {
        @Override
        public int run(Frame f, int depth) {
            return Exit.MOVED;
        }
    };

    /** At this depth the Java methods all return, and the interpreter's loop goes on from the top frame. */
    static final int MAX_DEPTH = 500;

    /** The interpreter takes more of Java's stack than compiled code does. */
    private static final int INTERPRETER_DEPTH = 4;

    private static final int SHORTEST_STINT = 8;
    private static final int MOST_STINTS_COUNTED = 1 << 16;

    private RoutineCode home;
    private int feedbackVersion;
    private int stints;
    private int firstIndex;
    private int[] groupStarts;

    /** {@code depth} counts the calls from compiled code to compiled code that are on the Java stack. Returns an {@link Exit}. */
    public abstract int run(Frame f, int depth);

    /**
     * How many rounds a loop makes before this method leaves and is called again. HotSpot compiles a method after a few
     * hundred calls, but a running loop only after 60,000 rounds; and only a new call gets to better code.
     */
    public final int nextStint() {
        if (stints < MOST_STINTS_COUNTED) {
            stints++;
        }
        return SHORTEST_STINT + (stints >> 5);
    }

    final void belongTo(RoutineCode owner) {
        home = owner;
        feedbackVersion = owner.feedback.version();
    }

    final void cover(int first, int[] startsOfGroups) {
        firstIndex = first;
        groupStarts = startsOfGroups;
    }

    /** Hands over to the interpreter, because an instruction's guard has failed, or it had never run when this was compiled. */
    public final int giveUp(Frame f, int failed) {
        f.pc = groupStarts[failed - firstIndex];
        home.missed(feedbackVersion, failed);
        return Exit.STOPPED;
    }

    /** Sees a call from compiled code to its end, and returns false if that code must make way for a deep recursion. */
    public static boolean returned(Frame call, int outcome, int depth) {
        return outcome == Exit.RETURNED || finish(call, outcome, depth);
    }

    private static boolean finish(Frame call, int outcome, int depth) {
        if (depth >= MAX_DEPTH || call.stack.top != call) {
            return false;
        }
        Tier tier = RoutineCode.of(call.routine).tier;
        int latest = outcome;
        if (latest == Exit.MOVED) {
            call.vm.pending().check();
            latest = tier.run(call, call.pc, depth + 1);
        }
        if (latest == Exit.STOPPED) {
            latest = tier.fallback.finish(call, depth + INTERPRETER_DEPTH);
        }
        return latest == Exit.RETURNED;
    }
}
