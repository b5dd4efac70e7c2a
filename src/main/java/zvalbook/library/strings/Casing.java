package zvalbook.library.strings;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Changing the case of ASCII letters. */
public final class Casing {
    private Casing() {}

    @Builtin("strtolower(string $string): string")
    public static PhpString strtolower(Heap heap, PhpString string) {
        return flip(heap, string, 'A', string.length());
    }

    @Builtin("strtoupper(string $string): string")
    public static PhpString strtoupper(Heap heap, PhpString string) {
        return flip(heap, string, 'a', string.length());
    }

    /** Counts the copy that {@code zend_string_tolower} makes, which it does only of a string with a capital. */
    static Scratch loweredCopy(Heap heap, PhpString string) {
        boolean hasCapital = !CharacterTypes.all(string, c -> !Ascii.isUpper(c));
        return hasCapital ? heap.scratch(PhpString.bytesFor(string.length())) : heap.scratch();
    }

    @Builtin("lcfirst(string $string): string")
    static PhpString lcfirst(Heap heap, PhpString string) {
        if (!string.isEmpty() && string.bytes()[0] < 0) {
            // The engine compares a signed byte with an unsigned one, and so takes any byte above 127 for changed.
            return heap.newString(string.toByteArray());
        }
        return string.isEmpty() ? PhpString.EMPTY : flip(heap, string, 'A', 1);
    }

    @Builtin("ucfirst(string $string): string")
    static PhpString ucfirst(Heap heap, PhpString string) {
        return string.isEmpty() ? PhpString.EMPTY : flip(heap, string, 'a', 1);
    }

    /** Changes the case of one alphabet among the leading bytes. If there is nothing to change, shares the string. */
    private static PhpString flip(Heap heap, PhpString string, char firstLetter, int end) {
        byte[] source = string.bytes();
        byte[] changed = null;
        for (int i = 0; i < end; i++) {
            if (source[i] >= firstLetter && source[i] <= firstLetter + ('z' - 'a')) {
                if (changed == null) {
                    changed = new byte[string.length()];
                    string.copyTo(changed, 0);
                }
                changed[i] = (byte) (source[i] ^ ('a' - 'A'));
            }
        }
        return changed == null ? string.retain() : heap.newString(changed);
    }

    @Builtin("ucwords(string $string, string $separators = \" \\t\\r\\n\\f\\v\"): string")
    static PhpString ucwords(Call call, PhpString string, PhpString separators) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        ByteSet boundaries = ByteSet.withRanges(call, separators);
        byte[] text = string.toByteArray();
        for (int i = 0; i < text.length; i++) {
            if (i == 0 || boundaries.contains(text[i - 1] & 0xff)) {
                text[i] = (byte) Ascii.toUpper(text[i]);
            }
        }
        return call.heap().newString(text);
    }
}
