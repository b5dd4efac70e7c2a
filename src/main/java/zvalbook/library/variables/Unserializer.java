package zvalbook.library.variables;

import java.util.HexFormat;
import java.util.regex.Pattern;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.variables.SerializedText.Malformed;
import zvalbook.operators.ArrayKeys;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Reads PHP's serialization format. Each value is read straight into its slot, where a back reference can find it. */
final class Unserializer {
    static final Pattern COUNT = Pattern.compile("[0-9]+");

    private static final Pattern BIT = Pattern.compile("[01]");
    private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern REAL =
            Pattern.compile("NAN|-?INF|[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]+)?");

    private final Call call;
    private final Heap heap;
    private final SerializedText text;
    private final Unserialized values;

    Unserializer(Call call, PhpString data, Unserialized values) {
        this.call = call;
        this.heap = call.heap();
        this.text = new SerializedText(data);
        this.values = values;
    }

    SerializedText text() {
        return text;
    }

    /** Returns false after a warning if the text is malformed. */
    boolean readDocument(Indirect root) {
        int before = values.count();
        try {
            read(root);
        } catch (Malformed malformed) {
            values.forgetFrom(before);
            if (text.length() > 0 && call.vm().pending().exception() == null) {
                call.report(LibraryMessages.unserializeFailed(call.functionName(), text.at, text.length()));
            }
            return false;
        }
        if (text.remaining() > 0) {
            call.report(LibraryMessages.serializedDataGoesOn(call.functionName(), text.at, text.length()));
        }
        return true;
    }

    void read(Indirect slot) throws Malformed {
        call.pollInterrupt();
        if (text.peek(0) != 'R') {
            values.number(slot);
        }
        switch (text.peek(0)) {
            case 'R' ->
                slot.set(PropertySlots.reference(call.vm(), earlierSlot(slot)).retain());
            case 'r' -> {
                if (!(earlierSlot(slot).get().deref() instanceof PhpObject object)) {
                    throw new Malformed();
                }
                slot.set(object.retain());
            }
            case 'a' -> readArray(slot);
            case 'O', 'C' -> new ObjectUnserializer(call, this, text, values).read(slot);
            case 'E' -> slot.set(new ObjectUnserializer(call, this, text, values).readEnumCase());
            default -> slot.set(readScalar());
        }
    }

    private Indirect earlierSlot(Indirect slot) throws Malformed {
        Indirect earlier = values.slot(SerializedText.saturated(text.head(COUNT, ";")));
        if (earlier == null
                || earlier.get() == null
                || (earlier.owner() == slot.owner() && earlier.index() == slot.index())) {
            throw new Malformed();
        }
        return earlier;
    }

    private Value readScalar() throws Malformed {
        return switch (text.peek(0)) {
            case 'N' -> {
                if (text.peek(1) != ';') {
                    throw new Malformed();
                }
                text.at += 2;
                yield Tag.NULL;
            }
            case 'b' -> Tag.of(text.head(BIT, ";").equals("1"));
            case 'i' -> readInteger();
            case 'd' ->
                PhpFloat.of(Double.parseDouble(
                        text.head(REAL, ";").replace("INF", "Infinity").replace("NAN", "NaN")));
            case 's' -> heap.string(readString(false));
            case 'S' -> {
                String string = readString(true);
                call.report(LibraryMessages.escapedStringFormat());
                yield heap.newString(string);
            }
            default -> {
                if (text.peek(0) == '}') {
                    call.report(LibraryMessages.serializedDataEndsEarly(call.functionName()));
                }
                throw new Malformed();
            }
        };
    }

    private PhpInt readInteger() throws Malformed {
        String digits = text.head(INTEGER, ";");
        try {
            return PhpInt.of(Long.parseLong(digits));
        } catch (NumberFormatException tooLarge) {
            call.warn("Numerical result out of range");
            return PhpInt.of(SerializedText.saturated(digits));
        }
    }

    private String readString(boolean hasEscapes) throws Malformed {
        int start = text.at;
        long length = SerializedText.saturated(text.head(COUNT, ":\""));
        if (length > text.remaining()) {
            throw text.failAt(start + 2);
        }
        String string = hasEscapes ? unescape(start, (int) length) : text.take((int) length);
        text.expect('"');
        text.expect(';');
        return string;
    }

    private String unescape(int start, int length) throws Malformed {
        StringBuilder string = new StringBuilder();
        while (string.length() < length) {
            if (text.peek(0) == '\\' && HexFormat.isHexDigit(text.peek(1)) && HexFormat.isHexDigit(text.peek(2))) {
                string.append((char) HexFormat.fromHexDigits(text.take(3), 1, 3));
            } else if (text.peek(0) != '\\' && text.remaining() > 0) {
                string.append(text.take(1));
            } else {
                throw text.failAt(start);
            }
        }
        return string.toString();
    }

    private void readArray(Indirect slot) throws Malformed {
        long count = SerializedText.saturated(text.head(COUNT, ":{"));
        if (count > text.remaining() / 2) {
            throw new Malformed();
        }
        slot.set(count == 0 ? PhpArray.EMPTY : heap.newHashedArray(count));
        readElements((PhpArray) slot.get(), count);
    }

    /** The array is hashed and has its full size from the start, so that no element ever moves. */
    void readElements(PhpArray array, long count) throws Malformed {
        readEntries(count, key -> {
            int before = array.count();
            Indirect element =
                    array.placeAt(array.findOrAdd(key instanceof PhpString name ? ArrayKeys.normalize(name) : key));
            if (array.count() == before) {
                values.newSlot().set(element.get());
            }
            element.set(Tag.NULL);
            read(element);
        });
    }

    /** Reads the value that belongs to a borrowed key. */
    @FunctionalInterface
    interface EntryReader {
        void readValue(Value key) throws Malformed;
    }

    void readEntries(long count, EntryReader reader) throws Malformed {
        Unserialized.Limits outer = values.limits;
        if (count > 0 && outer.maxDepth() > 0 && outer.depth() >= outer.maxDepth()) {
            call.warn("Maximum depth of " + outer.maxDepth() + " exceeded. The depth limit can be changed using the "
                    + "max_depth unserialize() option or the unserialize_max_depth ini setting");
            throw new Malformed();
        }
        values.limits = outer.deeper();
        for (long i = 0; i < count; i++) {
            try (ValueScope scope = call.scope()) {
                Value key = scope.holdAsVariable(
                        text.peek(0) == 's' ? heap.stringPreferringInterned(readString(false)) : readScalar());
                if (!(key instanceof PhpInt || key instanceof PhpString)) {
                    throw new Malformed();
                }
                reader.readValue(key);
            }
        }
        values.limits = outer;
        text.expect('}');
    }
}
