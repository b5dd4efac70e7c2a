package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.parse.PatternNode.Action;

/** The instructions of the verbs that control backtracking. */
public final class Verbs {
    /** In place of a register, for a verb that is in no group which confines it. */
    public static final int WHOLE_ATTEMPT = -1;

    public static final int NO_NAME = -1;

    private Verbs() {}

    /** Starts a group that confines verbs: puts the height of the choice points in a register. */
    public static final class SaveHeight extends Step {
        private final int register;
        private final Step next;

        public SaveHeight(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.set(register, machine.height);
            return next;
        }
    }

    /** Forgets the choices since a {@link SaveHeight}. */
    public static final class RestoreHeight extends Step {
        private final int register;
        private final Step next;

        public RestoreHeight(int register, Step next) {
            this.register = register;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.height = machine.registers[register];
            return next;
        }
    }

    /** Records a name. One that {@code (*SKIP:name)} may look for also leaves its position among the choice points. */
    public static final class Mark extends Step {
        private final int name;
        private final boolean isSkipTarget;
        private final Step next;

        public Mark(int name, boolean isSkipTarget, Step next) {
            this.name = name;
            this.isSkipTarget = isSkipTarget;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.set(Registers.MARK, name);
            if (isSkipTarget) {
                machine.push(this, machine.position, 0);
            }
            return next;
        }
    }

    /** COMMIT, PRUNE, SKIP or THEN. When a failure comes back to it, the group that confines it fails, or the attempt. */
    public static final class Abandon extends Step {
        private final Action action;
        private final int register;
        private final int skipsTo;
        private final Step next;

        public Abandon(Action action, int register, int skipsTo, Step next) {
            this.action = action;
            this.register = register;
            this.skipsTo = skipsTo;
            this.next = next;
        }

        @Override
        Step run(Machine machine) {
            machine.push(this, machine.position, 0);
            return next;
        }

        @Override
        @Nullable
        Step retry(Machine machine, int note) {
            int target = skipsTo == NO_NAME ? machine.position : positionOfMark(machine);
            if (target == Registers.UNSET) {
                return null;
            }
            if (register != WHOLE_ATTEMPT) {
                machine.height = machine.registers[register];
                return null;
            }
            machine.height = 0;
            if (action == Action.COMMIT || action == Action.SKIP) {
                machine.restart = action == Action.SKIP ? target : Integer.MAX_VALUE;
            }
            return null;
        }

        private int positionOfMark(Machine machine) {
            machine.spend(machine.height);
            for (int choice = machine.height - Machine.CHOICE_SIZE; choice >= 0; choice -= Machine.CHOICE_SIZE) {
                if (machine.ownerAt(choice) instanceof Mark mark && mark.name == skipsTo) {
                    return machine.positionAt(choice);
                }
            }
            return Registers.UNSET;
        }
    }
}
