package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.Behaviour;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.runtime.bind.Call;

/** Ways of reading strings that many functions share. */
public final class Texts {
    private Texts() {}

    /** The byte at an index, or past the end the NUL that closes every string. */
    public static int byteOrNul(PhpString string, int at) {
        return at < string.length() ? string.byteAt(at) : 0;
    }

    /** An owned string as the engine's {@code strpprintf} makes one: in a builder's block, which is then cut to fit. */
    public static PhpString printed(Heap heap, String latin1) {
        PhpString text = heap.allocateString(latin1.length(), PhpString.builderBytesFor(latin1.length()));
        PhpString.permanent(latin1).copyTo(text.bytes(), 0);
        return heap.profile().has(Behaviour.BUILT_STRINGS_KEEP_SPARE_ROOM) ? text : heap.resize(text, text.length());
    }

    /** A value as a string that lasts until the call ends. Java's null reads as the empty string. */
    public static PhpString borrow(Call call, @Nullable Value value) {
        return value instanceof PhpString string ? string : call.hold(convert(call, value));
    }

    /**
     * An owned string. A value that has none reads as empty while its exception waits for the function to finish, and
     * from then on no object is asked for its text.
     */
    public static PhpString convert(Call call, @Nullable Value value) {
        if (value instanceof PhpString string) {
            return string.retain();
        }
        Pending pending = call.vm().pending();
        if (pending.exception() != null && value != null && value.deref() instanceof PhpObject) {
            return PhpString.EMPTY;
        }
        return pending.attempt(() -> Conversion.toString(call, value), PhpString.EMPTY);
    }

    /** An argument that PHP hands to C, and so refuses if it has a NUL. */
    public static String withoutNul(Call call, int position, PhpString argument) {
        String text = argument.toString();
        if (text.indexOf(0) >= 0) {
            throw call.valueError(position, "must not contain any null bytes");
        }
        return text;
    }
}
