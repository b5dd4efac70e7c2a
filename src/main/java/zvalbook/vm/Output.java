package zvalbook.vm;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;

/** Where {@code echo} goes: to the console, unless an output buffer has put itself in between. */
public final class Output {
    /** Takes output in the console's place. */
    public interface Sink {
        void write(byte[] bytes, int from, int to);

        /** Forgets its buffers without releasing them, which is left to {@link Vm#recover}. */
        void abandon();
    }

    private static final String CONTENT_TYPE = "text/html; charset=UTF-8";

    private final Console console;
    private final EngineRecords records;
    private final CallStack stack;
    private @Nullable Sink sink;
    private boolean started;

    /** A notebook has {@code started}: it stands for a process that has printed before. */
    Output(Console console, EngineRecords records, CallStack stack, boolean started) {
        this.console = console;
        this.records = records;
        this.stack = stack;
        this.started = started;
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
            writeUnbuffered(bytes, from, to);
        } else {
            sink.write(bytes, from, to);
        }
    }

    public void writeUnbuffered(byte[] bytes, int from, int to) {
        if (!started && to > from) {
            started = true;
            records.keepText(EngineRecords.Kind.CONTENT_TYPE, CONTENT_TYPE.length());
            Frame printing = stack.userFrame();
            if (printing != null) {
                records.keepFileName(printing.file().retain());
            }
        }
        console.write(bytes, from, to);
    }

    public void write(PhpString text) {
        write(text.bytes(), 0, text.length());
    }

    public void write(String latin1) {
        write(latin1.getBytes(StandardCharsets.ISO_8859_1), 0, latin1.length());
    }
}
