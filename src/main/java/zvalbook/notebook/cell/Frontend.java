package zvalbook.notebook.cell;

import java.util.Optional;
import zvalbook.view.kit.Display;

/** Where a running cell's outputs go, and where its input comes from. */
public interface Frontend {
    void stdout(String text);

    void stderr(String text);

    void display(Display display);

    /** The value of a last expression without a semicolon. */
    void result(Display display);

    /** Ends the cell as failed. Its table still follows. */
    void error(Failure failure);

    /** Says what a long view is doing, in place of the line before. The next output, or the cell's end, takes it away. */
    default void progress(String line) {}

    /** Sends what has been held back, since the cell is about to stand still. */
    default void flush() {}

    default Marking marking() {
        return Marking.NONE;
    }

    /** A line without its ending, or nothing if there is no more input. */
    Optional<String> readLine(String prompt);
}
