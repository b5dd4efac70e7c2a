package zvalbook.jupyter.language;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the Debug Adapter Protocol needs of a language. It is called one request at a time, on a thread with a very
 * large stack that is not the one that runs cells. Any method may throw {@link Refusal}. The id 0 means the innermost frame.
 */
public interface Debuggee {
    /** Says why a request cannot be served, in words for the user. */
    final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Refusal(String reason) {
            super(reason, null, false, false);
        }
    }

    /** Hears of stops, on any thread. */
    interface Listener {
        /** The reason is one of the protocol's, such as "breakpoint". The text may be empty. */
        void stopped(String reason, String text);

        void continued();
    }

    /** Code that can have breakpoints. */
    sealed interface Code {}

    /** Every run of a cell with this text. */
    record CellCode(String text) implements Code {}

    /** A file that cells load. */
    record FileCode(String path) implements Code {}

    /** The condition may be empty. */
    record Breakpoint(int line, String condition) {}

    /** Where a breakpoint has landed. The problem is empty, unless it will not stop there. */
    record BreakpointStatus(int line, String problem) {}

    /** The id is positive. */
    record StackFrame(int id, String name, Code code, int line) {}

    /** One list of a frame's variables. */
    record VariableScope(String name, List<Variable> variables) {}

    /** The ways to go on from a stop. */
    enum Resumption {
        CONTINUE,
        STEP_IN,
        STEP_OVER,
        STEP_OUT
    }

    void attach(Listener listener);

    /** Forgets all breakpoints, and lets a stopped cell go on. */
    void detach();

    /** Replaces those of the code, and answers for each in turn. */
    List<BreakpointStatus> setBreakpoints(Code code, List<Breakpoint> breakpoints);

    /** The labels of the kinds of exception that it can stop on, by name. */
    Map<String, String> exceptionFilters();

    void stopOnExceptions(Set<String> filters);

    void pause();

    boolean isStopped();

    void resume(Resumption how);

    /** The innermost frame first. */
    List<StackFrame> stack();

    List<VariableScope> scopes(int frameId);

    Variable evaluate(int frameId, String expression);

    /** A rich view of the variable with this name. */
    MimeBundle render(int frameId, String name);

    /** The paths of the files that cells have loaded. */
    List<String> files();

    String read(FileCode file);
}
