package zvalbook.inspect.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;
import zvalbook.heap.PhpString;

/** A string as it was at a checkpoint, since the next cell may write to it: its first bytes, and checksums of the rest. */
final class TextCopy {
    static final int STRETCH = 1024;

    /** Of each part of a {@link TextDifference}. */
    private static final int EXCERPT = 64;

    private static final int LONGEST_CHARACTER = 4;

    private final int length;
    private final byte[] head;
    private final int[] checksums;

    TextCopy(PhpString string, int maxBytes) {
        length = string.length();
        head = Arrays.copyOf(string.bytes(), Math.min(length, maxBytes));
        checksums = new int[(length - head.length - 1 + STRETCH) / STRETCH];
        Arrays.setAll(checksums, stretch -> checksum(string.bytes(), stretch));
    }

    int keptBytes() {
        return head.length;
    }

    /** Nothing if the text is the same, or if it has too little in common with this one to be an edit of it. */
    Optional<TextDifference> differenceTo(PhpString string, boolean sameBlock) {
        byte[] now = string.bytes();
        int mismatch = Arrays.mismatch(head, 0, head.length, now, 0, Math.min(string.length(), head.length));
        for (int stretch = 0; mismatch < 0 && stretch < checksums.length; stretch++) {
            if (endOf(stretch) > string.length() || checksum(now, stretch) != checksums[stretch]) {
                return Optional.of(new TextDifference.Within(startOf(stretch), endOf(stretch) - 1));
            }
        }
        if (mismatch < 0) {
            TextDifference.Side ended = new TextDifference.Side("", "", false);
            return string.length() == length
                    ? Optional.empty()
                    : Optional.of(new TextDifference.Exact(
                            length, leadOf(now, length), ended, sideOf(now, string.length(), length, 0)));
        }
        int offset = mismatch;
        while (offset > 0 && mismatch - offset < LONGEST_CHARACTER && continuesCharacter(head, offset)) {
            offset--;
        }
        int tail = commonTail(string, offset);
        boolean related =
                sameBlock || offset >= EXCERPT / 4 || (offset + tail) * 2L > Math.min(length, string.length());
        return related
                ? Optional.of(new TextDifference.Exact(
                        offset,
                        leadOf(head, offset),
                        sideOf(head, length, offset, tail),
                        sideOf(now, string.length(), offset, tail)))
                : Optional.empty();
    }

    /** How many bytes at the end are the same. Where the old end was not kept, it looks as far as an excerpt shows. */
    private int commonTail(PhpString string, int offset) {
        int shift = string.length() - length;
        if (head.length < length && shift != 0) {
            return 0;
        }
        int end = head.length < length ? Math.min(head.length, offset + EXCERPT) : length;
        while (Math.min(end, end + shift) > offset && head[end - 1] == string.bytes()[end + shift - 1]) {
            end--;
        }
        for (int i = 1; i < LONGEST_CHARACTER && end < head.length && continuesCharacter(head, end); i++) {
            end++;
        }
        return length - end;
    }

    private static TextDifference.Side sideOf(byte[] bytes, int length, int offset, int tail) {
        int known = Math.min(length, bytes.length);
        int changedEnd = Math.min(known, offset + Math.min(length - tail - offset, EXCERPT));
        int end = changedEnd < length - tail ? changedEnd : changedEnd + Math.min(known - changedEnd, EXCERPT);
        return new TextDifference.Side(text(bytes, offset, changedEnd), text(bytes, changedEnd, end), end < length);
    }

    private static String leadOf(byte[] bytes, int offset) {
        int from = Math.max(0, offset - EXCERPT);
        for (int i = 1; i < LONGEST_CHARACTER && from > 0 && continuesCharacter(bytes, from); i++) {
            from++;
        }
        return text(bytes, from, offset);
    }

    /** In UTF-8. */
    private static boolean continuesCharacter(byte[] bytes, int at) {
        return (bytes[at] & 0xC0) == 0x80;
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, ISO_8859_1);
    }

    private int checksum(byte[] bytes, int stretch) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, startOf(stretch), endOf(stretch) - startOf(stretch));
        return (int) checksum.getValue();
    }

    private int startOf(int stretch) {
        return head.length + stretch * STRETCH;
    }

    private int endOf(int stretch) {
        return startOf(stretch) + Math.min(STRETCH, length - startOf(stretch));
    }
}
