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

    /** Where the first byte was printed, which sends the headers. The file is empty if no PHP code was running. */
    public record Start(String file, int line) {}

    private static final String CONTENT_TYPE = "text/html; charset=UTF-8";

    private final Console console;
    private final EngineRecords records;
    private final CallStack stack;
    private @Nullable Sink sink;
    private final boolean printedBefore;
    private boolean hasContentType;
    private @Nullable Start start;

    /** A notebook has {@code printedBefore}, so that no cell is charged with the memory of the first output. */
    Output(Console console, EngineRecords records, CallStack stack, boolean printedBefore) {
        this.console = console;
        this.records = records;
        this.stack = stack;
        this.printedBefore = printedBefore;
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
        if (start == null && to > from) {
            noteStart(stack.userFrame());
        }
        console.write(bytes, from, to);
    }

    private void noteStart(@Nullable Frame printing) {
        start = printing == null ? new Start("", 0) : new Start(printing.file().toString(), printing.line());
        if (!printedBefore) {
            setContentType(CONTENT_TYPE);
            if (printing != null) {
                records.keepFileName(printing.file().retain());
            }
        }
    }

    public @Nullable Start start() {
        return start;
    }

    /** PHP keeps the first one, with a character set if it is text. */
    public void setContentType(String type) {
        if (!hasContentType) {
            hasContentType = true;
            boolean lacksCharset = type.startsWith("text/") && !type.contains("charset=");
            records.keepText(EngineRecords.Kind.CONTENT_TYPE, (lacksCharset ? type + ";charset=UTF-8" : type).length());
        }
    }

    public void write(PhpString text) {
        write(text.bytes(), 0, text.length());
    }

    public void write(String latin1) {
        write(latin1.getBytes(StandardCharsets.ISO_8859_1), 0, latin1.length());
    }
}
