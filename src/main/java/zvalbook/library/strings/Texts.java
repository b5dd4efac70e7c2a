package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.bind.Call;

/** Ways of reading strings that many functions share. */
public final class Texts {
    private Texts() {}

    /** The byte at an index, or past the end the NUL that closes every string. */
    public static int byteOrNul(PhpString string, int at) {
        return at < string.length() ? string.byteAt(at) : 0;
    }

    /** A value as a string that lasts until the call ends. Java's null reads as the empty string. */
    public static PhpString borrow(Call call, @Nullable Value value) {
        return value instanceof PhpString string ? string : call.hold(Conversion.toString(call, value));
    }
}
