package zvalbook.inspect.changes;

import java.util.IdentityHashMap;
import java.util.Optional;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** The strings that a checkpoint's rows hold, copied within a bound. */
final class TextCopies {
    private static final int MAX_BYTES_FOR_ONE = 1 << 20;
    private static final int MAX_BYTES_FOR_ALL = 4 << 20;

    private final IdentityHashMap<Value, TextCopy> copies = new IdentityHashMap<>();
    private int bytesLeft = MAX_BYTES_FOR_ALL;

    void add(PhpString string) {
        if (!copies.containsKey(string)) {
            int room = Math.max(TextCopy.STRETCH, Math.min(MAX_BYTES_FOR_ONE, bytesLeft));
            put(string, new TextCopy(string, room));
        }
    }

    /** Takes over the copy of a string that cannot have changed, which spares reading it again. */
    void inherit(PhpString string, TextCopies earlier) {
        if (!copies.containsKey(string) && earlier.copies.containsKey(string)) {
            put(string, earlier.copies.get(string));
        }
    }

    /** Nothing unless both values are strings, and the first was copied. */
    Optional<TextDifference> difference(Value was, Value now) {
        return now instanceof PhpString string && copies.containsKey(was)
                ? copies.get(was).differenceTo(string, was == now)
                : Optional.empty();
    }

    private void put(PhpString string, TextCopy copy) {
        copies.put(string, copy);
        bytesLeft -= copy.keptBytes();
    }
}
