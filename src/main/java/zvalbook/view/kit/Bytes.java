package zvalbook.view.kit;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Turns PHP's bytes into text that a person can read: UTF-8 where they are UTF-8, PHP's escapes where not. */
public final class Bytes {
    private Bytes() {}

    /** For a name or a message on one line. */
    public static String readable(String latin1) {
        return escape(latin1, false, false);
    }

    /** In double quotes. If the bytes are only the start of a string, an ellipsis says so. */
    public static String quoted(String latin1, boolean cut) {
        return '"' + escape(latin1, true, cut) + (cut ? "…\"" : "\"");
    }

    /** Each character as it stands between double quotes. If the bytes are cut, a last one that is split is left out. */
    public static List<String> characters(String latin1, boolean cut) {
        return escapeEach(latin1, true, cut);
    }

    /** As a terminal would show it, with U+FFFD for what is not UTF-8. */
    public static String decode(String latin1) {
        return new String(latin1.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** A text cut to a number of characters, with an ellipsis if it was longer. */
    public static String shortened(String text, int maxPoints) {
        boolean fits = text.codePointCount(0, text.length()) <= maxPoints;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, maxPoints)) + "…";
    }

    /** The bytes of a text in UTF-8, one to a char. */
    public static String encode(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    private static String escape(String latin1, boolean quoted, boolean cut) {
        return String.join("", escapeEach(latin1, quoted, cut));
    }

    private static List<String> escapeEach(String latin1, boolean quoted, boolean cut) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(latin1.getBytes(StandardCharsets.ISO_8859_1));
        CharBuffer valid = CharBuffer.allocate(latin1.length());
        List<String> text = new ArrayList<>();
        while (true) {
            // A character that the cut has split is left out, since its bytes are not wrong.
            CoderResult result = decoder.decode(bytes, valid.clear(), !cut);
            valid.flip().codePoints().forEach(point -> text.add(escape(point, quoted)));
            if (!result.isError()) {
                return text;
            }
            text.add(hex(bytes.get()));
        }
    }

    private static String escape(int point, boolean quoted) {
        return switch (point) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case '"', '\\' -> (quoted ? "\\" : "") + (char) point;
            default -> isVisible(point) ? Character.toString(point) : invisible(point);
        };
    }

    /** Format characters include those that turn the direction of the text around them. */
    private static boolean isVisible(int point) {
        int type = Character.getType(point);
        return type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR;
    }

    private static String invisible(int point) {
        return point <= Byte.MAX_VALUE ? hex((byte) point) : "\\u{" + Integer.toHexString(point) + "}";
    }

    private static String hex(byte value) {
        return "\\x" + HexFormat.of().toHexDigits(value);
    }
}
