package zvalbook.library.regex;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jcodings.exception.JCodingsException;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.Ascii;

/** Translates what stands for a single character: literals, escapes, properties and classes in brackets. */
final class Characters {
    private static final int NO_CHARACTER = -1;
    private static final Set<String> POSIX_CLASSES = Set.of(
            "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper",
            "word", "xdigit");

    private final PatternReader in;

    Characters(PatternReader in) {
        this.in = in;
    }

    /** A character that means itself. All but letters and digits are spelt as numbers, so nothing needs escaping. */
    String literal(int character) {
        if (Ascii.isLetterOrDigit(character)) {
            return String.valueOf((char) character);
        }
        return character < 0x80 || !in.isUtf8()
                ? "\\x" + HexFormat.of().toHexDigits(character, 2)
                : "\\x{" + Integer.toHexString(character) + "}";
    }

    /** After a backslash: the set that an escape such as \d names, or null, with nothing read, if it names none. */
    @Nullable
    String escapedSet() {
        int letter = in.peek();
        boolean negated = Ascii.isUpper(letter);
        if ("dswhvp".indexOf(Ascii.toLower(letter)) < 0) {
            return null;
        }
        in.next();
        String members =
                switch (Ascii.toLower(letter)) {
                    case 'd' -> in.isUtf8() ? "\\p{Nd}" : "0-9";
                    case 's' -> in.isUtf8() ? "\\t-\\r\\p{Z}\\x{85}\\x{180e}" : "\\t-\\r ";
                    case 'w' -> in.isUtf8() ? "\\p{L}\\p{N}\\p{Mn}\\p{Pc}" : "a-zA-Z0-9_";
                    case 'h' -> in.isUtf8() ? "\\t\\p{Zs}\\x{180e}" : "\\t \\xa0";
                    case 'v' -> in.isUtf8() ? "\\n-\\r\\x{85}\\x{2028}\\x{2029}" : "\\n-\\r\\x85";
                    default -> property();
                };
        return (negated ? "[^" : "[") + members + "]";
    }

    private String property() {
        String written =
                in.accept("{") ? in.until("}") : in.peek() == PatternReader.END ? null : Character.toString(in.next());
        if (written == null) {
            throw in.error("malformed \\P or \\p sequence");
        }
        boolean negated = written.startsWith("^");
        String name =
                written.substring(Math.max(Math.max(written.indexOf('='), written.indexOf(':')) + 1, negated ? 1 : 0));
        List<String> parts =
                switch (name) {
                    case "L&" -> List.of("LC");
                    case "Xan" -> List.of("L", "N");
                    case "Xwd" -> List.of("L", "N", "Mn", "Pc");
                    case "Xsp", "Xps" -> List.of("Space");
                    default -> List.of(name);
                };
        StringBuilder members = new StringBuilder(negated ? "[^" : "[");
        for (String part : parts) {
            members.append(propertyMembers(part));
        }
        return members.append(']').toString();
    }

    /** Without the modifier u, each byte has the properties of the Latin-1 character with its number. */
    private String propertyMembers(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.ISO_8859_1);
        int type;
        try {
            type = UTF8Encoding.INSTANCE.propertyNameToCType(bytes, 0, bytes.length);
        } catch (JCodingsException e) {
            throw in.error("unknown property after \\P or \\p");
        }
        if (in.isUtf8()) {
            return "\\p{" + name + "}";
        }
        StringBuilder members = new StringBuilder("[^\\x00-\\xff]");
        for (int c = 0; c <= 0xff; c++) {
            if (UTF8Encoding.INSTANCE.isCodeCType(c, type)) {
                members.append(literal(c));
            }
        }
        return members.toString();
    }

    /** After a backslash: the one character that the escape stands for. */
    int escapedCharacter() {
        if (Ascii.digitValue(in.peek(), 8) >= 0) {
            return inRange(in.number(8, 3));
        }
        int letter = in.next();
        return switch (letter) {
            case PatternReader.END -> throw in.error("\\ at end of pattern");
            case 'a' -> 0x07;
            case 'b' -> '\b';
            case 'e' -> 0x1b;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'c' -> control();
            case 'o' -> code(8);
            case 'x' -> code(16);
            case 'F', 'L', 'l', 'U', 'u' ->
                throw in.error("PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u");
            default -> {
                if (Ascii.isLetter(letter)) {
                    throw in.error("unrecognized character follows \\");
                }
                yield letter;
            }
        };
    }

    private int control() {
        if (in.peek() == PatternReader.END) {
            throw in.error("\\c at end of pattern");
        }
        return Ascii.toUpper(in.next()) ^ 0x40;
    }

    private int code(int base) {
        boolean braced = in.accept("{");
        int code = inRange(in.number(base, braced ? Integer.MAX_VALUE : 2));
        if (code < 0) {
            throw in.error("digits missing after \\x or in \\x{} or \\o{} or \\N{U+}");
        }
        if (braced && !in.accept("}")) {
            throw in.error("non-hex character in \\x{} (closing brace missing?)");
        }
        return code;
    }

    private int inRange(int code) {
        if (code > (in.isUtf8() ? Character.MAX_CODE_POINT : 0xff)) {
            throw in.error("character code point value in \\x{} or \\o{} is too large");
        }
        if (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
            throw in.error("disallowed Unicode code point (>= 0xd800 && <= 0xdfff)");
        }
        return code;
    }

    /** After an opening bracket: the whole class. */
    String bracketed() {
        if (posixName() != null) {
            throw in.error("POSIX named classes are supported only within a class");
        }
        StringBuilder out = new StringBuilder(in.accept("^") ? "[^" : "[");
        do {
            int low = member(out);
            if (in.peek() == '-' && in.peek(1) != ']' && in.peek(1) != PatternReader.END) {
                in.next();
                int high = low == NO_CHARACTER ? NO_CHARACTER : member(out.append('-'));
                if (high == NO_CHARACTER) {
                    throw in.error("invalid range in character class");
                }
                if (high < low) {
                    throw in.error("range out of order in character class");
                }
            }
        } while (!in.accept("]"));
        return out.append(']').toString();
    }

    /** Appends one member of a class, and returns the character, if it is a single one. */
    private int member(StringBuilder out) {
        int character = in.next();
        if (character == PatternReader.END) {
            throw in.error("missing terminating ] for character class");
        }
        String set = character == '[' ? posixClass() : null;
        if (character == '\\') {
            if (in.accept("Q")) {
                return quoted(out);
            }
            set = escapedSet();
            character = set == null ? escapedCharacter() : NO_CHARACTER;
        }
        out.append(set == null ? literal(character) : set);
        return set == null ? character : NO_CHARACTER;
    }

    /** After \Q: appends every character up to \E as a literal, and returns the last. */
    int quoted(StringBuilder out) {
        int last = NO_CHARACTER;
        while (in.peek() != PatternReader.END && !in.accept("\\E")) {
            last = in.next();
            out.append(literal(last));
        }
        return last;
    }

    private @Nullable String posixClass() {
        String name = posixName();
        if (name != null && !POSIX_CLASSES.contains(name.startsWith("^") ? name.substring(1) : name)) {
            throw in.error("unknown POSIX class name");
        }
        return name == null ? null : "[:" + name + ":]";
    }

    /** After a bracket: reads ":name:]" if that is what follows. */
    private @Nullable String posixName() {
        int start = in.offset();
        String name = in.accept(":") ? in.until(":]") : null;
        if (name == null || name.indexOf(']') >= 0 || name.indexOf('[') >= 0) {
            in.moveTo(start);
            return null;
        }
        return name;
    }
}
