package zvalbook.regex.match;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CaseFolding;
import zvalbook.regex.unicode.Encoding;

/** The instructions that set groups and read them. */
public final class CaptureSteps {
    private CaptureSteps() {}

    /** The first of some groups that has captured, or {@link Registers#UNSET}. */
    static int firstSet(Machine machine, int[] groups) {
        for (int group : groups) {
            if (machine.registers[Registers.endOf(group)] != Registers.UNSET) {
                return group;
            }
        }
        return Registers.UNSET;
    }

    /** Puts the position in a register. */
    public static final class Save extends Step {
        private final int register;
        private final Step next;

        public Save(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.set(register, machine.position);
            return next;
        }

        @Override
        Step passesTo() {
            return next;
        }
    }

    /** Ends a group whose start has waited in a register, so that a reference inside it saw its previous text. */
    public static final class Close extends Step {
        private final int group;
        private final int register;
        private final Step next;

        public Close(int group, int register, Step next) {
            this.group = group;
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.set(Registers.startOf(group), machine.registers[register]);
            machine.set(Registers.endOf(group), machine.position);
            return next;
        }
    }

    /** Chooses by whether any of some groups has captured. */
    public static final class IfSet extends Step {
        private final int[] groups;
        private final Step yes;
        private final Step no;

        public IfSet(int[] groups, Step yes, Step no) {
            this.groups = groups;
            this.yes = yes;
            this.no = no;
        }

        @Override
        Step run(Machine machine) {
            return firstSet(machine, groups) != Registers.UNSET ? yes : no;
        }
    }

    /** Matches again what a group has captured. */
    public static final class Backreference extends Step {
        private final int[] groups;
        private final CaseFolding folding;
        private final Encoding encoding;
        private final Step next;

        public Backreference(int[] groups, CaseFolding folding, Encoding encoding, Step next) {
            this.groups = groups;
            this.folding = folding;
            this.encoding = encoding;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int group = firstSet(machine, groups);
            if (group == Registers.UNSET) {
                return null;
            }
            int from = machine.registers[Registers.startOf(group)];
            int to = machine.registers[Registers.endOf(group)];
            machine.spend(to - from);
            return (folding == CaseFolding.NONE ? take(machine, from, to) : takeCaseless(machine, from, to))
                    ? next
                    : null;
        }

        private static boolean take(Machine machine, int from, int to) {
            int at = machine.position;
            machine.position += to - from;
            return to - from <= machine.end - at
                    && Arrays.equals(machine.text, from, to, machine.text, at, machine.position);
        }

        /** The cases of a letter may differ in length. */
        private boolean takeCaseless(Machine machine, int from, int to) {
            byte[] text = machine.text;
            int end = machine.end;
            int at = machine.position;
            for (int source = from; source < to; source = encoding.next(text, source, to)) {
                if (at >= end
                        || !folding.same(encoding.codePointAt(text, source, to), encoding.codePointAt(text, at, end))) {
                    return false;
                }
                at = encoding.next(text, at, end);
            }
            machine.position = at;
            return true;
        }
    }
}
