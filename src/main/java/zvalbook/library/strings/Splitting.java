package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** From strings to arrays of their parts. */
final class Splitting {
    /** With a negative limit, explode() first lists where the parts start, and makes room for this many at a time. */
    private static final int POSITIONS_AT_ONCE = 64;

    private Splitting() {}

    @Builtin("explode(string $separator, string $string, int $limit = PHP_INT_MAX): array")
    static PhpArray explode(Call call, PhpString separator, PhpString string, long limit) {
        if (separator.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        Heap heap = call.heap();
        Finder finder = new Finder(call, string, separator);
        PhpArray parts = heap.newArray(0);
        if (limit < 0) {
            addAllButLast(heap, parts, string, finder, separator.length(), limit);
            return parts;
        }
        int from = 0;
        for (int to = finder.next(0); to != Finder.NOT_FOUND && parts.count() + 1 < limit; to = finder.next(from)) {
            parts.pushRaw(heap.string(string.bytes(), from, to), 0);
            from = to + separator.length();
        }
        if (from > 0 && call.has(Behaviour.LAST_EXPLODED_PART_IS_COPIED)) {
            parts.append(heap.newString(string.bytes(), from, string.length()));
        } else {
            parts.append(string.isEmpty() ? PhpString.EMPTY : StringBlocks.slice(heap, string, from, string.length()));
        }
        return parts;
    }

    private static void addAllButLast(
            Heap heap, PhpArray parts, PhpString string, Finder finder, int separatorLength, long limit) {
        int separators = finder.count(0, string.length());
        try (Scratch positions = heap.scratch()) {
            for (long listed = 0; separators > 0 && listed <= separators; listed += POSITIONS_AT_ONCE) {
                positions.resize((listed + POSITIONS_AT_ONCE) * Long.BYTES);
            }
            int from = 0;
            for (long left = separators + 1 + limit; left > 0; left--) {
                int to = finder.next(from);
                parts.append(StringBlocks.copy(heap, string, from, to));
                from = to + separatorLength;
            }
        }
    }

    @Builtin("str_split(string $string, int $length = 1): array")
    static PhpArray strSplit(Call call, PhpString string, long length) {
        if (length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        if (string.isEmpty()) {
            return PhpArray.EMPTY;
        }
        Heap heap = call.heap();
        int step = (int) Math.min(length, string.length());
        PhpArray parts = heap.newArray((string.length() - 1) / step + 1);
        for (long from = 0; from < string.length(); from += step) {
            call.pollInterrupt();
            parts.append(StringBlocks.copy(heap, string, (int) from, (int) Math.min(from + step, string.length())));
        }
        return parts;
    }

    @Builtin("str_word_count(string $string, int $format = 0, ?string $characters = null): array|int")
    static Value strWordCount(Call call, PhpString string, long format, @Nullable PhpString characters) {
        if (format < 0 || format > 2) {
            throw call.valueError(2, "must be a valid format value");
        }
        ByteSet extra = ByteSet.withRanges(call, characters == null || string.isEmpty() ? PhpString.EMPTY : characters);
        PhpArray words = format == 0 ? null : call.heap().newArray(0);
        long count = 0;
        int at = 0;
        int end = string.length();
        if (end > 0 && isJoiner(string.byteAt(0)) && !extra.contains(string.byteAt(0))) {
            at++;
        }
        if (end > 0 && string.byteAt(end - 1) == '-' && !extra.contains('-')) {
            end--;
        }
        for (; at < end; at++) {
            call.pollInterrupt();
            int from = at;
            while (at < end && isInWord(string.byteAt(at), extra)) {
                at++;
            }
            if (at > from) {
                if (words != null) {
                    words.put(format == 1 ? count : from, StringBlocks.copy(call.heap(), string, from, at));
                }
                count++;
            }
        }
        return words == null ? PhpInt.of(count) : words;
    }

    private static boolean isJoiner(int c) {
        return c == '\'' || c == '-';
    }

    private static boolean isInWord(int c, ByteSet extra) {
        return Ascii.isLetter(c) || isJoiner(c) || extra.contains(c);
    }

    @Builtin("count_chars(string $string, int $mode = 0): array|string")
    static Value countChars(Call call, PhpString string, long mode) {
        if (mode < 0 || mode > 4) {
            throw call.valueError(2, "must be between 0 and 4 (inclusive)");
        }
        int[] counts = new int[256];
        for (int i = 0; i < string.length(); i++) {
            counts[string.byteAt(i)]++;
        }
        TextBuffer chosen = new TextBuffer(call);
        for (int c = 0; c < counts.length; c++) {
            if (mode == 0 || (counts[c] > 0) == (mode % 2 == 1)) {
                chosen.append(c);
            }
        }
        if (mode >= 3) {
            return chosen.toExact();
        }
        PhpArray table = call.heap().newArray(0);
        for (int i = 0; i < chosen.length(); i++) {
            int c = chosen.bytes()[i] & 0xff;
            table.put(c, PhpInt.of(counts[c]));
        }
        return table;
    }
}
