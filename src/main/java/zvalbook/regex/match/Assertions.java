package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.parse.Newline;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.unicode.Encoding;
import zvalbook.regex.unicode.ScriptRuns;

/** The instructions that test the text around the position, and those with which lookarounds move it. */
public final class Assertions {
    private Assertions() {}

    /** {@code ^}, {@code $} and their like. */
    public static final class Anchor extends Step {
        private final PatternNode.Anchor kind;
        private final Newline newline;
        private final Encoding encoding;
        private final Step next;

        public Anchor(PatternNode.Anchor kind, Newline newline, Encoding encoding, Step next) {
            this.kind = kind;
            this.newline = newline;
            this.encoding = encoding;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int at = machine.position;
            int end = machine.end;
            boolean holds =
                    switch (kind) {
                        case SUBJECT_START -> at == 0;
                        case SEARCH_START -> at == machine.searchStart;
                        case LINE_START -> at == 0 || (at < end && newline.endsAt(encoding, machine.text, at));
                        case LINE_END -> at == end || newline.lengthAt(encoding, machine.text, at, end) > 0;
                        case LAST_LINE_END -> at + newline.lengthAt(encoding, machine.text, at, end) == end;
                        case SUBJECT_END -> at == end;
                    };
            return holds ? next : null;
        }

        @Override
        Step passesTo() {
            return next;
        }
    }

    /** {@code \b} and {@code \B}. */
    public static final class WordBoundary extends Step {
        private final CharacterTest word;
        private final boolean negated;
        private final Step next;

        public WordBoundary(CharacterTest word, boolean negated, Step next) {
            this.word = word;
            this.negated = negated;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            boolean after = word.step(machine.text, machine.position, machine.end) != CharacterTest.FAILED;
            return (word.holdsBefore(machine.text, machine.position) == after) == negated ? next : null;
        }

        @Override
        Step passesTo() {
            return next;
        }
    }

    /** A lookaround of one character, which needs no barrier. */
    public static final class Peek extends Step {
        private final CharacterTest test;
        private final boolean behind;
        private final boolean negated;
        private final Step next;

        public Peek(CharacterTest test, boolean behind, boolean negated, Step next) {
            this.test = test;
            this.behind = behind;
            this.negated = negated;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            boolean seen = behind
                    ? test.holdsBefore(machine.text, machine.position)
                    : test.step(machine.text, machine.position, machine.end) != CharacterTest.FAILED;
            return seen != negated ? next : null;
        }

        @Override
        Step passesTo() {
            return next;
        }
    }

    /** Starts a branch of a lookbehind: goes back as many characters as it can match, and on failure one fewer. */
    public static final class StepBack extends Step {
        private final Encoding encoding;
        private final int min;
        private final int max;
        private final Step next;

        public StepBack(Encoding encoding, int min, int max, Step next) {
            this.encoding = encoding;
            this.min = min;
            this.max = max;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int distance = 0;
            for (; distance < max && machine.position > 0; distance++) {
                machine.position = encoding.previous(machine.text, machine.position);
            }
            machine.spend(distance);
            return distance < min ? null : tryAt(machine, distance);
        }

        @Override
        Step retry(Machine machine, int distance) {
            machine.position = encoding.next(machine.text, machine.position, machine.length);
            return tryAt(machine, distance - 1);
        }

        private Step tryAt(Machine machine, int distance) {
            if (distance > min) {
                machine.push(this, machine.position, distance);
            }
            return next;
        }
    }

    /** Ends a lookaround that is not atomic: goes back to the position in a register. */
    public static final class Rewind extends Step {
        private final int register;
        private final Step next;

        public Rewind(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.position = machine.registers[register];
            return next;
        }
    }

    /** Narrows the subject to what a group has captured. A register keeps the end as it was. */
    public static final class EnterSubstring extends Step {
        private final int[] groups;
        private final int register;
        private final Step next;

        public EnterSubstring(int[] groups, int register, Step next) {
            this.groups = groups;
            this.register = register;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int group = CaptureSteps.firstSet(machine, groups);
            if (group == Registers.UNSET) {
                return null;
            }
            machine.set(register, machine.end);
            machine.moveEnd(machine.registers[Registers.endOf(group)]);
            machine.position = machine.registers[Registers.startOf(group)];
            return next;
        }
    }

    /** Lets the subject end at the position. A register keeps the end as it was. */
    public static final class EndHere extends Step {
        private final int register;
        private final Step next;

        public EndHere(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.set(register, machine.end);
            machine.moveEnd(machine.position);
            return next;
        }
    }

    /** Undoes an {@link EnterSubstring} or an {@link EndHere}. */
    public static final class RestoreEnd extends Step {
        private final int register;
        private final Step next;

        public RestoreEnd(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.moveEnd(machine.registers[register]);
            return next;
        }
    }

    /** Ends a script run, which started at the position in a register. */
    public static final class CheckScriptRun extends Step {
        private final Encoding encoding;
        private final int register;
        private final Step next;

        public CheckScriptRun(Encoding encoding, int register, Step next) {
            this.encoding = encoding;
            this.register = register;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int from = machine.registers[register];
            machine.spend(machine.position - from);
            return ScriptRuns.isRun(encoding, machine.text, from, machine.position) ? next : null;
        }
    }
}
