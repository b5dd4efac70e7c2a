package zvalbook.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.language.Variable;
import zvalbook.notebook.debug.Breakpoints;
import zvalbook.notebook.debug.DebugRefusal;
import zvalbook.notebook.debug.DebugSession;
import zvalbook.notebook.debug.DebugSource;
import zvalbook.notebook.debug.ExceptionFilter;
import zvalbook.notebook.debug.FrameViews;
import zvalbook.notebook.debug.StepKind;
import zvalbook.notebook.debug.StopCause;

/** A notebook's debugger, in the protocol's terms. */
final class PhpDebuggee implements Debuggee {
    private final DebugSession session;

    PhpDebuggee(DebugSession session) {
        this.session = session;
    }

    @Override
    public void attach(Listener listener) {
        session.attach(new DebugSession.Listener() {
            @Override
            public void stopped(StopCause cause) {
                listener.stopped(lowerCase(cause.kind()), cause.detail());
            }

            @Override
            public void continued() {
                listener.continued();
            }
        });
    }

    @Override
    public void detach() {
        session.detach();
    }

    @Override
    public List<BreakpointStatus> setBreakpoints(Code code, List<Breakpoint> breakpoints) {
        List<Breakpoints.Request> requests = breakpoints.stream()
                .map(each -> new Breakpoints.Request(each.line(), each.condition()))
                .toList();
        return session.setBreakpoints(sourceOf(code), requests).stream()
                .map(placed -> new BreakpointStatus(placed.line(), placed.problem()))
                .toList();
    }

    @Override
    public Map<String, String> exceptionFilters() {
        Map<String, String> labels = new LinkedHashMap<>();
        for (ExceptionFilter filter : ExceptionFilter.values()) {
            labels.put(lowerCase(filter), filter.label());
        }
        return labels;
    }

    @Override
    public void stopOnExceptions(Set<String> filters) {
        session.stopOn(filters.stream()
                .map(name -> ExceptionFilter.valueOf(name.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet()));
    }

    @Override
    public void pause() {
        tell(session::pause);
    }

    @Override
    public boolean isStopped() {
        return session.isStopped();
    }

    @Override
    public void resume(Resumption how) {
        StepKind step =
                switch (how) {
                    case CONTINUE -> StepKind.CONTINUE;
                    case STEP_IN -> StepKind.IN;
                    case STEP_OVER -> StepKind.OVER;
                    case STEP_OUT -> StepKind.OUT;
                };
        tell(() -> session.resume(step));
    }

    @Override
    public List<StackFrame> stack() {
        return ask(session::stack).stream()
                .map(frame -> new StackFrame(frame.height(), frame.name(), codeOf(frame.source()), frame.line()))
                .toList();
    }

    @Override
    public List<VariableScope> scopes(int frameId) {
        return ask(() -> session.scopes(frameId)).stream()
                .map(scope -> new VariableScope(scope.name(), PhpKernel.variablesOf(scope.lines())))
                .toList();
    }

    @Override
    public Variable evaluate(int frameId, String expression) {
        FrameViews.Answer answer = ask(() -> session.evaluate(frameId, expression));
        return new Variable(expression, answer.display().text(), PhpKernel.variablesOf(answer.children()));
    }

    @Override
    public MimeBundle render(int frameId, String name) {
        return PhpKernel.bundle(ask(() -> session.render(frameId, name)));
    }

    @Override
    public List<String> files() {
        return session.includedFiles();
    }

    @Override
    public String read(FileCode file) {
        return ask(() -> session.textOf(sourceOf(file)));
    }

    private static DebugSource sourceOf(Code code) {
        return code instanceof CellCode cell
                ? new DebugSource.CellText(cell.text())
                : new DebugSource.FilePath(((FileCode) code).path());
    }

    private static Code codeOf(DebugSource source) {
        return source instanceof DebugSource.CellText cell
                ? new CellCode(cell.code())
                : new FileCode(((DebugSource.FilePath) source).path());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (DebugRefusal refusal) {
            throw new Refusal(refusal.getMessage());
        }
    }

    private static void tell(Runnable command) {
        try {
            command.run();
        } catch (DebugRefusal refusal) {
            throw new Refusal(refusal.getMessage());
        }
    }
}
