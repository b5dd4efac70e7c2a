package zvalbook.library.runtime;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;

/**
 * {@code max_execution_time}. As in PHP on Linux, it counts processor time, so sleeping and waiting for input are free,
 * and it ends the code between two opcodes. Each cell has the whole time.
 */
public final class TimeLimit implements LibraryState {
    /** An alarm cannot be cancelled, and keeps its VM in Java's memory until it has rung. */
    private static final long LONGEST_ALARM_NANOS = SECONDS.toNanos(5);

    private final Vm vm;
    private long seconds;
    private boolean counting;
    private boolean ranOut;
    private long usedNanos;
    /** Fibers run on threads of their own. These are the clocks of all the VM's threads, as they were last read. */
    private Map<Thread, Long> clocks = Map.of();

    private long alarmDue = System.nanoTime();

    private TimeLimit(Vm vm) {
        this.vm = vm;
    }

    /** Starts the count again. There is no limit unless {@code seconds} is positive. */
    static void set(Vm vm, long seconds) {
        TimeLimit limit = vm.state(TimeLimit.class, () -> new TimeLimit(vm));
        limit.seconds = seconds;
        limit.counting = false;
        limit.check();
    }

    public static boolean hasRunOut(Vm vm) {
        return vm.state(TimeLimit.class, () -> new TimeLimit(vm)).ranOut;
    }

    @Override
    public void cellEnded() {
        ranOut = false;
        counting = false;
        ring();
    }

    private void ring() {
        vm.pending().runSoon(this::check);
    }

    private void check() {
        if (seconds <= 0) {
            return;
        }
        long sinceLastCheck = readClocks();
        usedNanos = counting ? usedNanos + sinceLastCheck : 0;
        long left = SECONDS.toNanos(seconds) - usedNanos;
        counting = left > 0;
        if (!counting) {
            ranOut = true;
            // The shutdown functions are limited too.
            ring();
            throw vm.fatal(
                    "Maximum execution time of " + seconds + (seconds == 1 ? " second" : " seconds") + " exceeded");
        }
        ringWithin(Math.min(left, LONGEST_ALARM_NANOS));
    }

    /** Returns by how much they have gone on. */
    private long readClocks() {
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        Map<Thread, Long> before = clocks;
        clocks = new HashMap<>();
        long passed = 0;
        for (Thread thread : vm.contexts().threads()) {
            long now = bean.getThreadCpuTime(thread.getId());
            clocks.put(thread, now);
            passed += now - before.getOrDefault(thread, 0L);
        }
        return passed;
    }

    private void ringWithin(long nanos) {
        long now = System.nanoTime();
        if (alarmDue - now <= 0 || alarmDue - now > nanos) {
            alarmDue = now + nanos;
            CompletableFuture.delayedExecutor(nanos, NANOSECONDS, Runnable::run).execute(this::ring);
        }
    }
}
