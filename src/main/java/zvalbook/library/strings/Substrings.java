package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.StringBlocks;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** Measuring strings, and taking bytes and parts out of them. */
public final class Substrings {
    private static final String WHITE_SPACE = "\" \\n\\r\\t\\v\\x00\"";

    private Substrings() {}

    @Pure
    @Builtin("strlen(string $string): int")
    static long strlen(PhpString string) {
        return string.length();
    }

    @Builtin("ord(string $character): int")
    static long ord(Call call, PhpString character) {
        if (character.isEmpty()) {
            call.report(LibraryMessages.ordOfEmptyString());
            return 0;
        }
        if (character.length() > 1) {
            call.report(LibraryMessages.ordOfLongString());
        }
        return firstByte(character);
    }

    @Pure(of = "ord", when = "isOneByte")
    static long firstByte(PhpString text) {
        return text.byteAt(0);
    }

    static boolean isOneByte(PhpString text) {
        return text.length() == 1;
    }

    @Builtin("chr(int $codepoint): string")
    static PhpString chr(Call call, long codepoint) {
        if (!isByte(codepoint)) {
            call.report(LibraryMessages.chrOutOfRange());
        }
        return ofByte(codepoint);
    }

    @Pure(of = "chr", when = "isByte")
    static PhpString ofByte(long codepoint) {
        return PhpString.ofByte((int) codepoint);
    }

    static boolean isByte(long codepoint) {
        return codepoint >= 0 && codepoint <= 255;
    }

    @Builtin("substr(string $string, int $offset, ?int $length = null): string")
    static Value substr(Call call, PhpString string, long offset, @Nullable Long length) {
        Heap heap = call.heap();
        if (call.has(Behaviour.SUBSTR_CAN_FAIL)) {
            long room = string.length() - Math.max(offset, 0);
            if (room < 0 || (length != null && length < -room)) {
                return Tag.FALSE;
            }
            if (length == null && call.argumentCount() > 2) {
                return PhpString.EMPTY;
            }
        }
        if (offset > string.length()) {
            return PhpString.EMPTY;
        }
        int from = start(string.length(), offset);
        int to = end(string.length(), from, length);
        if (to - from == 1 && call.has(Behaviour.SUBSTR_INTERNS_EVERY_BYTE)) {
            return PhpString.ofByte(string.byteAt(from));
        }
        return StringBlocks.slice(heap, string, from, to);
    }

    /** Where an offset points, counted from the end if it is negative, and kept inside the string. */
    public static int start(int size, long offset) {
        return (int) (offset < 0 ? Math.max(size + offset, 0) : Math.min(offset, size));
    }

    /** Where a part ends: after a length, or that far before the end if it is negative, or at the end if it is null. */
    public static int end(int size, int start, @Nullable Long length) {
        if (length == null) {
            return size;
        }
        return (int) (length < 0 ? Math.max(size + length, start) : start + Math.min(length, size - start));
    }

    @Builtin("trim(string $string, string $characters = " + WHITE_SPACE + "): string")
    static PhpString trim(Call call, PhpString string, PhpString characters) {
        return strip(call, string, characters, true, true);
    }

    @Builtin("ltrim(string $string, string $characters = " + WHITE_SPACE + "): string")
    static PhpString ltrim(Call call, PhpString string, PhpString characters) {
        return strip(call, string, characters, true, false);
    }

    @Builtin(value = "rtrim(string $string, string $characters = " + WHITE_SPACE + "): string", aliases = "chop")
    static PhpString rtrim(Call call, PhpString string, PhpString characters) {
        return strip(call, string, characters, false, true);
    }

    private static PhpString strip(Call call, PhpString string, PhpString characters, boolean left, boolean right) {
        ByteSet unwanted = ByteSet.withRanges(call, characters);
        int from = 0;
        int to = string.length();
        while (left && from < to && unwanted.contains(string.byteAt(from))) {
            from++;
        }
        while (right && from < to && unwanted.contains(string.byteAt(to - 1))) {
            to--;
        }
        if (to - from == string.length()) {
            return string.retain();
        }
        return from == to ? PhpString.EMPTY : StringBlocks.copy(call.heap(), string, from, to);
    }
}
