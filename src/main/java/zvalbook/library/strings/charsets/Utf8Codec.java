package zvalbook.library.strings.charsets;

import zvalbook.library.strings.Utf8;

/** UTF-8. Like mbstring, it writes a surrogate although it would not read one. */
public enum Utf8Codec implements CharacterCodec {
    INSTANCE;

    @Override
    public int decode(ByteCursor input) {
        int start = input.at;
        int length = Utf8.sequenceLength(input.bytes, start, input.end);
        input.at += Math.abs(length);
        if (length > 0) {
            return Utf8.codePointAt(input.bytes, start, length);
        }
        return announcedLength(input.bytes[start] & 0xff) > input.end - start ? input.cutOff() : MALFORMED;
    }

    @Override
    public int encode(int code, byte[] target) {
        if (code < 0x80) {
            target[0] = (byte) code;
            return 1;
        }
        if (code > Character.MAX_CODE_POINT) {
            return 0;
        }
        int followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        target[0] = (byte) ((0xff80 >> followers) | (code >> (6 * followers)));
        for (int i = 1; i <= followers; i++) {
            target[i] = (byte) (0x80 | ((code >> (6 * (followers - i))) & 0x3f));
        }
        return followers + 1;
    }

    @Override
    public boolean isFixedWidth() {
        return false;
    }

    @Override
    public int announcedLength(int first) {
        return Utf8.announcedLength(first);
    }
}
