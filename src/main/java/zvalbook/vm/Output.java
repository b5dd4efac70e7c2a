package zvalbook.vm;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;

/** Where {@code echo} goes: to the console, unless an output buffer has put itself in between. */
public final class Output {
    /** Takes output in the console's place. */
    public interface Sink {
        void write(byte[] bytes, int from, int to);

        /** Forgets its buffers without releasing them, which is left to {@link Vm#recover}. */
        void abandon();
    }

    private final Console console;
    private @Nullable Sink sink;

    Output(Console console) {
        this.console = console;
    }

    /** With null, output goes to the console again. */
    public void redirect(@Nullable Sink newSink) {
        sink = newSink;
    }

    /** When memory has run out, the buffers go, so that the error can be seen. */
    void abandonBuffers() {
        if (sink != null) {
            sink.abandon();
        }
    }

    public void write(byte[] bytes, int from, int to) {
        if (sink == null) {
            console.write(bytes, from, to);
        } else {
            sink.write(bytes, from, to);
        }
    }

    public void write(PhpString text) {
        write(text.bytes(), 0, text.length());
    }

    public void write(String latin1) {
        write(latin1.getBytes(StandardCharsets.ISO_8859_1), 0, latin1.length());
    }
}
