package zvalbook.library.regex;

import java.util.EnumSet;
import java.util.Set;
import zvalbook.library.support.Ascii;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Profile;
import zvalbook.regex.parse.Flag;

/** A pattern as PHP takes it, such as {@code /a+/i}, split into its body and its modifiers. */
record DelimitedPattern(String body, Set<Flag> flags) {
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    static DelimitedPattern parse(String text, Profile profile) {
        boolean isOld = profile.has(Behaviour.PATTERNS_ARE_FOR_PCRE_10_35);
        if (isOld && text.indexOf(0) >= 0) {
            throw new PatternError("Null byte in regex");
        }
        int start = 0;
        while (start < text.length() && Ascii.isSpace(text.charAt(start))) {
            start++;
        }
        if (start == text.length()) {
            throw new PatternError("Empty regular expression");
        }
        char opening = text.charAt(start);
        if (Ascii.isLetterOrDigit(opening) || opening == '\\' || opening == 0) {
            throw new PatternError(
                    "Delimiter must not be alphanumeric" + (isOld ? " or backslash" : ", backslash, or NUL byte"));
        }
        int end = endOfBody(text, start);
        String letters = text.substring(end + 1);
        return new DelimitedPattern(text.substring(start + 1, end), isOld ? oldModifiers(letters) : modifiers(letters));
    }

    /** There is no n or r yet, and only X makes a faulty escape an error. */
    private static Set<Flag> oldModifiers(String letters) {
        for (char later : new char[] {'n', 'r'}) {
            if (letters.indexOf(later) >= 0) {
                throw new PatternError("Unknown modifier '" + later + "'");
            }
        }
        Set<Flag> flags = modifiers(letters);
        flags.add(Flag.RELEASE_10_35);
        if (!letters.contains("X")) {
            flags.add(Flag.BAD_ESCAPE_IS_LITERAL);
        }
        return flags;
    }

    private static int endOfBody(String text, int start) {
        char opening = text.charAt(start);
        char closing = OPENING.indexOf(opening) < 0 ? opening : CLOSING.charAt(OPENING.indexOf(opening));
        int depth = 1;
        for (int at = start + 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\\') {
                at++;
            } else if (c == closing || c == opening) {
                depth += c == closing ? -1 : 1;
                if (depth == 0) {
                    return at;
                }
            }
        }
        throw new PatternError(
                "No ending " + (opening == closing ? "" : "matching ") + "delimiter '" + closing + "' found");
    }

    private static Set<Flag> modifiers(String letters) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            switch (letter) {
                case 'i' -> flags.add(Flag.CASELESS);
                case 'r' -> flags.add(Flag.CASELESS_RESTRICT);
                case 'm' -> flags.add(Flag.MULTILINE);
                case 's' -> flags.add(Flag.DOT_ALL);
                case 'x' -> flags.add(Flag.EXTENDED);
                case 'n' -> flags.add(Flag.NO_AUTO_CAPTURE);
                case 'U' -> flags.add(Flag.UNGREEDY);
                case 'J' -> flags.add(Flag.DUPLICATE_NAMES);
                case 'A' -> flags.add(Flag.ANCHORED);
                case 'D' -> flags.add(Flag.DOLLAR_END_ONLY);
                case 'u' -> flags.addAll(EnumSet.of(Flag.UTF, Flag.UCP));
                case 'S', 'X', ' ', '\n', '\r' -> {
                    // PHP accepts these modifiers and ignores them.
                }
                case 0 -> throw new PatternError("NUL byte is not a valid modifier");
                default -> throw new PatternError("Unknown modifier '" + letter + "'");
            }
        }
        return flags;
    }
}
