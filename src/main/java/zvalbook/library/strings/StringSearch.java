package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** Looking for strings and bytes in a string. */
public final class StringSearch {
    private static final String OUTSIDE = "must be contained in argument #1 ($haystack)";

    private StringSearch() {}

    @Builtin("str_contains(string $haystack, string $needle): bool")
    static boolean strContains(Call call, PhpString haystack, PhpString needle) {
        return new Finder(call, haystack, needle).next(0) != Finder.NOT_FOUND;
    }

    @Pure
    @Builtin("str_starts_with(string $haystack, string $needle): bool")
    static boolean strStartsWith(PhpString haystack, PhpString needle) {
        return haystack.hasAt(0, needle);
    }

    @Pure
    @Builtin("str_ends_with(string $haystack, string $needle): bool")
    static boolean strEndsWith(PhpString haystack, PhpString needle) {
        return haystack.hasAt(haystack.length() - needle.length(), needle);
    }

    @Builtin("strpos(string $haystack, string $needle, int $offset = 0): int|false")
    static Value strpos(Call call, PhpString haystack, PhpString needle, long offset) {
        return orFalse(new Finder(call, haystack, needle).next(position(call, haystack.length(), offset)));
    }

    @Builtin("stripos(string $haystack, string $needle, int $offset = 0): int|false")
    static Value stripos(Call call, PhpString haystack, PhpString needle, long offset) {
        return orFalse(new Finder(call, haystack, needle, true).next(position(call, haystack.length(), offset)));
    }

    @Builtin("strrpos(string $haystack, string $needle, int $offset = 0): int|false")
    static Value strrpos(Call call, PhpString haystack, PhpString needle, long offset) {
        return last(new Finder(call, haystack, needle), position(call, haystack.length(), offset), offset < 0);
    }

    @Builtin("strripos(string $haystack, string $needle, int $offset = 0): int|false")
    static Value strripos(Call call, PhpString haystack, PhpString needle, long offset) {
        int position = position(call, haystack.length(), offset);
        if (needle.length() != 1) {
            Scratch lowered = Casing.loweredCopy(call.heap(), haystack);
            Casing.loweredCopy(call.heap(), needle).close();
            lowered.close();
        }
        return last(new Finder(call, haystack, needle, true), position, offset < 0);
    }

    /** A negative offset is the latest place at which a match may start, and any other the earliest. */
    private static Value last(Finder finder, int position, boolean isLatest) {
        return orFalse(isLatest ? finder.previous(0, position) : finder.previous(position, Integer.MAX_VALUE));
    }

    /** The position that the third argument names, which must lie in the haystack. */
    private static int position(Call call, int length, long offset) {
        if (offset > length || offset < -length) {
            throw call.valueError(3, OUTSIDE);
        }
        return (int) (offset < 0 ? length + offset : offset);
    }

    private static Value orFalse(int position) {
        return position == Finder.NOT_FOUND ? Tag.FALSE : PhpInt.of(position);
    }

    @Builtin(
            value = "strstr(string $haystack, string $needle, bool $before_needle = false): string|false",
            aliases = "strchr")
    static Value strstr(Call call, PhpString haystack, PhpString needle, boolean beforeNeedle) {
        return side(call.heap(), haystack, new Finder(call, haystack, needle).next(0), beforeNeedle);
    }

    @Builtin("stristr(string $haystack, string $needle, bool $before_needle = false): string|false")
    static Value stristr(Call call, PhpString haystack, PhpString needle, boolean beforeNeedle) {
        return side(call.heap(), haystack, new Finder(call, haystack, needle, true).next(0), beforeNeedle);
    }

    @Builtin("strrchr(string $haystack, string $needle, bool $before_needle = false): string|false")
    static Value strrchr(Call call, PhpString haystack, PhpString needle, boolean beforeNeedle) {
        PhpString first = PhpString.ofByte(needle.isEmpty() ? 0 : needle.byteAt(0));
        return side(
                call.heap(), haystack, new Finder(call, haystack, first).previous(0, Integer.MAX_VALUE), beforeNeedle);
    }

    @Builtin("strpbrk(string $string, string $characters): string|false")
    static Value strpbrk(Call call, PhpString string, PhpString characters) {
        if (characters.isEmpty()) {
            throw call.valueError(2, "must be a non-empty string");
        }
        int found = skip(string, 0, string.length(), ByteSet.of(characters), false);
        return side(call.heap(), string, found == string.length() ? Finder.NOT_FOUND : found, false);
    }

    private static Value side(Heap heap, PhpString string, int position, boolean before) {
        if (position == Finder.NOT_FOUND) {
            return Tag.FALSE;
        }
        return StringBlocks.copy(heap, string, before ? 0 : position, before ? position : string.length());
    }

    @Builtin("substr_count(string $haystack, string $needle, int $offset = 0, ?int $length = null): int")
    static long substrCount(Call call, PhpString haystack, PhpString needle, long offset, @Nullable Long length) {
        if (needle.isEmpty()) {
            throw call.valueError(2, "must not be empty");
        }
        int from = position(call, haystack.length(), offset);
        int rest = haystack.length() - from;
        if (length != null && (length > rest || length < -rest)) {
            throw call.valueError(4, OUTSIDE);
        }
        return new Finder(call, haystack, needle).count(from, Substrings.end(haystack.length(), from, length));
    }

    @Builtin("strspn(string $string, string $characters, int $offset = 0, ?int $length = null): int")
    static long strspn(PhpString string, PhpString characters, long offset, @Nullable Long length) {
        int from = Substrings.start(string.length(), offset);
        return (long) skip(string, from, Substrings.end(string.length(), from, length), ByteSet.of(characters), true)
                - from;
    }

    @Builtin("strcspn(string $string, string $characters, int $offset = 0, ?int $length = null): int")
    static long strcspn(PhpString string, PhpString characters, long offset, @Nullable Long length) {
        int from = Substrings.start(string.length(), offset);
        return (long) skip(string, from, Substrings.end(string.length(), from, length), ByteSet.of(characters), false)
                - from;
    }

    /** The end of the run of bytes that are all in a set, or all outside it. */
    public static int skip(PhpString string, int from, int to, ByteSet set, boolean members) {
        int at = from;
        while (at < to && set.contains(string.byteAt(at)) == members) {
            at++;
        }
        return at;
    }
}
