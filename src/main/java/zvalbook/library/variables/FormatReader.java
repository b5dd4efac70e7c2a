package zvalbook.library.variables;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;

/** Reads what a {@link FormatWriter} wrote. Malformed text is an UnexpectedValueException that names the offset. */
public final class FormatReader {
    private final Call call;
    private final Unserialized values;
    private final Unserializer reader;
    private final SerializedText text;
    private @Nullable Indirect last;

    private FormatReader(Call call, PhpString data, Unserialized values) {
        this.call = call;
        this.values = values;
        this.reader = new Unserializer(call, data, values);
        this.text = reader.text();
    }

    public static void read(Call call, PhpString data, Consumer<FormatReader> parts) {
        Serialization.Nesting nesting = Serialization.Nesting.of(call);
        Unserialized outer = nesting.reading;
        Unserialized values =
                outer != null ? outer : new Unserialized(call.vm(), Directive.UNSERIALIZE_MAX_DEPTH.number(call));
        nesting.reading = null;
        try {
            call.vm().pending().attempt(() -> parts.accept(new FormatReader(call, data, values)));
        } finally {
            nesting.reading = outer;
        }
        if (outer == null) {
            values.finish();
        }
    }

    /** The next value, borrowed until the whole unserialization ends. It may be a reference. */
    public Value value() {
        return readInto(values.newSlot());
    }

    /** As {@link #value}, where the engine reads into a local variable. */
    public Value valueOnStack() {
        return readInto(values.newSlotOnStack());
    }

    /** Counts the value just read once more, until the end. See var_push_dtor. */
    public void keepLast() {
        values.keep(last.get().retain());
    }

    /** Takes the value just read, owned. A later back reference to it finds null. */
    public Value takeLast() {
        Value value = last.get();
        last.set(Tag.NULL);
        return value;
    }

    private Value readInto(Indirect slot) {
        last = slot;
        try {
            reader.read(slot);
        } catch (SerializedText.Malformed malformed) {
            throw failure();
        }
        return slot.get();
    }

    /** If a later back reference makes a reference of the value just read, lends that to a receiver in the end. */
    public void ifShared(Consumer<Ref> receiver) {
        Indirect slot = last;
        values.beforeAwakening(() -> {
            if (slot.get() instanceof Ref shared) {
                receiver.accept(shared);
            }
        });
    }

    public long integer() {
        if (value() instanceof PhpInt number) {
            return number.value();
        }
        throw failure();
    }

    public boolean isAt(char letter) {
        return text.peek(0) == letter;
    }

    public boolean isAtEnd() {
        return text.remaining() == 0;
    }

    /** Passes over a separator if it comes next. */
    public boolean skip(char separator) {
        boolean found = isAt(separator);
        text.at += found ? 1 : 0;
        return found;
    }

    public void expect(String separators) {
        for (int i = 0; i < separators.length(); i++) {
            if (!skip(separators.charAt(i))) {
                throw failure();
            }
        }
    }

    public PhpThrow failureAtLastByte() {
        text.at--;
        return failure();
    }

    public PhpThrow failure() {
        return call.error("UnexpectedValueException", "Error at offset " + text.at + " of " + text.length() + " bytes");
    }
}
