package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.bind.Call;

/** Reading the elements of array arguments as strings. */
public final class Texts {
    private Texts() {}

    /** A value as a string that lasts until the call ends. Java's null reads as the empty string. */
    public static PhpString borrow(Call call, @Nullable Value value) {
        return value instanceof PhpString string ? string : call.hold(Conversion.toString(call, value));
    }
}
