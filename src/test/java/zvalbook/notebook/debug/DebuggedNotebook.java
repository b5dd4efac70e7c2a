package zvalbook.notebook.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import zvalbook.notebook.TestNotebook;
import zvalbook.vm.VmThread;

/** A notebook with a debugger attached. At each stop it runs a test's code on another thread, as a client's requests are. */
public final class DebuggedNotebook implements DebugSession.Listener {
    public final TestNotebook notebook;
    public final DebugSession debugger;
    /** The innermost frame of each stop in the latest cell, as "name:line". */
    public final List<String> stops = new ArrayList<>();

    public final List<StopCause> causes = new ArrayList<>();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private Supplier<StepKind> atStop = () -> StepKind.CONTINUE;

    public DebuggedNotebook(TestNotebook notebook) {
        this.notebook = notebook;
        debugger = notebook.session.debugger();
        debugger.attach(this);
    }

    public List<Breakpoints.Placement> breakAt(String cell, int... lines) {
        return breakAt(new DebugSource.CellText(cell), lines);
    }

    public List<Breakpoints.Placement> breakAt(DebugSource source, int... lines) {
        List<Breakpoints.Request> requests = Arrays.stream(lines)
                .mapToObj(line -> new Breakpoints.Request(line, ""))
                .toList();
        return VmThread.call(() -> debugger.setBreakpoints(source, requests));
    }

    /** Runs a cell, takes these steps from its first stop, and then continues from every other. */
    public List<String> walk(String cell, StepKind... steps) {
        run(cell, () -> stops.size() <= steps.length ? steps[stops.size() - 1] : StepKind.CONTINUE);
        return stops;
    }

    /** Runs a cell, and returns the answers to a question at each stop. */
    public <T> List<T> ask(String cell, Supplier<T> question) {
        List<T> answers = new ArrayList<>();
        run(cell, () -> {
            answers.add(question.get());
            return StepKind.CONTINUE;
        });
        return answers;
    }

    public TestNotebook.Outputs run(String cell, Supplier<StepKind> action) {
        return run(cell, notebook.new Outputs(), action);
    }

    public TestNotebook.Outputs run(String cell, TestNotebook.Outputs outputs, Supplier<StepKind> action) {
        stops.clear();
        causes.clear();
        atStop = action;
        notebook.attempt(cell, outputs);
        if (failure.get() != null) {
            throw new AssertionError("at " + stops.get(stops.size() - 1) + " of\n" + cell, failure.get());
        }
        return outputs;
    }

    /** What the console shows for a question about a frame. */
    public String evaluate(int height, String question) {
        try {
            return debugger.evaluate(height, question).display().text().strip();
        } catch (DebugRefusal refusal) {
            return "refused: " + refusal.getMessage();
        }
    }

    public String stack() {
        return debugger.stack().stream().map(DebuggedNotebook::place).collect(Collectors.joining(" "));
    }

    private static String place(StoppedFrame frame) {
        return frame.name() + ":" + frame.line();
    }

    @Override
    public void stopped(StopCause cause) {
        stops.add(place(debugger.stack().get(0)));
        causes.add(cause);
        try {
            StepKind step = VmThread.call(atStop);
            if (debugger.isStopped()) {
                debugger.resume(step);
            }
        } catch (RuntimeException | Error thrown) {
            failure.set(thrown);
            debugger.detach();
        }
    }

    @Override
    public void continued() {}
}
