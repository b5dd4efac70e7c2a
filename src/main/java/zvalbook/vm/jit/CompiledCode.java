package zvalbook.vm.jit;

import zvalbook.compiler.code.Instruction;
import zvalbook.vm.opcodes.CommonOpcodes;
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

    private static final int SHORTEST_STINT = 8;
    private static final int MOST_STINTS_COUNTED = 1 << 16;

    private RoutineCode home;
    private int feedbackVersion;
    private int stints;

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

    /**
     * Interprets a group whose guard has failed, and returns the index of the instruction that comes next; or -1 if
     * this code has been given up meanwhile.
     */
    public final int replay(Frame f, int first, int last) {
        Instruction op = f.routine.instructions[first];
        while (true) {
            f.pc = op.index;
            home.feedback.note(f, op);
            Instruction next = CommonOpcodes.run(f, op);
            f.vm.pending().check();
            if (op.index == last || next != op.next) {
                f.pc = next.index;
                return home.missed(feedbackVersion) ? -1 : next.index;
            }
            op = next;
        }
    }

    /** Hands over at an instruction that had never run when this was compiled, or whose guard has failed. */
    public final int giveUp(Frame f, int index) {
        f.pc = index;
        home.missed(feedbackVersion);
        return Exit.STOPPED;
    }

    /** Goes on with a callee whose code has not brought it to its end, for as long as there is other code for it. */
    public static int follow(Frame call, int outcome, int depth) {
        int latest = outcome;
        while (latest == Exit.MOVED && call.stack.top == call) {
            call.vm.pending().check();
            CompiledCode next = RoutineCode.of(call.routine).tier.codeAt(call, call.pc);
            if (next == null) {
                return Exit.STOPPED;
            }
            latest = next.run(call, depth);
        }
        return latest;
    }
}
