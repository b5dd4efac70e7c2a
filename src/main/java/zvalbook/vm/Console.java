package zvalbook.vm;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.errors.Diagnostic;

/** A VM's standard streams. */
public interface Console {
    void write(byte[] bytes, int from, int to);

    void writeError(byte[] bytes, int from, int to);

    /** Sends a notebook rich output, in bytes of a MIME type. */
    default void display(String mimeType, byte[] data) {}

    /** Has a notebook draw the variables of the running code. */
    default void showMemory() {}

    /** Sends on whatever output it has held back. */
    default void flush() {}

    /** Reads a line of input, without its end; null if there is no more. Both strings are in Latin-1. */
    @Nullable
    String readLine(String prompt);

    /** The next bytes of standard input, line ends included; none at its end. */
    default byte[] read() {
        String line = readLine("");
        return (line == null ? "" : line + "\n").getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Shows a warning of a notebook. In the other modes, diagnostics are part of the output, as in php-cli. */
    default void diagnostic(Diagnostic diagnostic) {
        byte[] text = diagnostic.text().getBytes(StandardCharsets.ISO_8859_1);
        write(text, 0, text.length);
    }
}
