package zvalbook.cli;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Console;

/** The standard streams of this process. Output is buffered, and flushed whenever its order could be seen. */
final class ProcessConsole implements Console {
    private static final int BUFFER_BYTES = 1 << 16;

    private final PrintStream out =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES));
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));

    @Override
    public void write(byte[] bytes, int from, int to) {
        out.write(bytes, from, to - from);
    }

    @Override
    public void writeError(byte[] bytes, int from, int to) {
        flush();
        System.err.write(bytes, from, to - from);
    }

    @Override
    public @Nullable String readLine(String prompt) {
        out.writeBytes(prompt.getBytes(StandardCharsets.ISO_8859_1));
        flush();
        try {
            return in.readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void flush() {
        out.flush();
    }
}
