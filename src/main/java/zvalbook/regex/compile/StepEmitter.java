package zvalbook.regex.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import zvalbook.regex.match.Branches;
import zvalbook.regex.match.Registers;
import zvalbook.regex.match.Step;

/** Collects the instructions of a program, hands out its registers, and adds the charges that its limits need. */
final class StepEmitter {
    final List<Step> instructions = new ArrayList<>();
    final boolean countsAsJit;
    int registers;
    int rememberedRuns;

    /** The registers that the code made since this was last cleared can change. */
    final BitSet changed = new BitSet();

    /** The words of the JIT's stack that the branch being made needs. They are charged together, at its start. */
    private int stackWords;

    StepEmitter(int groups, boolean countsAsJit) {
        this.countsAsJit = countsAsJit;
        registers = Registers.startOf(groups);
    }

    <T extends Step> T emit(T instruction) {
        instructions.add(instruction);
        return instruction;
    }

    int newRegister() {
        changed.set(registers);
        return registers++;
    }

    /** A place at which PCRE2's JIT counts a step. */
    Step jitStep(Step next) {
        return countsAsJit ? emit(new Branches.Charge(1, 0, next)) : next;
    }

    /** A place at which PCRE2's interpreter opens a frame, which is both a step and a level of depth. */
    Step interpreterFrame(Step next) {
        return countsAsJit ? next : emit(new Branches.Charge(1, 1, next));
    }

    /** As {@link #interpreterFrame}, where the step is counted already. */
    Step interpreterDepth(Step next) {
        return countsAsJit ? next : emit(new Branches.Charge(0, 1, next));
    }

    /** Outside loops and calls the stack is bounded by the size of the pattern, and is not counted. */
    void useStack(int words, GroupScope scope) {
        stackWords += countsAsJit && scope.repeats() ? words : 0;
    }

    /** Starts a branch, and returns what {@link #endBranch} needs. */
    int startBranch() {
        int outer = stackWords;
        stackWords = 0;
        return outer;
    }

    /** Returns the words that the branch needs. */
    int endBranch(int outer) {
        int words = stackWords;
        stackWords = outer;
        return words;
    }

    Step chargeStack(int words, Step next) {
        return words == 0 ? next : emit(new Branches.Charge(0, words, next));
    }
}
