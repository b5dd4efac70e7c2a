package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;

/**
 * One step of a program. Each instruction points to those that can follow it, so there are no jumps. The kinds are
 * grouped by topic in {@link TextSteps}, {@link Repeats}, {@link Branches}, {@link Assertions}, {@link CaptureSteps}, {@link GroupCalls}
 * and {@link Verbs}.
 */
public abstract class Step {
    /** Its place in the program, by which a choice point names it. */
    int index;

    /** Returns the instruction to go on with, or null to backtrack. */
    abstract @Nullable Step run(Machine machine);

    /**
     * As {@link #run}, when a failure has come back to a choice point that this instruction left. The position is the one
     * that it saved there.
     */
    @Nullable
    Step retry(Machine machine, int note) {
        return null;
    }

    /** The only instruction that can follow, if this one takes no text, leaves no choice and is part of no loop. */
    @Nullable
    Step passesTo() {
        return null;
    }
}
