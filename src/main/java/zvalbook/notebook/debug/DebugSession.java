package zvalbook.notebook.debug;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.table.VariablesPanel.Line;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Interrupt;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A notebook's debugger. Two threads meet here: the one that runs PHP code, and the one that asks. Whichever has the
 * turn may touch the VM. The notebook has it while it works, and hands it over for the length of a stop.
 */
public final class DebugSession {
    private final MagicHost notebook;
    private final Sources sources = new Sources();
    private final Breakpoints breakpoints;

    /** Not a lock, since a fiber's thread may hand over what the notebook's thread took. */
    private final Semaphore turn = new Semaphore(1);

    private volatile @Nullable Listener listener;
    private volatile Set<ExceptionFilter> filters = Set.of();
    private volatile @Nullable Run run;
    private volatile @Nullable Stop stop;
    private volatile List<String> includedFiles = List.of();

    /** Hears of stops, on the thread that runs PHP code. */
    public interface Listener {
        void stopped(StopCause cause);

        void continued();
    }

    private record Stop(
            StopCause cause,
            List<Frame> frames,
            List<StoppedFrame> stack,
            BlockNumbers numbers,
            CompletableFuture<StepKind> resumption) {}

    public DebugSession(MagicHost notebook, Profile profile) {
        this.notebook = notebook;
        breakpoints = new Breakpoints(profile);
    }

    /** For the notebook: does work that uses the VM. */
    public void takeTurn(Runnable work) {
        withTurn(() -> {
            work.run();
            return this;
        });
    }

    /** As {@link #takeTurn}, for work with a result. */
    public <T> T withTurn(Supplier<T> work) {
        turn.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            turn.release();
        }
    }

    /** For the notebook: gives the whole text of a cell that is about to run. No other code can be stopped. */
    public void addCell(String name, String code) {
        sources.addCell(name, code);
    }

    /** For the notebook, in its turn: runs the PHP of a cell, which may stop. */
    public <T> T watch(String name, Frontend frontend, Supplier<T> php) {
        DebugSource cell = sources.named(name);
        if (cell == null) {
            return php.get();
        }
        Run started = new Run(cell, frontend);
        synchronized (this) {
            run = started;
            observeIfNeeded();
        }
        try {
            return php.get();
        } finally {
            synchronized (this) {
                started.observe(false);
                run = null;
            }
            noteIncludedFiles(started.vm);
        }
    }

    /** For the notebook, once it has told the VM of an interrupt. */
    public void interrupted() {
        Stop current = stop;
        if (current != null) {
            current.resumption().complete(StepKind.CONTINUE);
        }
    }

    public void attach(Listener client) {
        listener = client;
        observeIfNeeded();
    }

    /** Forgets the breakpoints, and lets a stopped cell run to its end. */
    public synchronized void detach() {
        listener = null;
        breakpoints.clear();
        filters = Set.of();
        if (run != null) {
            run.observe(false);
        }
        if (isStopped()) {
            stop.resumption().complete(StepKind.CONTINUE);
        }
    }

    public List<Breakpoints.Placement> setBreakpoints(DebugSource source, List<Breakpoints.Request> requests) {
        List<Breakpoints.Placement> placements = breakpoints.set(source, requests);
        observeIfNeeded();
        return placements;
    }

    public void stopOn(Set<ExceptionFilter> exceptions) {
        filters = Set.copyOf(exceptions);
        observeIfNeeded();
    }

    /** Stops the running cell at its next statement. */
    public synchronized void pause() {
        if (run == null || listener == null) {
            throw new DebugRefusal("No cell is running in the debugger.");
        }
        if (!isStopped()) {
            run.stepper.pause();
            run.observe(true);
        }
    }

    /** Until something could stop it, a cell has no observer, and so runs compiled. */
    private synchronized void observeIfNeeded() {
        if (run != null && listener != null && !(breakpoints.isEmpty() && filters.isEmpty())) {
            run.observe(true);
        }
    }

    public boolean isStopped() {
        Stop current = stop;
        return current != null && !current.resumption().isDone();
    }

    public void resume(StepKind step) {
        requireStop().resumption().complete(step);
    }

    public StopCause cause() {
        return requireStop().cause();
    }

    /** The innermost frame first. */
    public List<StoppedFrame> stack() {
        return requireStop().stack();
    }

    /** The real paths of the files that had been included at the latest stop, or when the latest cell ended. */
    public List<String> includedFiles() {
        return includedFiles;
    }

    public String textOf(DebugSource source) {
        return Bytes.decode(Sources.textOf(source));
    }

    /** A frame is given by its {@link StoppedFrame#height}, and 0 stands for the innermost. */
    public List<FrameViews.Scope> scopes(int height) {
        Stop current = requireStop();
        return look(height, views -> {
            if (current.cause().kind() != StopCause.Kind.EXCEPTION) {
                return views.scopes(List.of());
            }
            Line exception = views.line("thrown", notebook.vm().pending().exception());
            return views.scopes(
                    List.of(new Line(exception.name(), current.cause().detail(), exception.children())));
        });
    }

    /** Between cells, the question is about the globals. */
    public FrameViews.Answer evaluate(int height, String question) {
        return look(height, views -> views.evaluate(question.strip()));
    }

    public Display render(int height, String name) {
        return look(height, views -> views.render(name));
    }

    private <T> T look(int height, Function<FrameViews, T> question) {
        if (!turn.tryAcquire()) {
            throw new DebugRefusal("The cell is running.");
        }
        try {
            Stop current = stop;
            if (current == null) {
                // An interrupt may have come after the cell that it was meant for.
                notebook.vm().pending().forgetInterrupt();
                return question.apply(
                        new FrameViews(notebook, notebook.inspector().numbers().copy()));
            }
            int frames = current.frames().size();
            if (height < 0 || height > frames) {
                throw new DebugRefusal("That call has ended.");
            }
            Frame frame = current.frames().get((height == 0 ? frames : height) - 1);
            return SelectedFrame.during(
                    frame.vm, frame, () -> question.apply(new FrameViews(notebook, current.numbers())));
        } catch (Interrupt interrupt) {
            throw new DebugRefusal("The view was interrupted.");
        } finally {
            turn.release();
        }
    }

    private Stop requireStop() {
        Stop current = stop;
        if (current == null || current.resumption().isDone()) {
            throw new DebugRefusal("No cell is stopped.");
        }
        return current;
    }

    private void noteIncludedFiles(Vm vm) {
        if (listener != null) {
            includedFiles = vm.scripts().includedFiles().stream()
                    .map(file -> Bytes.decode(file.toString()))
                    .toList();
        }
    }

    /** One run of a cell's PHP. */
    private final class Run {
        final Vm vm = notebook.vm();
        final Stepper stepper = new Stepper(sources, breakpoints, () -> filters, this::stop);
        private final DebugSource cell;
        private final Frontend frontend;
        private boolean observing;

        /** The stops number blocks apart from the notebook, whose later tables must not depend on what was looked at. */
        private @Nullable BlockNumbers numbers;

        Run(DebugSource cell, Frontend frontend) {
            this.cell = cell;
            this.frontend = frontend;
        }

        void observe(boolean wanted) {
            if (wanted && !observing) {
                vm.pending().observers().add(stepper);
            } else if (!wanted && observing) {
                vm.pending().observers().remove(stepper);
            }
            observing = wanted;
        }

        private StepKind stop(Frame frame, int line, StopCause cause) {
            if (numbers == null) {
                numbers = notebook.inspector().numbers().copy();
            }
            numbers.forgetFreed();
            noteIncludedFiles(vm);
            if (cause.kind() == StopCause.Kind.BREAKPOINT && !cause.detail().isEmpty()) {
                frontend.stderr(cause.detail() + "\n");
            }
            frontend.flush();
            List<Frame> frames = StoppedFrame.visibleFrom(vm.stack().top);
            List<StoppedFrame> stack = StoppedFrame.describe(frames, frame, line, cell, sources);
            StepKind step = await(new Stop(cause, frames, stack, numbers, new CompletableFuture<>()));
            vm.pollInterrupt();
            return step;
        }

        private StepKind await(Stop here) {
            Listener client;
            synchronized (DebugSession.this) {
                client = listener;
                if (client == null) {
                    return StepKind.CONTINUE;
                }
                stop = here;
            }
            if (vm.pending().isInterrupted()) {
                interrupted();
            }
            turn.release();
            try {
                client.stopped(here.cause());
                return here.resumption().join();
            } finally {
                turn.acquireUninterruptibly();
                stop = null;
                client.continued();
            }
        }
    }
}
