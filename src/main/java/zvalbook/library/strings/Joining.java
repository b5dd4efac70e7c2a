package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** implode(), which measures its pieces first and then writes them into one block. */
final class Joining {
    /** php_implode lists each piece in a record of this size. */
    private static final int PIECE_BYTES = 16;

    /** A list up to this size lies on the C stack: ZEND_ALLOCA_MAX_SIZE. */
    private static final int LARGEST_ON_STACK = 32 * 1024;

    private Joining() {}

    @Builtin(value = "implode(array|string $separator, ?array $array = null): string", aliases = "join")
    static PhpString implode(Call call, Value separator, @Nullable PhpArray array) {
        if (array == null) {
            if (separator instanceof PhpArray pieces) {
                return join(call, PhpString.EMPTY, pieces);
            }
            throw call.typeError(call.functionName() + "(): If argument #1 ($separator) is of type string, argument #2"
                    + " ($array) must be of type array, null given");
        }
        if (separator instanceof PhpString glue) {
            return join(call, glue, array);
        }
        throw call.wrongType(1, "string", separator);
    }

    private static PhpString join(Call call, PhpString glue, PhpArray array) {
        if (array.count() <= 1) {
            return array.isEmpty() ? PhpString.EMPTY : Texts.convert(call, array.resolvedAt(array.firstFrom(0)));
        }
        try (Scratch list = call.heap().scratch()) {
            long listBytes = (long) PIECE_BYTES * array.count();
            if (listBytes > LARGEST_ON_STACK) {
                list.resize(listBytes);
            }
            Value[] pieces = new Value[array.count()];
            long length = 0;
            int count = 0;
            for (int at = array.firstFrom(0); at != PhpArray.NONE; at = array.firstFrom(at + 1)) {
                Value piece = array.valueAt(at);
                if (!(piece instanceof PhpString || piece instanceof PhpInt)) {
                    call.pollInterrupt();
                    piece = call.hold(Texts.convert(call, array.resolvedAt(at)));
                }
                length += piece instanceof PhpInt number ? width(number.value()) : ((PhpString) piece).length();
                pieces[count++] = piece;
            }
            PhpString joined = StringBlocks.product(call.heap(), count - 1L, glue.length(), length);
            write(pieces, glue, joined.bytes());
            return joined;
        }
    }

    private static void write(Value[] pieces, PhpString glue, byte[] target) {
        int at = 0;
        for (int i = 0; i < pieces.length; i++) {
            if (i > 0) {
                glue.copyTo(target, at);
                at += glue.length();
            }
            if (pieces[i] instanceof PhpString string) {
                string.copyTo(target, at);
                at += string.length();
            } else {
                at = writeNumber(((PhpInt) pieces[i]).value(), target, at);
            }
        }
    }

    private static int width(long number) {
        int width = number < 0 ? 2 : 1;
        for (long rest = number / 10; rest != 0; rest /= 10) {
            width++;
        }
        return width;
    }

    /** Returns where the number ends. */
    private static int writeNumber(long number, byte[] target, int start) {
        int end = start + width(number);
        target[start] = (byte) (number < 0 ? '-' : '0');
        int at = end;
        for (long rest = number; rest != 0; rest /= 10) {
            target[--at] = (byte) ('0' + Math.abs(rest % 10));
        }
        return end;
    }
}
