package zvalbook.library.strings;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Breaking text into lines. */
final class Wrapping {
    private Wrapping() {}

    @Builtin("chunk_split(string $string, int $length = 76, string $separator = \"\\r\\n\"): string")
    static PhpString chunkSplit(Call call, PhpString string, long length, PhpString separator) {
        if (length <= 0) {
            throw call.valueError(2, "must be greater than 0");
        }
        TextBuffer text = new TextBuffer(call.heap());
        if (length > string.length()) {
            text.append(string).append(separator);
            return text.toBlockOf(Blocks.productBytes(1, string.length(), separator.length()));
        }
        long askedBytes =
                Blocks.productBytes((string.length() + length - 1) / length, separator.length(), string.length());
        Blocks.requireRoom(call.heap(), askedBytes - PhpString.bytesFor(0));
        for (long from = 0; from < string.length(); from += length) {
            text.append(string, (int) from, (int) Math.min(from + length, string.length()))
                    .append(separator);
        }
        return text.toBlockOf(askedBytes);
    }

    @Builtin("nl2br(string $string, bool $use_xhtml = true): string")
    static PhpString nl2br(Heap heap, PhpString string, boolean useXhtml) {
        String tag = useXhtml ? "<br />" : "<br>";
        TextBuffer text = new TextBuffer(heap);
        int breaks = 0;
        for (int at = 0; at < string.length(); at++) {
            int c = string.byteAt(at);
            if (c == '\r' || c == '\n') {
                breaks++;
                text.append(tag);
                if (at + 1 < string.length() && string.byteAt(at + 1) == (c == '\r' ? '\n' : '\r')) {
                    text.append(c);
                    at++;
                }
            }
            text.append(string.byteAt(at));
        }
        return breaks == 0
                ? string.retain()
                : text.toBlockOf(Blocks.productBytes(breaks, tag.length(), string.length()));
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
                : insertBreaks(call.heap(), string, width, lineBreak, cut);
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

    private static PhpString insertBreaks(Heap heap, PhpString string, long width, PhpString lineBreak, boolean cut) {
        Finder breaks = new Finder(string, lineBreak);
        TextBuffer text = new TextBuffer(heap);
        int lineStart = 0;
        int lastSpace = 0;
        for (int at = 0; at < string.length(); at++) {
            boolean full = at - lineStart >= width;
            if (at + lineBreak.length() < string.length() && breaks.matchesAt(at)) {
                text.append(string, lineStart, at).append(lineBreak);
                at += lineBreak.length() - 1;
                lineStart = at + 1;
                lastSpace = lineStart;
            } else if (string.byteAt(at) == ' ') {
                if (full) {
                    text.append(string, lineStart, at).append(lineBreak);
                    lineStart = at + 1;
                }
                lastSpace = at;
            } else if (full && (cut || lineStart < lastSpace)) {
                boolean atSpace = lineStart < lastSpace;
                text.append(string, lineStart, atSpace ? lastSpace : at).append(lineBreak);
                lineStart = atSpace ? lastSpace + 1 : at;
                lastSpace = lineStart;
            }
        }
        long expectedBreaks = width > 0 ? string.length() / width + 1 : string.length();
        return text.append(string, lineStart, string.length())
                .toTrimmedFrom(Blocks.productBytes(expectedBreaks, lineBreak.length(), string.length()));
    }
}
