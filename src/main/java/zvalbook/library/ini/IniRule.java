package zvalbook.library.ini;

import static zvalbook.library.ini.IniRule.Place.FALLBACK;
import static zvalbook.library.ini.IniRule.Place.KEY;
import static zvalbook.library.ini.IniRule.Place.OFFSET;
import static zvalbook.library.ini.IniRule.Place.QUOTES;
import static zvalbook.library.ini.IniRule.Place.RAW_SECTION;
import static zvalbook.library.ini.IniRule.Place.RAW_VALUE;
import static zvalbook.library.ini.IniRule.Place.SECTION;
import static zvalbook.library.ini.IniRule.Place.VALUE;
import static zvalbook.library.ini.IniRule.Place.VARIABLE;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What can stand at each place of an ini file. The longest match wins, and of equal ones the first. So {@code yes} is a
 * boolean and {@code yesterday} is not.
 */
enum IniRule {
    SECTION_START("\\[", KEY),
    SECTION_END("]\\h*+(?:\r\n?|\n)?", SECTION, RAW_SECTION),
    OFFSET_START(Pieces.KEY_BYTE + "++\\[\\h*+", KEY),
    OFFSET_END("\\h*+]", OFFSET),
    SINGLE_QUOTED("'[^']++'", VALUE, SECTION, OFFSET),
    UNCLOSED_QUOTE("'[^']*+\\z", VALUE, SECTION, OFFSET),
    VARIABLE_START("\\$\\{", VALUE, SECTION, OFFSET, FALLBACK, QUOTES),
    FALLBACK_START(Pieces.KEY_BYTE + "?:-", VARIABLE),
    VARIABLE_NAME("(?:(?!:-)" + Pieces.KEY_BYTE + ")++", VARIABLE),
    VARIABLE_END("}", VARIABLE, FALLBACK),
    TRUE("(?i:true|on|yes)\\h*+", KEY, VALUE),
    FALSE("(?i:false|off|none|no)\\h*+", KEY, VALUE),
    NULL("(?i:null)\\h*+", KEY, VALUE),
    LABEL(Pieces.KEY_BYTE + "++", KEY),
    ASSIGNMENT("\\h*+=\\h*+", KEY),
    LINE_END("\\h*+(?:;[^\r\n]*+)?(?:\r\n?|\n)", KEY, VALUE, RAW_VALUE),
    LAST_COMMENT("\\h*+;[^\r\n]*+\\z", KEY, VALUE, RAW_VALUE),
    RAW_SECTION_NAME("[^]\r\n]++", RAW_SECTION),
    CONSTANT("[a-zA-Z_]\\w*+", VALUE, SECTION, OFFSET, FALLBACK),
    NUMBER("\\d++\\.\\d*+|\\.\\d++|-?\\d++", VALUE, SECTION, OFFSET, FALLBACK),
    STRAY_MARK("[]\"()&|^$!~{}]", KEY),
    OPERATOR("[&|^~!()]\\h*+", VALUE),
    SECOND_ASSIGNMENT("=", VALUE),
    WORD("(?:[^$= \t\r\n;&|^~()!\"'\\x00]|" + Pieces.DOLLAR + ")++", VALUE),
    BRACKETED_TEXT("(?:[^]$\r\n;\"'\\\\]|\\\\.|" + Pieces.DOLLAR + ")++", SECTION, OFFSET),
    FALLBACK_TEXT("(?:[^}$\r\n;\"'\\\\]|\\\\.|" + Pieces.DOLLAR + ")++", FALLBACK),
    QUOTE_START("\\h*+\"", VALUE, SECTION, OFFSET, FALLBACK),
    QUOTE_END("\"\\h*+", QUOTES),
    /** A backslash before a quote that ends the line is the end of a Windows path, and no escape. */
    QUOTED_TEXT("(?:[^\"$\\\\]|\\$(?!\\{)|\\\\(?=\"(?:[\r\n]|\\z))|\\\\.?)++", QUOTES),
    SPACE("\\h++", VALUE, SECTION, OFFSET, FALLBACK),
    INDENT("\\h++", KEY);

    /** The state of the scanner. */
    enum Place {
        KEY,
        SECTION,
        RAW_SECTION,
        OFFSET,
        VALUE,
        RAW_VALUE,
        QUOTES,
        VARIABLE,
        FALLBACK
    }

    private static final class Pieces {
        static final String KEY_BYTE = "[^]=\r\n\t;&|^$~(){}!\"\\[\\x00]";

        /** A dollar that starts no variable takes the next byte with it. */
        static final String DOLLAR = "\\$(?:\\\\.|[^{\\x00])";
    }

    private final Pattern pattern;

    @SuppressWarnings("ImmutableEnumChecker") // it comes from Set.of
    private final Set<Place> places;

    IniRule(String pattern, Place... places) {
        // Java's own \h takes a no-break space too.
        this.pattern = Pattern.compile(pattern.replace("\\h", "[ \t]"), Pattern.DOTALL);
        this.places = Set.of(places);
    }

    /** Where its match at a position ends, which is that position if there is none. */
    int end(Place place, String text, int start) {
        if (!places.contains(place)) {
            return start;
        }
        Matcher matcher = pattern.matcher(text).region(start, text.length());
        return matcher.lookingAt() ? matcher.end() : start;
    }
}
