package zvalbook.library.strings;

import zvalbook.heap.PhpString;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Breaking text into lines. */
final class Wrapping {
    private Wrapping() {}

    @Builtin("chunk_split(string $string, int $length = 76, string $separator = \"\\r\\n\"): string")
    static PhpString chunkSplit(Call call, PhpString string, long length, PhpString separator) {
        if (length <= 0) {
            throw call.valueError(2, "must be greater than 0");
        }
        long askedBytes = length > string.length()
                ? StringBlocks.productBytes(1, string.length(), separator.length())
                : StringBlocks.productBytes(
                        (string.length() + length - 1) / length, separator.length(), string.length());
        try (TextBuffer text = TextBuffer.inBlock(call, askedBytes)) {
            int from = 0;
            do {
                int to = from + (int) Math.min(length, string.length() - from);
                text.append(string, from, to).append(separator);
                from = to;
            } while (from < string.length());
            return text.toBlock();
        }
    }

    @Builtin("nl2br(string $string, bool $use_xhtml = true): string")
    static PhpString nl2br(Call call, PhpString string, boolean useXhtml) {
        int breaks = 0;
        for (int at = nextLineEnd(string, 0); at < string.length(); at = nextLineEnd(string, after(string, at))) {
            breaks++;
        }
        if (breaks == 0) {
            return string.retain();
        }
        String tag = useXhtml ? "<br />" : "<br>";
        try (TextBuffer text =
                TextBuffer.inBlock(call, StringBlocks.productBytes(breaks, tag.length(), string.length()))) {
            int copied = 0;
            for (int at = nextLineEnd(string, 0); at < string.length(); at = nextLineEnd(string, after(string, at))) {
                text.append(string, copied, at).append(tag);
                copied = at;
            }
            return text.append(string, copied, string.length()).toBlock();
        }
    }

    private static int nextLineEnd(PhpString string, int from) {
        int at = from;
        while (at < string.length() && string.byteAt(at) != '\r' && string.byteAt(at) != '\n') {
            at++;
        }
        return at;
    }

    /** A carriage return and a line feed end one line, in either order. */
    private static int after(PhpString string, int lineEnd) {
        int partner = string.byteAt(lineEnd) == '\r' ? '\n' : '\r';
        return lineEnd + (Texts.byteOrNul(string, lineEnd + 1) == partner ? 2 : 1);
    }

    @Builtin("wordwrap(string $string, int $width = 75, string $break = \"\\n\", bool $cut_long_words = false): string")
    static PhpString wordwrap(Call call, PhpString string, long width, PhpString lineBreak, boolean cut) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        if (lineBreak.isEmpty()) {
            throw call.valueError(3, "must not be empty");
        }
        if (width == 0 && cut) {
            throw call.valueError(4, "cannot be true when argument #2 ($width) is 0");
        }
        return lineBreak.length() == 1 && !cut
                ? call.heap().newString(overwriteSpaces(string, width, lineBreak.bytes()[0]))
                : insertBreaks(call, string, width, lineBreak, cut);
    }

    private static byte[] overwriteSpaces(PhpString string, long width, byte lineBreak) {
        byte[] text = string.toByteArray();
        int lineStart = 0;
        int lastSpace = 0;
        for (int at = 0; at < text.length; at++) {
            boolean full = at - lineStart >= width;
            if (text[at] == lineBreak) {
                lineStart = at + 1;
                lastSpace = lineStart;
                continue;
            }
            boolean isSpace = text[at] == ' ';
            if (isSpace) {
                lastSpace = at;
            }
            if (full && (isSpace || lineStart != lastSpace)) {
                text[lastSpace] = lineBreak;
                lineStart = lastSpace + 1;
            }
        }
        return text;
    }

    /** The block has room for the breaks that full lines would need, and grows whenever those are used up. */
    private static PhpString insertBreaks(Call call, PhpString string, long width, PhpString lineBreak, boolean cut) {
        int length = string.length();
        long breaksLeft = width > 0 ? length / width + 1 : length;
        long capacity = length + breaksLeft * lineBreak.length() + 1;
        long askedBytes = width > 0
                ? StringBlocks.productBytes(breaksLeft, lineBreak.length(), length)
                : StringBlocks.productBytes(length, lineBreak.length() + 1L, 0);
        Finder breaks = new Finder(call, string, lineBreak);
        int nextBreak = breaks.next(0);
        try (TextBuffer text = TextBuffer.inBlock(call, askedBytes)) {
            int lineStart = 0;
            int lastSpace = 0;
            for (int at = 0; at < length; at++) {
                if (breaksLeft == 0 && width > 0) {
                    capacity += ((length - at + 1) / width + 1) * lineBreak.length() + 1;
                    text.resizeBlock(PhpString.bytesFor(capacity));
                    breaksLeft = (length - at) / width + 1;
                }
                boolean full = at - lineStart >= width;
                if (at == nextBreak && at + lineBreak.length() < length) {
                    text.append(string, lineStart, at).append(lineBreak);
                    breaksLeft--;
                    at += lineBreak.length() - 1;
                    lineStart = at + 1;
                    lastSpace = lineStart;
                    nextBreak = breaks.next(lineStart);
                } else if (string.byteAt(at) == ' ') {
                    if (full) {
                        text.append(string, lineStart, at).append(lineBreak);
                        breaksLeft--;
                        lineStart = at + 1;
                    }
                    lastSpace = at;
                } else if (full && (cut || lineStart < lastSpace)) {
                    boolean atSpace = lineStart < lastSpace;
                    text.append(string, lineStart, atSpace ? lastSpace : at).append(lineBreak);
                    breaksLeft--;
                    lineStart = atSpace ? lastSpace + 1 : at;
                    lastSpace = lineStart;
                }
            }
            return text.append(string, lineStart, length).toExact();
        }
    }
}
