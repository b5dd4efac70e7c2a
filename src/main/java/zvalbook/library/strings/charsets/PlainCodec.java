package zvalbook.library.strings.charsets;

/** The encodings in which a byte is its own code point. */
public enum PlainCodec implements CharacterCodec {
    ASCII(0x7f),
    LATIN_1(0xff);

    private final int highest;

    PlainCodec(int highest) {
        this.highest = highest;
    }

    @Override
    public int decode(ByteCursor input) {
        int code = input.take();
        return code <= highest ? code : MALFORMED;
    }

    @Override
    public int encode(int code, byte[] target) {
        target[0] = (byte) code;
        return code <= highest ? 1 : 0;
    }

    @Override
    public boolean isFixedWidth() {
        return true;
    }
}
