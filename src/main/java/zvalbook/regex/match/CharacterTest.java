package zvalbook.regex.match;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;
import zvalbook.regex.unicode.Utf8Text;

/** A set of characters, made quick to test: a table for those of one byte, and a search for the wider ones. */
public final class CharacterTest {
    static final int FAILED = -1;
    private static final CodePointSet BEYOND_ASCII = CodePointSet.ASCII.complement();

    private final Encoding encoding;
    private final boolean[] narrow = new boolean[256];
    private final @Nullable CodePointSet wide;

    /** The bytes of its characters, if those alone tell where a run of them ends, as they do for {@code [^"]}. */
    private final boolean @Nullable [] runBytes;

    public CharacterTest(CodePointSet set, Encoding encoding) {
        this.encoding = encoding;
        int limit = encoding == Encoding.UTF8 ? 0x80 : 0x100;
        for (int range = 0; range < set.rangeCount() && set.first(range) < limit; range++) {
            Arrays.fill(narrow, set.first(range), Math.min(set.last(range) + 1, limit), true);
        }
        wide = encoding == Encoding.UTF8 && !set.isAscii() ? set : null;
        if (wide == null) {
            runBytes = narrow;
        } else if (set.first(set.rangeCount() - 1) <= 0x80
                && BEYOND_ASCII.minus(set).isEmpty()) {
            runBytes = narrow.clone();
            Arrays.fill(runBytes, 0x80, 0x100, true);
        } else {
            runBytes = null;
        }
    }

    boolean hasWideCharacters() {
        return wide != null;
    }

    /** The position after the character at this one, or {@link #FAILED} if that is not in the set. */
    int step(byte[] text, int at, int end) {
        if (at >= end) {
            return FAILED;
        }
        if (narrow[text[at] & 0xff]) {
            return at + 1;
        }
        return text[at] < 0 && wide != null ? stepWide(text, at, end) : FAILED;
    }

    private int stepWide(byte[] text, int at, int end) {
        return runBytes != null || wide.contains(Utf8Text.codePointAt(text, at, end))
                ? Utf8Text.next(text, at, end)
                : FAILED;
    }

    boolean holdsBefore(byte[] text, int at) {
        if (at == 0) {
            return false;
        }
        return narrow[text[at - 1] & 0xff]
                || (text[at - 1] < 0 && wide != null && stepWide(text, encoding.previous(text, at), at) != FAILED);
    }

    /** The position after so many of its characters, or {@link #FAILED} if there are fewer. */
    int skip(byte[] text, int from, int end, int count) {
        int at = from;
        for (int i = 0; i < count && at != FAILED; i++) {
            at = step(text, at, end);
        }
        return at;
    }

    /** The position after as many of its characters as there are, up to a number. */
    int span(byte[] text, int from, int end, int most) {
        int at = from;
        boolean[] table = runBytes;
        if (table != null && (wide == null || most >= end - from)) {
            int stop = most < end - from ? from + most : end;
            while (at < stop && table[text[at] & 0xff]) {
                at++;
            }
            return at;
        }
        for (int left = most; left > 0; left--) {
            int next = step(text, at, end);
            if (next == FAILED) {
                break;
            }
            at = next;
        }
        return at;
    }
}
