package zvalbook.inspect.snapshot;

import zvalbook.vm.Vm;

/**
 * Cuts a walk short when its steps are spent, or on an interrupt. No exception leaves {@link #run}, so the table can still
 * be drawn from what the walk has found. A slot is one step; edges and blocks cost more.
 */
public final class StepBudget {
    public static final int EDGE_STEPS = 2;
    private static final int STEPS_BETWEEN_POLLS = 1 << 16;

    private final Vm vm;
    private final long limit;
    private long spent;
    private long nextPoll;
    private boolean cut;
    private boolean interrupted;

    public StepBudget(Vm vm, long limit) {
        this.vm = vm;
        this.limit = limit;
        nextPoll = Math.min(limit, STEPS_BETWEEN_POLLS);
    }

    /** Runs code that spends steps, until it ends or they do. */
    public void run(Runnable work) {
        try {
            if (!cut) {
                work.run();
            }
        } catch (EnoughEdges enough) {
            cut = true;
        }
    }

    public void spend(long steps) {
        if (spent >= nextPoll) {
            interrupted = spent < limit && vm.pending().isInterrupted();
            if (spent >= limit || interrupted) {
                throw new EnoughEdges();
            }
            nextPoll = Math.min(limit, spent + STEPS_BETWEEN_POLLS);
        }
        spent += steps;
    }

    /** Counts work that is done whether or not steps are left. */
    public void charge(long steps) {
        spent += steps;
    }

    public long spent() {
        return spent;
    }

    public long limit() {
        return limit;
    }

    public boolean isCut() {
        return cut;
    }

    public boolean wasInterrupted() {
        return interrupted;
    }
}
