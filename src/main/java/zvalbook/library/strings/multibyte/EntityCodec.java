package zvalbook.library.strings.multibyte;

import zvalbook.library.strings.charsets.ByteCursor;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.web.HtmlEntities;
import zvalbook.library.support.Ascii;

/** HTML-ENTITIES: ASCII, with the entities of HTML 4 for all other characters. */
enum EntityCodec implements CharacterCodec {
    INSTANCE;

    private static final int ROOM_FOR_NUMBER = 12;

    @Override
    public int decode(ByteCursor input) {
        int first = input.take();
        if (first != '&') {
            return first;
        }
        StringBuilder name = new StringBuilder();
        while (Ascii.isLetterOrDigit(input.peek(name.length())) || input.peek(name.length()) == '#') {
            name.append((char) input.peek(name.length()));
        }
        int code = input.peek(name.length()) == ';' ? HtmlEntities.html4().codeOf(name.toString()) : -1;
        if (code < 0) {
            return first;
        }
        input.moveTo(input.position() + name.length() + 1);
        return code;
    }

    @Override
    public int encode(int code, byte[] target) {
        if (code >= 0 && code < 0x80) {
            target[0] = (byte) code;
            return 1;
        }
        String name = HtmlEntities.html4().nameOf(code);
        String entity = "&" + (name == null ? "#" + Integer.toUnsignedString(code) : name) + ";";
        for (int i = 0; i < entity.length(); i++) {
            target[i] = (byte) entity.charAt(i);
        }
        return entity.length();
    }

    /** The room that mbstring makes for the rest of an entity, which for a number is that of the longest. */
    static int roomAfterAmpersand(byte[] entity, int length) {
        return entity[1] == '#' ? ROOM_FOR_NUMBER : length - 1;
    }

    @Override
    public boolean isFixedWidth() {
        return false;
    }
}
