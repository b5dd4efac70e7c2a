package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Finder;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Searching in characters. mbstring brings both strings into UTF-8, and then searches their bytes. */
final class CharacterSearch {
    private static final String PART_SIGNATURE =
            "(string $haystack, string $needle, bool $before_needle = false, " + Multibyte.ENCODING + "string|false";

    private static final int OUTSIDE = -1;

    private CharacterSearch() {}

    @Builtin("mb_strpos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value strpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return find(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), false);
    }

    @Builtin("mb_strrpos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value strrpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return find(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), true);
    }

    @Builtin("mb_stripos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value stripos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return findFolded(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), false);
    }

    @Builtin("mb_strripos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value strripos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return findFolded(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), true);
    }

    @Builtin("mb_strstr" + PART_SIGNATURE)
    static Value strstr(Call call, PhpString haystack, PhpString needle, boolean before, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        return partAt(call, haystack, find(call, haystack, needle, 0, chosen, false), before, chosen);
    }

    @Builtin("mb_strrchr" + PART_SIGNATURE)
    static Value strrchr(
            Call call, PhpString haystack, PhpString needle, boolean before, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        return partAt(call, haystack, find(call, haystack, needle, 0, chosen, true), before, chosen);
    }

    @Builtin("mb_stristr" + PART_SIGNATURE)
    static Value stristr(
            Call call, PhpString haystack, PhpString needle, boolean before, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        return partAt(call, haystack, findFolded(call, haystack, needle, 0, chosen, false), before, chosen);
    }

    @Builtin("mb_strrichr" + PART_SIGNATURE)
    static Value strrichr(
            Call call, PhpString haystack, PhpString needle, boolean before, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        return partAt(call, haystack, findFolded(call, haystack, needle, 0, chosen, true), before, chosen);
    }

    private static Value partAt(Call call, PhpString haystack, Value found, boolean before, TextEncoding encoding) {
        if (!(found instanceof PhpInt position)) {
            return Tag.FALSE;
        }
        return before
                ? Multibyte.part(call, haystack, 0, position.value(), encoding)
                : Multibyte.part(call, haystack, (int) position.value(), Long.MAX_VALUE, encoding);
    }

    private static Value findFolded(
            Call call, PhpString haystack, PhpString needle, long offset, TextEncoding encoding, boolean last) {
        try (ValueScope scope = call.scope()) {
            PhpString text = scope.hold(CaseConversion.folded(call, haystack, encoding));
            return findInUtf8(call, text, scope.hold(CaseConversion.folded(call, needle, encoding)), offset, last);
        }
    }

    private static Value find(
            Call call, PhpString haystack, PhpString needle, long offset, TextEncoding encoding, boolean last) {
        if (encoding.isUtf8()) {
            return findInUtf8(call, haystack, needle, offset, last);
        }
        try (ValueScope scope = call.scope()) {
            PhpString text = scope.hold(converted(call, haystack, encoding));
            return findInUtf8(call, text, scope.hold(converted(call, needle, encoding)), offset, last);
        }
    }

    private static Value findInUtf8(Call call, PhpString text, PhpString wanted, long offset, boolean last) {
        int start = offset < 0 ? back(text, offset) : forward(text, 0, offset);
        if (start == OUTSIDE) {
            throw call.valueError(3, "must be contained in argument #1 ($haystack)");
        }
        if (start > text.length()) {
            // The last character is incomplete, and PHP would search past the end of the text.
            return Tag.FALSE;
        }
        Finder finder = new Finder(call, text, wanted);
        int found;
        if (!last) {
            found = finder.next(start);
        } else if (offset >= 0) {
            found = finder.previous(start, Integer.MAX_VALUE);
        } else {
            int end = forward(text, start, Utf8.countStarts(wanted, wanted.length()));
            found = finder.previous(0, (end == OUTSIDE ? text.length() : end) - wanted.length());
        }
        return found == Finder.NOT_FOUND ? Tag.FALSE : PhpInt.of(Utf8.countStarts(text, found));
    }

    /** Trusts what each first byte promises, and so may pass the end of a text whose last character is cut. */
    private static int forward(PhpString text, int from, long characters) {
        int at = from;
        for (long left = characters; left > 0; left--) {
            if (at >= text.length()) {
                return OUTSIDE;
            }
            at += Utf8.announcedLength(text.byteAt(at));
        }
        return at;
    }

    private static int back(PhpString text, long offset) {
        int at = text.length();
        for (long left = offset; left < 0; left += Utf8.isContinuation(text.byteAt(--at)) ? 0 : 1) {
            if (at == 0) {
                return OUTSIDE;
            }
        }
        return at;
    }

    @Builtin("mb_substr_count(string $haystack, string $needle, " + Multibyte.ENCODING + "int")
    static long substrCount(Call call, PhpString haystack, PhpString needle, @Nullable PhpString encoding) {
        if (needle.isEmpty()) {
            throw call.valueError(2, "must not be empty");
        }
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        PhpString text = checked(call, haystack, chosen);
        PhpString wanted = checked(call, needle, chosen);
        // A byte order mark alone is no character.
        if (wanted.isEmpty()) {
            throw call.valueError(2, "must not be empty");
        }
        return new Finder(call, text, wanted).count(0, text.length());
    }

    /** Only UTF-8 that is known to be valid is spared the conversion. */
    private static PhpString checked(Call call, PhpString string, TextEncoding encoding) {
        if (encoding.isUtf8() && string.isKnownUtf8()) {
            return string;
        }
        PhpString copy = call.hold(converted(call, string, encoding));
        if (encoding.isUtf8() && Utf8.isValid(string.bytes(), 0, string.length())) {
            string.markUtf8();
        }
        return copy;
    }

    /** An owned copy in UTF-8. */
    private static PhpString converted(Call call, PhpString string, TextEncoding encoding) {
        try (CharacterWriter writer =
                new CharacterWriter(call, TextEncoding.UTF_8, string.length(), SubstitutePolicy.FOR_SEARCHING)) {
            writer.copy(new CharacterReader(call, string, encoding), 0, string.length());
            return writer.finish();
        }
    }
}
