package zvalbook.notebook.cell;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;

/**
 * Ends a VM as PHP ends a script, within a time limit. A shutdown function or a destructor that takes more than its share
 * is stopped alone, so that it cannot keep a later one from saving its data.
 */
public final class VmEnding {
    /** Of the time that is left, one of them may take this much. */
    private static final double SHARE = 0.6;

    private static final long LEAST_MILLIS = 100;

    private final Vm vm;
    private final BooleanSupplier interrupted;
    private final long deadline;
    private final Timer timer = new Timer("php-ending", true);
    private final List<Outcome.Interrupted> stops = new ArrayList<>();

    private VmEnding(Vm vm, Duration limit, BooleanSupplier interrupted) {
        this.vm = vm;
        this.interrupted = interrupted;
        deadline = System.nanoTime() + limit.toNanos();
    }

    /** Returns where code had to be stopped. */
    public static List<Outcome.Interrupted> run(Vm vm, Duration limit, BooleanSupplier interrupted) {
        VmEnding ending = new VmEnding(vm, limit, interrupted);
        try {
            ending.setAlarm();
            vm.end(ending::goesOnAfter);
            return ending.stops;
        } finally {
            ending.timer.cancel();
        }
    }

    private boolean goesOnAfter(Outcome.Interrupted stop) {
        stops.add(stop);
        setAlarm();
        return millisLeft() > 0 && !interrupted.getAsBoolean();
    }

    private void setAlarm() {
        TimerTask alarm = new TimerTask() {
            @Override
            public void run() {
                vm.interrupt();
            }
        };
        timer.schedule(alarm, Math.max(LEAST_MILLIS, (long) (SHARE * millisLeft())));
    }

    private long millisLeft() {
        return TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
    }
}
