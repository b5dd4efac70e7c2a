package zvalbook.jupyter.language;

import java.util.Optional;

/** A running cell's line to its client. Outputs arrive in the order of the calls; those of a silent cell do not. */
public interface Execution {
    /** The n of {@code In[n]}. A cell that is not stored in the history has the number of the one before it. */
    int count();

    /** Whether the client runs this cell for its own purposes, and will show nothing of it. */
    boolean silent();

    void stdout(String text);

    void stderr(String text);

    void display(MimeBundle data);

    /** Shows the cell's value as {@code Out[n]}. */
    void result(MimeBundle data);

    /** Shows an error and marks the cell as failed. Further output may follow. */
    void error(KernelError error);

    /** Shows one line in place of the last such line, until there is other output or the cell ends. */
    void progress(String line);

    /** Sends the output that has been gathered so far. */
    void flush();

    /** Whether the client can answer {@link #readLine}; one that runs a notebook headless cannot. */
    boolean allowsInput();

    /**
     * Asks the user for a line, and returns it without a line ending. The answer is empty at the end of input, when
     * input is not allowed, and on an interrupt, of which {@link Kernel#interrupt} has been told by then.
     */
    Optional<String> readLine(String prompt);
}
