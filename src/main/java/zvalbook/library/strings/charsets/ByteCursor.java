package zvalbook.library.strings.charsets;

import java.util.Arrays;
import zvalbook.heap.PhpString;

/** A place in an encoded text, with the byte order that the text has announced so far. */
public final class ByteCursor {
    final byte[] bytes;
    final int end;
    int at;
    boolean isSwapped;
    private boolean isCutOff;

    public ByteCursor(PhpString text) {
        this(text.bytes(), text.length());
    }

    private ByteCursor(byte[] bytes, int end) {
        this.bytes = bytes;
        this.end = end;
    }

    /** A second cursor at the same place. */
    public ByteCursor fork() {
        ByteCursor fork = new ByteCursor(bytes, end);
        fork.at = at;
        fork.isSwapped = isSwapped;
        return fork;
    }

    /** A cursor on what is left of this text and the next piece of it. */
    public ByteCursor followedBy(byte[] more) {
        byte[] joined = Arrays.copyOfRange(bytes, at, end + more.length);
        System.arraycopy(more, 0, joined, remaining(), more.length);
        ByteCursor next = new ByteCursor(joined, joined.length);
        next.isSwapped = isSwapped;
        return next;
    }

    public int position() {
        return at;
    }

    public void moveTo(int position) {
        at = position;
        isCutOff = false;
    }

    public int remaining() {
        return end - at;
    }

    /** The byte that lies so far ahead, or -1 past the end. */
    public int peek(int ahead) {
        return ahead < end - at ? bytes[at + ahead] & 0xff : -1;
    }

    public int take() {
        return bytes[at++] & 0xff;
    }

    /** Whether a codec has found the text to end inside a character. */
    public boolean isCutOff() {
        return isCutOff;
    }

    int cutOff() {
        isCutOff = true;
        return CharacterCodec.MALFORMED;
    }

    int takeIncomplete() {
        at = end;
        return cutOff();
    }
}
