package zvalbook.regex.match;

import java.util.BitSet;

/**
 * Calls of groups, such as {@code (?1)} and {@code (?R)}. A frame keeps the registers that the group may change, and
 * outlives the return for as long as backtracking could go into the call again.
 */
public final class GroupCalls {
    private static final int CALLER_FRAME = 0;
    private static final int CALL = 1;
    private static final int HEIGHT = 2;
    private static final int POSITION = 3;
    private static final int SAVED = 4;

    private GroupCalls() {}

    /** A copy of a group's code that ends in a {@link Return}. */
    public static final class Subroutine {
        private Step entry;
        private int[] registers;
        private int depth;

        /** Set afterwards, since the code may call itself. Each call is that much deeper. */
        public void define(Step newEntry, int[] changedRegisters, int newDepth) {
            entry = newEntry;
            registers = changedRegisters;
            depth = newDepth;
        }
    }

    /** Enters a subroutine. The kept registers are those of the groups that it hands back. */
    public static final class Call extends Step {
        private final Subroutine target;
        private final BitSet kept;
        private final Step next;

        public Call(Subroutine target, BitSet kept, Step next) {
            this.target = target;
            this.kept = kept;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            if (!machine.program.countsAsJit()) {
                refuseEndlessRecursion(machine);
            }
            machine.deepen(target.depth);
            int[] saved = target.registers;
            int frame = Math.max(machine.registers[Registers.CALLS_END], 0);
            int frameEnd = frame + SAVED + saved.length;
            if (frameEnd > machine.calls.length) {
                machine.calls = Machine.grown(machine.calls, frameEnd);
            }
            int[] calls = machine.calls;
            calls[frame + CALLER_FRAME] = machine.registers[Registers.CALL];
            calls[frame + CALL] = index;
            calls[frame + HEIGHT] = machine.height;
            calls[frame + POSITION] = machine.position;
            for (int i = 0; i < saved.length; i++) {
                calls[frame + SAVED + i] = machine.registers[saved[i]];
            }
            machine.set(Registers.CALL, frame);
            machine.set(Registers.CALLS_END, frameEnd);
            machine.spend(frameEnd - frame);
            return target.entry;
        }

        /** PCRE2's interpreter notices this, while its JIT runs out of stack. */
        private void refuseEndlessRecursion(Machine machine) {
            int frame = machine.registers[Registers.CALL];
            while (frame != Registers.UNSET && machine.calls[frame + POSITION] == machine.position) {
                if (callOf(machine, frame).target == target) {
                    throw new GiveUp(MatchOutcome.ENDLESS_RECURSION);
                }
                frame = machine.calls[frame + CALLER_FRAME];
            }
        }
    }

    /** Leaves a subroutine, and gives the registers back what they held before it. */
    public static final class Return extends Step {
        @Override
        Step run(Machine machine) {
            int frame = machine.registers[Registers.CALL];
            Call call = callOf(machine, frame);
            int[] saved = call.target.registers;
            for (int i = 0; i < saved.length; i++) {
                int before = machine.calls[frame + SAVED + i];
                if (machine.registers[saved[i]] != before && !call.kept.get(saved[i])) {
                    machine.set(saved[i], before);
                }
            }
            machine.set(Registers.CALL, machine.calls[frame + CALLER_FRAME]);
            if (machine.height == machine.calls[frame + HEIGHT]) {
                machine.set(Registers.CALLS_END, frame);
            }
            return call.next;
        }
    }

    private static Call callOf(Machine machine, int frame) {
        return (Call) machine.program.instructions()[machine.calls[frame + CALL]];
    }
}
