package zvalbook.cli;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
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
        String line = new String(read(), StandardCharsets.ISO_8859_1);
        return line.isEmpty() ? null : line.replaceFirst("\r?\n\\z", "");
    }

    @Override
    public byte[] read() {
        flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = System.in.read(); next >= 0; next = next == '\n' ? -1 : System.in.read()) {
                line.write(next);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toByteArray();
    }

    @Override
    public void flush() {
        out.flush();
    }
}
