package zvalbook.regex.parse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.UnicodeData;

/** The sets that a pattern can name: {@code \d} and its like, the POSIX classes, and the properties of {@code \p}. */
final class NamedClasses {
    private static final CodePointSet DIGIT = CodePointSet.ranges("09");
    private static final CodePointSet SPACE = CodePointSet.ranges("\t\r  ");
    private static final CodePointSet WORD = CodePointSet.ranges("09AZ__az");
    private static final CodePointSet LETTER = CodePointSet.ranges("AZaz");
    private static final CodePointSet HEX_DIGIT = CodePointSet.ranges("09AFaf");
    private static final CodePointSet VERTICAL_SPACE = Newline.ANY.characters();
    private static final CodePointSet HORIZONTAL_SPACE = CodePointSet.ranges(
            "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000");

    /** These two hold every character of the category Z, so that {@code \s} needs no table. */
    private static final CodePointSet UNICODE_SPACE = HORIZONTAL_SPACE.union(VERTICAL_SPACE);

    /** Made when a pattern first needs it. */
    private static final class UnicodeWord {
        static final CodePointSet SET = union("l", "n", "mn", "pc");
    }

    private static final class OldUnicodeWord {
        static final CodePointSet SET = union("l", "n").union(WORD);
    }

    private NamedClasses() {}

    /** The set of {@code \d}, {@code \D} and their like, or null if the letter names none. */
    static @Nullable CodePointSet shorthand(int letter, Set<Flag> flags) {
        CodePointSet set =
                switch (letter) {
                    case 'd', 'D' -> isUnicode(flags, Flag.ASCII_DIGIT) ? UnicodeData.get("nd") : DIGIT;
                    case 's', 'S' -> isUnicode(flags, Flag.ASCII_SPACE) ? UNICODE_SPACE : SPACE;
                    case 'w', 'W' -> word(flags);
                    case 'h', 'H' -> HORIZONTAL_SPACE;
                    case 'v', 'V' -> VERTICAL_SPACE;
                    default -> null;
                };
        return set != null && letter < 'a' ? set.complement() : set;
    }

    static CodePointSet word(Set<Flag> flags) {
        if (!isUnicode(flags, Flag.ASCII_WORD)) {
            return WORD;
        }
        return flags.contains(Flag.RELEASE_10_35) ? OldUnicodeWord.SET : UnicodeWord.SET;
    }

    static @Nullable CodePointSet posix(String name, Set<Flag> flags) {
        if (flags.contains(Flag.RELEASE_10_35) && (name.equals("word") || name.equals("xdigit"))) {
            return name.equals("word") ? word(flags) : HEX_DIGIT;
        }
        boolean keptToAscii = name.endsWith("digit") && flags.contains(Flag.ASCII_POSIX_DIGIT);
        return isUnicode(flags, Flag.ASCII_POSIX) && !keptToAscii
                ? unicodePosix(name)
                : asciiPosix(name, flags.contains(Flag.CASELESS));
    }

    private static @Nullable CodePointSet asciiPosix(String name, boolean caseless) {
        return switch (name) {
            case "alnum" -> LETTER.union(DIGIT);
            case "alpha" -> LETTER;
            case "ascii" -> CodePointSet.ASCII;
            case "blank" -> CodePointSet.ranges("\t\t  ");
            case "cntrl" -> CodePointSet.ASCII.minus(CodePointSet.ranges(" ~"));
            case "digit" -> DIGIT;
            case "graph" -> CodePointSet.ranges("!~");
            case "lower" -> caseless ? LETTER : CodePointSet.ranges("az");
            case "print" -> CodePointSet.ranges(" ~");
            case "punct" -> CodePointSet.ranges("!/:@[`{~");
            case "space" -> SPACE;
            case "upper" -> caseless ? LETTER : CodePointSet.ranges("AZ");
            case "word" -> WORD;
            case "xdigit" -> HEX_DIGIT;
            default -> null;
        };
    }

    private static @Nullable CodePointSet unicodePosix(String name) {
        return switch (name) {
            case "alnum" -> union("l", "n");
            case "alpha" -> UnicodeData.get("l");
            case "blank" -> HORIZONTAL_SPACE;
            case "cntrl" -> UnicodeData.get("cc");
            case "digit" -> UnicodeData.get("nd");
            case "graph" -> visible().minus(CodePointSet.of(0x180e));
            case "lower" -> UnicodeData.get("ll");
            case "print" -> visible().union(UnicodeData.get("zs"));
            case "punct" ->
                UnicodeData.get("s").intersection(CodePointSet.ASCII).union(UnicodeData.get("p"));
            case "space" -> UNICODE_SPACE;
            case "upper" -> UnicodeData.get("lu");
            case "word" -> UnicodeWord.SET;
            case "xdigit" -> HEX_DIGIT.union(CodePointSet.ranges("\uff10\uff19\uff21\uff26\uff41\uff46"));
            default -> asciiPosix(name, false);
        };
    }

    private static CodePointSet visible() {
        CodePointSet directionMarks = CodePointSet.of(0x61c).union(CodePointSet.range(0x2066, 0x2069));
        return union("l", "m", "n", "p", "s", "cf").minus(directionMarks);
    }

    /** The name is in lower case, without spaces, hyphens and underscores, and has "=" before any value. */
    static @Nullable CodePointSet property(String name, boolean caseless) {
        int equals = name.indexOf('=');
        if (equals >= 0) {
            String value = name.substring(equals);
            return switch (name.substring(0, equals)) {
                case "sc", "script" -> UnicodeData.find("sc" + value);
                case "scx", "scriptextensions" -> UnicodeData.find("scx" + value);
                case "bc", "bidiclass" -> UnicodeData.find("bc" + value);
                default -> null;
            };
        }
        return switch (name) {
            case "any" -> CodePointSet.ALL;
            case "ascii" -> CodePointSet.ASCII;
            case "l&" -> UnicodeData.get("lc");
            case "lu", "ll", "lt" -> UnicodeData.get(caseless ? "lc" : name);
            case "xan" -> union("l", "n");
            case "xps", "xsp" -> UNICODE_SPACE;
            case "xwd" -> UnicodeWord.SET;
            case "xuc" -> CodePointSet.ranges("$$@@``").union(CodePointSet.range(0xa0, CodePointSet.LIMIT - 1));
            default -> {
                CodePointSet set = UnicodeData.find(name);
                yield set != null
                        ? set
                        : UnicodeData.find((name.startsWith("bidi") ? "bc=" + name.substring(4) : "scx=" + name));
            }
        };
    }

    /** Release 10.35 has no script extensions, and no properties but the categories, the scripts and its own. */
    static @Nullable CodePointSet oldProperty(String name) {
        if (name.equals("xwd")) {
            return OldUnicodeWord.SET;
        }
        CodePointSet script = UnicodeData.find("sc=" + name);
        return script != null || name.length() > "xan".length() ? script : property(name, false);
    }

    private static boolean isUnicode(Set<Flag> flags, Flag restriction) {
        return flags.contains(Flag.UCP) && !flags.contains(restriction);
    }

    private static CodePointSet union(String... properties) {
        CodePointSet set = CodePointSet.NONE;
        for (String property : properties) {
            set = set.union(UnicodeData.get(property));
        }
        return set;
    }
}
