package zvalbook.library.variables;

import java.util.function.Consumer;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Call;

/** Writes the text of a builtin Serializable's serialize(): serialized values with separators of the class's choice. */
public final class FormatWriter {
    private final Serializer serializer;

    private FormatWriter(Serializer serializer) {
        this.serializer = serializer;
    }

    /** Returns the owned text that {@code parts} writes. */
    public static PhpString write(Call call, Consumer<FormatWriter> parts) {
        return Serialization.writing(call, serializer -> parts.accept(new FormatWriter(serializer)));
    }

    public FormatWriter text(String latin1) {
        serializer.text().append(latin1);
        return this;
    }

    /** As {@link #value}, for what the writing object cannot lose meanwhile. */
    public FormatWriter root(Value value) {
        serializer.writeRoot(value);
        return this;
    }

    /** The value is borrowed, and held meanwhile: its own __serialize() may take it out of its container. */
    public FormatWriter value(Value value) {
        serializer.writeHeld(value);
        return this;
    }
}
