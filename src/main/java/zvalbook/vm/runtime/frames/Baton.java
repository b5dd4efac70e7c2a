package zvalbook.vm.runtime.frames;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread wait for its turn to run the VM. All that the giver wrote before {@link #pass} is visible to the
 * thread that comes out of {@link #await}.
 *
 * <p>Waking a parked thread takes far longer than a typical turn of a fiber, so the waiter first spins for about as long
 * as that would take. Where spinning keeps failing, as on a busy machine, it is tried ever more rarely.
 */
final class Baton {
    private static final long SPIN_NANOS = 60_000;
    private static final int MAX_WAITS_BETWEEN_SPINS = 1023;

    private volatile boolean passed;
    private volatile @Nullable Thread sleeper;
    private int waitsBetweenSpins;
    private int waitsUntilSpin;

    void pass() {
        passed = true;
        LockSupport.unpark(sleeper);
    }

    void await() {
        if (waitsUntilSpin > 0) {
            waitsUntilSpin--;
        } else {
            waitsBetweenSpins =
                    spin() ? waitsBetweenSpins / 2 : Math.min(2 * waitsBetweenSpins + 1, MAX_WAITS_BETWEEN_SPINS);
            waitsUntilSpin = passed ? 0 : waitsBetweenSpins;
        }
        if (!passed) {
            sleep();
        }
        passed = false;
    }

    private boolean spin() {
        long start = System.nanoTime();
        while (!passed && System.nanoTime() - start < SPIN_NANOS) {
            Thread.onSpinWait();
        }
        return passed;
    }

    private void sleep() {
        boolean interrupted = false;
        sleeper = Thread.currentThread();
        while (!passed) {
            LockSupport.park(this);
            interrupted |= Thread.interrupted();
        }
        sleeper = null;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
