package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;

/**
 * The instructions that make choices and take them away again. A <em>guard</em> is a table of the bytes with which a way
 * can start, and spares a choice point for a way that would fail at once.
 */
public final class Branches {
    private Branches() {}

    /** Up to 64 alternatives. For each byte, a mask has the bits of those that can start with it. */
    public static final class Alternatives extends Step {
        public static final int MOST = Long.SIZE;

        private final Step[] branches;
        private final long[] viable;

        public Alternatives(Step[] branches, long[] viable) {
            this.branches = branches;
            this.viable = viable;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            return retry(machine, 0);
        }

        @Override
        @Nullable
        Step retry(Machine machine, int first) {
            long left = viable[machine.symbolAt(machine.position)] & (-1L << first);
            if (left == 0) {
                return null;
            }
            int branch = Long.numberOfTrailingZeros(left);
            if ((left & (left - 1)) != 0) {
                machine.push(this, machine.position, branch + 1);
            }
            return branches[branch];
        }
    }

    /** The choice between a round of a repeated group and what follows the group. */
    public abstract static class Fork extends Step {
        final @Nullable Step exit;
        Step body;
        boolean[] guard;
        int depth;

        Fork(@Nullable Step exit) {
            this.exit = exit;
        }

        /** Set afterwards, since the body of a loop leads back here. Each round is that much deeper. */
        public Fork enter(Step newBody, boolean[] newGuard, int newDepth) {
            body = newBody;
            guard = newGuard;
            depth = newDepth;
            return this;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            if (!guard[machine.symbolAt(machine.position)]) {
                return exit;
            }
            machine.push(this, machine.position, 0);
            machine.deepen(depth);
            return body;
        }

        @Override
        @Nullable
        Step retry(Machine machine, int note) {
            return exit;
        }
    }

    /** Tries the body first. */
    public static final class GreedyFork extends Fork {
        public GreedyFork(Step exit) {
            super(exit);
        }
    }

    /** Tries the exit first. */
    public static final class LazyFork extends Fork {
        public LazyFork(Step exit) {
            super(exit);
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            if (guard[machine.symbolAt(machine.position)]) {
                machine.push(this, machine.position, 0);
            }
            return exit;
        }

        @Override
        Step retry(Machine machine, int note) {
            machine.deepen(depth);
            return body;
        }
    }

    /** Starts an atomic group or an assertion, whose body ends in a {@link Cut}. The exit is for when the body fails. */
    public static final class Barrier extends Fork {
        public Barrier(@Nullable Step exit) {
            super(exit);
        }
    }

    /** Forgets the choices since the barrier. An assertion also goes back to where it started. */
    public static final class Cut extends Step {
        private final boolean rewinds;
        private final @Nullable Step next;

        public Cut(boolean rewinds, @Nullable Step next) {
            this.rewinds = rewinds;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int barrier = machine.cut();
            if (rewinds) {
                machine.position = barrier;
            }
            return next;
        }
    }

    /** Chooses by whether the position is still the one in a register. A loop ends so after a round that took nothing. */
    public static final class IfAt extends Step {
        private final int register;
        private final Step same;
        private final @Nullable Step moved;

        public IfAt(int register, Step same, @Nullable Step moved) {
            this.register = register;
            this.same = same;
            this.moved = moved;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            return machine.position == machine.registers[register] ? same : moved;
        }
    }

    /** Counts what PCRE2 would count here against its limits. */
    public static final class Charge extends Step {
        private final int steps;
        private final int depth;
        private final Step next;

        /** Two charges in a row become one. */
        public Charge(int steps, int depth, Step next) {
            Charge later = next instanceof Charge charge ? charge : null;
            this.steps = steps + (later == null ? 0 : later.steps);
            this.depth = depth + (later == null ? 0 : later.depth);
            this.next = later == null ? next : later.next;
        }

        @Override
        Step run(Machine machine) {
            machine.count(steps);
            machine.deepen(depth);
            return next;
        }

        @Override
        Step passesTo() {
            return next;
        }
    }

    /** {@code (*FAIL)}. */
    public static final class Fail extends Step {
        @Override
        @Nullable
        Step run(Machine machine) {
            return null;
        }
    }

    /** The end of the pattern. */
    public static final class Succeed extends Step {
        @Override
        @Nullable
        Step run(Machine machine) {
            int reset = machine.registers[Registers.startOf(0)];
            int start = reset == Registers.UNSET ? machine.start : reset;
            if (start == machine.position
                    && (machine.refusesEmpty || (machine.refusesEmptyAtStart && start == machine.searchStart))) {
                return null;
            }
            if (start > machine.position || start < machine.searchStart) {
                throw new GiveUp(MatchOutcome.MISPLACED_START);
            }
            machine.start = start;
            machine.matched = true;
            machine.height = 0;
            return null;
        }
    }
}
