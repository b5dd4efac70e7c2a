package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.Utf8Text;

/** The repeats of a single character. However long the run, each needs one choice point at most. */
public final class Repeats {
    /** For a repeat whose runs are not kept in {@link FailedRuns}. */
    public static final int NOT_REMEMBERED = -1;

    private Repeats() {}

    /**
     * What is repeated, and how often.
     *
     * @param optional how many may follow the least number
     * @param slot its place in {@link FailedRuns}
     */
    public record Run(CharacterTest test, int min, int optional, int slot) {
        /** The position after the least number, or {@link CharacterTest#FAILED}. */
        int takeMinimum(Machine machine) {
            int from = machine.position;
            if (slot != NOT_REMEMBERED && machine.failedRuns.covers(slot, from)) {
                return CharacterTest.FAILED;
            }
            if (min <= 1) {
                return min == 0 ? from : test.step(machine.text, from, machine.end);
            }
            machine.spend(min);
            return test.skip(machine.text, from, machine.end, min);
        }

        int takeRest(Machine machine, int low) {
            int high = test.span(machine.text, low, machine.end, optional);
            machine.spend(high - low);
            remember(machine, high);
            return high;
        }

        void remember(Machine machine, int to) {
            if (slot != NOT_REMEMBERED) {
                machine.failedRuns.note(slot, machine.position, to);
            }
        }
    }

    abstract static class Repeat extends Step {
        final Run run;
        final Step next;

        Repeat(Run run, Step next) {
            this.run = run;
            this.next = next;
        }
    }

    /** Takes all that it can, and gives none back. */
    public static final class Possessive extends Repeat {
        private final int steps;

        public Possessive(Run run, int steps, Step next) {
            super(run, next);
            this.steps = steps;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int low = run.takeMinimum(machine);
            if (low == CharacterTest.FAILED) {
                return null;
            }
            machine.position = run.takeRest(machine, low);
            machine.count(steps);
            return next;
        }
    }

    /** Takes all that it can, and gives it back as far as the next place where the rest of the pattern could start. */
    public static final class Greedy extends Repeat {
        private final boolean[] follow;
        private final int stepsToPass;

        /** A place that is passed over may still count as a step, since PCRE2 would have tried it. */
        public Greedy(Run run, boolean[] follow, int stepsToPass, Step next) {
            super(run, next);
            this.follow = follow;
            this.stepsToPass = stepsToPass;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int low = run.takeMinimum(machine);
            if (low == CharacterTest.FAILED) {
                return null;
            }
            machine.position = run.takeRest(machine, low);
            return retry(machine, low);
        }

        @Override
        @Nullable
        Step retry(Machine machine, int low) {
            boolean wide = run.test.hasWideCharacters();
            int passed = 0;
            for (int at = machine.position; at >= low; at--) {
                int symbol = machine.symbolAt(at);
                if (wide && symbol != Machine.END_OF_TEXT && Utf8Text.isContinuation(symbol)) {
                    continue;
                }
                if (follow[symbol]) {
                    machine.count(passed * stepsToPass + 1);
                    if (at > low) {
                        machine.push(this, at - 1, low);
                    }
                    machine.position = at;
                    return next;
                }
                passed++;
            }
            machine.count(passed * stepsToPass);
            return null;
        }
    }

    /** Takes only as much as brings it to the next place where the rest of the pattern could start. */
    public static final class Lazy extends Repeat {
        private final boolean[] follow;

        public Lazy(Run run, boolean[] follow, Step next) {
            super(run, next);
            this.follow = follow;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int low = run.takeMinimum(machine);
            if (low == CharacterTest.FAILED) {
                return null;
            }
            run.remember(machine, low);
            return extend(machine, low, run.optional, false);
        }

        @Override
        @Nullable
        Step retry(Machine machine, int allowed) {
            return extend(machine, machine.position, allowed, true);
        }

        private @Nullable Step extend(Machine machine, int from, int allowed, boolean hasTried) {
            int at = from;
            int taken = 0;
            boolean found = !hasTried && follow[machine.symbolAt(at)];
            while (!found && taken < allowed) {
                int after = run.test.step(machine.text, at, machine.end);
                if (after == CharacterTest.FAILED) {
                    break;
                }
                at = after;
                taken++;
                found = follow[machine.symbolAt(at)];
            }
            machine.count(hasTried ? taken : taken + 1);
            machine.spend(taken);
            if (found) {
                machine.push(this, at, allowed - taken);
                machine.position = at;
                return next;
            }
            if (run.slot != NOT_REMEMBERED) {
                machine.failedRuns.extend(run.slot, at);
            }
            return null;
        }
    }
}
