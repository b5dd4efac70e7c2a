package zvalbook.library.strings;

import zvalbook.heap.PhpString;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Escaping with backslashes. */
public final class Slashes {
    private static final String CONTROL_NAMES = "abtnvfr";
    private static final int FIRST_NAMED_CONTROL = 7;

    /** addslashes() gives back spare room only when there is more than this. */
    private static final int TOLERATED_SLACK = 16;

    private static final int SCANNED_AT_ONCE = 16;

    private static final ByteSet META = ByteSet.of(PhpString.permanent(".\\+*?[^$()]"));

    private Slashes() {}

    @Builtin("addslashes(string $string): string")
    public static PhpString addslashes(Call call, PhpString string) {
        int first = 0;
        while (first < string.length() && !needsSlash(string.byteAt(first))) {
            first++;
        }
        if (first == string.length()) {
            return string.isEmpty() ? PhpString.EMPTY : string.retain();
        }
        int untouched = scanStop(first, string.length());
        try (TextBuffer text =
                TextBuffer.inBlock(call, StringBlocks.productBytes(2, string.length() - untouched, untouched))) {
            text.append(string, 0, first);
            for (int i = first; i < string.length(); i++) {
                int c = string.byteAt(i);
                if (needsSlash(c)) {
                    text.append('\\');
                }
                text.append(c == 0 ? '0' : c);
            }
            boolean tooRoomy = 2L * string.length() - untouched - text.length() > TOLERATED_SLACK;
            return tooRoomy ? text.toExact() : text.toBlock();
        }
    }

    private static boolean needsSlash(int c) {
        return c == 0 || c == '\'' || c == '"' || c == '\\';
    }

    /** Where the search for the first byte to escape stops: it takes whole groups of bytes first, and then the rest singly. */
    private static int scanStop(int found, int length) {
        int groupStart = found - found % SCANNED_AT_ONCE;
        return groupStart + SCANNED_AT_ONCE <= length ? groupStart : found;
    }

    @Builtin("stripslashes(string $string): string")
    static PhpString stripslashes(Call call, PhpString string) {
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(string.length()))) {
            for (int i = 0; i < string.length(); i++) {
                if (string.byteAt(i) != '\\') {
                    text.append(string.byteAt(i));
                } else if (++i < string.length()) {
                    text.append(string.byteAt(i) == '0' ? 0 : string.byteAt(i));
                }
            }
            return text.toBlock();
        }
    }

    @Builtin("addcslashes(string $string, string $characters): string")
    static PhpString addcslashes(Call call, PhpString string, PhpString characters) {
        if (string.isEmpty() || characters.isEmpty()) {
            return string.isEmpty() ? PhpString.EMPTY : string.retain();
        }
        ByteSet escaped = ByteSet.withRanges(call, characters);
        try (TextBuffer text = TextBuffer.inBlock(call, StringBlocks.productBytes(4, string.length(), 0))) {
            for (int i = 0; i < string.length(); i++) {
                int c = string.byteAt(i);
                if (!escaped.contains(c)) {
                    text.append(c);
                } else if (c >= ' ' && c <= '~') {
                    text.append('\\').append(c);
                } else if (c >= FIRST_NAMED_CONTROL && c <= '\r') {
                    text.append('\\').append(CONTROL_NAMES.charAt(c - FIRST_NAMED_CONTROL));
                } else {
                    text.append('\\')
                            .append('0' + (c >> 6))
                            .append('0' + ((c >> 3) & 7))
                            .append('0' + (c & 7));
                }
            }
            return text.length() < 4L * string.length() ? text.toExact() : text.toBlock();
        }
    }

    @Builtin("stripcslashes(string $string): string")
    static PhpString stripcslashes(Call call, PhpString string) {
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(string.length()))) {
            int at = 0;
            while (at < string.length()) {
                int c = string.byteAt(at++);
                if (c != '\\' || at == string.length()) {
                    text.append(c);
                    continue;
                }
                c = string.byteAt(at);
                int base = c == 'x' ? 16 : 8;
                int start = c == 'x' ? at + 1 : at;
                int end = start;
                int code = 0;
                while (end < Math.min(at + 3, string.length()) && Ascii.digitValue(string.byteAt(end), base) >= 0) {
                    code = code * base + Ascii.digitValue(string.byteAt(end++), base);
                }
                if (end > start) {
                    text.append(code);
                    at = end;
                } else {
                    int named = CONTROL_NAMES.indexOf(c);
                    text.append(named < 0 ? c : FIRST_NAMED_CONTROL + named);
                    at++;
                }
            }
            return text.toBlock();
        }
    }

    @Builtin("quotemeta(string $string): string")
    static PhpString quotemeta(Call call, PhpString string) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        try (TextBuffer text = TextBuffer.inBlock(call, StringBlocks.productBytes(2, string.length(), 0))) {
            for (int i = 0; i < string.length(); i++) {
                if (META.contains(string.byteAt(i))) {
                    text.append('\\');
                }
                text.append(string.byteAt(i));
            }
            return text.toExact();
        }
    }
}
