package zvalbook.jupyter.language;

import java.util.List;
import java.util.Optional;

/**
 * What the protocol needs of a language. Except for {@link #info}, {@link #warmUp}, {@link #interrupt}, {@link
 * #variables} and {@link #debuggee}, all methods are called on one thread, which has a very large stack. Positions in code are Java char
 * offsets. Whatever a method throws is reported to the client as an internal error, and the server goes on.
 */
public interface Kernel {
    /** Called once. Clients wait for it, so it should not start the language's runtime. */
    KernelInfo info();

    /** Called on a thread of its own while the sockets are being bound. The first cell waits for it. */
    default void warmUp() {}

    /** Runs a cell. It has failed if it calls {@link Execution#error}. */
    void execute(String code, Execution execution);

    /** Evaluates one of the {@code user_expressions} that came with a cell. */
    Evaluation evaluate(String expression);

    Completions complete(String code, int cursor);

    /** Describes what is at the cursor, if anything is known about it. */
    Optional<MimeBundle> inspect(String code, int cursor, boolean detailed);

    Completeness isComplete(String code);

    /**
     * Asks the running cell to stop, from another thread, and must not block. It is never called between cells, and
     * is repeated until the cell has ended: a kernel can set a flag here and clear it as each cell starts.
     */
    void interrupt();

    /**
     * The variables as the latest cell left them. It is called from another thread, one call at a time, and often
     * while a cell runs, so it must neither block nor touch the language's runtime.
     */
    List<Variable> variables();

    /** Called once, on any thread. */
    Debuggee debuggee();

    /** The last call, when the server shuts down. The process waits a few seconds for it. */
    default void shutdown() {}
}
