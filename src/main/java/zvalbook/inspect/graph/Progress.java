package zvalbook.inspect.graph;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Vm;

/**
 * Takes interrupts for a view, and tells the user what it is doing once it has done much. Work decides whether anything
 * is shown, and not time, so a cell has the same outputs on every machine. A step is about one edge or one opcode.
 */
public final class Progress {
    private static final long QUIET_STEPS = 1 << 23;
    private static final long STEPS_BETWEEN_LOOKS = 1 << 16;
    private static final long NANOS_BETWEEN_LINES = Duration.ofMillis(250).toNanos();
    private static final String FIRST_TASK = "Reading the heap";

    private final Vm vm;
    private @Nullable Consumer<String> listener;
    private String task = FIRST_TASK;
    private long steps;
    private long nextLook;
    private long startedAt;
    private long toldAt;

    private Progress(Vm vm) {
        this.vm = vm;
    }

    public static Progress of(Vm vm) {
        return vm.state(Progress.class, () -> new Progress(vm));
    }

    /** Runs one view; every magic is run so. The listener gets a line now and then, each in place of the one before. */
    public <T> T during(Consumer<String> lines, Supplier<T> view) {
        Consumer<String> outer = listener;
        listener = lines;
        task = FIRST_TASK;
        steps = 0;
        nextLook = QUIET_STEPS;
        startedAt = System.nanoTime();
        toldAt = startedAt - NANOS_BETWEEN_LINES;
        try {
            return view.get();
        } finally {
            listener = outer;
        }
    }

    /** Names what the next steps are for, such as "Running snippet 2 of 5". */
    public void begin(String words) {
        task = words;
    }

    public void step() {
        advance(1);
    }

    /** Throws if the cell has been interrupted. */
    public void advance(long moreSteps) {
        vm.pollInterrupt();
        steps += moreSteps;
        if (steps >= nextLook) {
            tell();
        }
    }

    private void tell() {
        nextLook = steps + STEPS_BETWEEN_LOOKS;
        long now = System.nanoTime();
        if (listener != null && now - toldAt >= NANOS_BETWEEN_LINES) {
            toldAt = now;
            listener.accept(task + "… " + Duration.ofNanos(now - startedAt).toSeconds() + " s");
        }
    }
}
