package zvalbook.vm.errors;

import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.CycleCollector.Interrupts;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ExitSignal;
import zvalbook.vm.runtime.objects.ThrowableObject;

/**
 * What must stop the running code at the end of its instruction: an interrupt, or an exception that could not be thrown
 * where it arose, because a destructor or an error handler threw it in the middle of some other work.
 */
public final class Pending implements Interrupts {
    private final Heap heap;
    /** One flag for both causes, and for the observers, so that the interpreter makes a single test. */
    private volatile boolean attention;

    private volatile boolean interrupted;
    private volatile @Nullable Thread sleeper;
    private @Nullable PhpObject exception;
    private @Nullable RuntimeException fatal;
    private final Observers observers = new Observers(this);
    private final AtomicReference<@Nullable Runnable> errand = new AtomicReference<>();

    public Pending(Heap heap) {
        this.heap = heap;
        heap.collector().heed(this);
    }

    /** Throws whatever waits. */
    public void check() {
        if (attention) {
            attend();
        }
    }

    /** The interpreter's {@link #check}, which also knows what is to run next. */
    public void checkBefore(Frame frame, Instruction next) {
        if (attention) {
            attend();
            observers.announce(frame, next);
        }
    }

    /** As {@link #check}, at the head of a compiled loop. It leaves compiled code if an observer has come since. */
    public void checkAt(Frame frame, int index) {
        if (attention) {
            attendCompiled(frame, index, index);
        }
    }

    /** As {@link #checkAt}, when the compiled call at an index has returned. */
    public void checkAfter(Frame frame, int index) {
        if (attention) {
            attendCompiled(frame, index, index + 1);
        }
    }

    private void attendCompiled(Frame frame, int index, int next) {
        frame.pc = index;
        attend();
        if (!observers.isEmpty()) {
            frame.pc = next;
            throw new Deoptimization();
        }
    }

    /** Whether a {@link #check} might throw. */
    public boolean needsAttention() {
        return attention;
    }

    public Observers observers() {
        return observers;
    }

    void demandAttention() {
        attention = true;
    }

    private void attend() {
        // In this order, an observer that another thread adds meanwhile is not missed.
        attention = false;
        if (!observers.isEmpty()) {
            attention = true;
        }
        checkFatal();
        pollInterrupt();
        Runnable due = errand.getAndSet(null);
        if (due != null) {
            due.run();
        }
        if (exception != null) {
            throw new PhpThrow(take());
        }
    }

    /** Has the VM's thread run something at the end of its instruction, in place of any that waits. Any thread may ask. */
    public void runSoon(Runnable work) {
        errand.set(work);
        attention = true;
    }

    /**
     * Runs work whose exception must wait, because the engine's C code goes on after it.
     *
     * @return false if it threw
     */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (PhpThrow thrown) {
            park(thrown.exception());
            return false;
        }
    }

    /** As {@link #attempt(Runnable)}, for work with a result, which is {@code otherwise} if it threw. */
    public <T> T attempt(Supplier<T> work, T otherwise) {
        try {
            return work.get();
        } catch (PhpThrow thrown) {
            park(thrown.exception());
            return otherwise;
        }
    }

    /** Has a fatal error or an interrupt thrown again, in case Java drops it in favour of an earlier exception. */
    public void insistOn(RuntimeException thrown) {
        fatal = thrown;
        attention = true;
    }

    public boolean hasFatal() {
        return fatal != null;
    }

    /** For the code that has caught it, since reporting it may run an output handler. */
    public void forgetFatal() {
        fatal = null;
    }

    /** Throws what {@link #insistOn} was given, if that has not been caught since. */
    public void checkFatal() {
        if (fatal != null) {
            throw fatal;
        }
    }

    /** Keeps an owned exception, if there is one, for later. One that already waits becomes its previous. */
    public void park(@Nullable PhpObject thrown) {
        if (thrown == null) {
            return;
        }
        checkFatal();
        PhpObject earlier = take();
        boolean exiting = earlier instanceof ExitSignal;
        exception = exiting ? earlier : thrown;
        attention = true;
        if (exiting || thrown instanceof ExitSignal) {
            heap.release(exiting ? thrown : earlier);
        } else if (earlier != null) {
            ((ThrowableObject) thrown).chain(earlier);
        }
    }

    public @Nullable PhpObject exception() {
        return exception;
    }

    /** Hands over the waiting exception, owned. */
    public @Nullable PhpObject take() {
        PhpObject taken = exception;
        exception = null;
        return taken;
    }

    public void requestInterrupt() {
        interrupted = true;
        attention = true;
        LockSupport.unpark(sleeper);
    }

    /** Lets time pass, unless an interrupt ends the cell first. */
    public void pause(long nanos) {
        sleeper = Thread.currentThread();
        long start = System.nanoTime();
        for (long left = nanos; left > 0 && !interrupted; left = nanos - (System.nanoTime() - start)) {
            LockSupport.parkNanos(left);
        }
        sleeper = null;
        pollInterrupt();
    }

    @Override
    public boolean isInterrupted() {
        return interrupted;
    }

    @Override
    public Interrupt newInterrupt() {
        return new Interrupt();
    }

    public void pollInterrupt() {
        if (interrupted) {
            throw new Interrupt();
        }
    }

    /** An interrupt may come after the cell that it was meant for has ended. */
    public void forgetInterrupt() {
        interrupted = false;
    }

    public void reset() {
        interrupted = false;
        exception = null;
        fatal = null;
    }

    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, null, exception);
    }
}
