package zvalbook.library.strings.charsets;

/** Reads and writes the characters of one encoding, one at a time. */
public interface CharacterCodec {
    /** Stands for bytes that are no character. */
    int MALFORMED = -1;

    /** No character takes more bytes than this. */
    int LONGEST = 16;

    /**
     * Passes at least one byte, and returns a code point or {@link #MALFORMED}. UCS-4 gives any other 32 bits as they are. The
     * cursor notes a character that the end of the text {@linkplain ByteCursor#isCutOff cuts off}.
     */
    int decode(ByteCursor input);

    /** Writes a character to the start of an array, and returns its length, or 0 if the encoding lacks it. */
    int encode(int code, byte[] target);

    /** The bytes of the shortest character. */
    default int unitBytes() {
        return 1;
    }

    /** Whether all characters are equally long. */
    boolean isFixedWidth();

    /** The length of a character by its first byte, or 0 in an encoding where that byte does not tell. */
    default int announcedLength(int first) {
        return 0;
    }

    /** Passes a byte order mark, if the encoding heeds them and one is next. */
    default boolean skipMark(ByteCursor input) {
        return false;
    }
}
