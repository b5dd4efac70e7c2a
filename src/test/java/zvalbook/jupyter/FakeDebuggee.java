package zvalbook.jupyter;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.language.Variable;

/** A debugger that never stops, and that remembers the code in which breakpoints were set. */
final class FakeDebuggee implements Debuggee {
    final List<Code> marked = new CopyOnWriteArrayList<>();
    /** The expression "wait" has no value until this is released. */
    final Semaphore gate = new Semaphore(0);

    @Override
    public void attach(Listener listener) {}

    @Override
    public void detach() {}

    @Override
    public List<BreakpointStatus> setBreakpoints(Code code, List<Breakpoint> breakpoints) {
        marked.add(code);
        return breakpoints.stream()
                .map(breakpoint -> new BreakpointStatus(breakpoint.line() + 1, ""))
                .toList();
    }

    @Override
    public Map<String, String> exceptionFilters() {
        return Map.of("all", "All");
    }

    @Override
    public void stopOnExceptions(Set<String> filters) {}

    @Override
    public void pause() {
        throw notStopped();
    }

    @Override
    public boolean isStopped() {
        return false;
    }

    @Override
    public void resume(Resumption how) {
        throw notStopped();
    }

    @Override
    public List<StackFrame> stack() {
        throw notStopped();
    }

    @Override
    public List<VariableScope> scopes(int frameId) {
        throw notStopped();
    }

    @Override
    public Variable evaluate(int frameId, String expression) {
        if (!expression.equals("wait")) {
            throw notStopped();
        }
        gate.acquireUninterruptibly();
        return new Variable(expression, "done", List.of());
    }

    @Override
    public MimeBundle render(int frameId, String name) {
        throw notStopped();
    }

    @Override
    public List<String> files() {
        return List.of();
    }

    @Override
    public String read(FileCode file) {
        throw new Refusal("no files");
    }

    private static Refusal notStopped() {
        return new Refusal("not stopped");
    }
}
