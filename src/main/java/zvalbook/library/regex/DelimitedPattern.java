package zvalbook.library.regex;

import java.util.EnumSet;
import java.util.Set;
import zvalbook.library.strings.Ascii;
import zvalbook.regex.parse.Flag;

/** A pattern as PHP takes it, such as {@code /a+/i}, split into its body and its modifiers. */
record DelimitedPattern(String body, Set<Flag> flags) {
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    static DelimitedPattern parse(String text) {
        int start = 0;
        while (start < text.length() && Ascii.isSpace(text.charAt(start))) {
            start++;
        }
        if (start == text.length()) {
            throw new PatternError("Empty regular expression");
        }
        char opening = text.charAt(start);
        if (Ascii.isLetterOrDigit(opening) || opening == '\\' || opening == 0) {
            throw new PatternError("Delimiter must not be alphanumeric, backslash, or NUL byte");
        }
        int end = endOfBody(text, start);
        return new DelimitedPattern(text.substring(start + 1, end), modifiers(text.substring(end + 1)));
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
                    // These letters no longer change anything.
                }
                case 0 -> throw new PatternError("NUL byte is not a valid modifier");
                default -> throw new PatternError("Unknown modifier '" + letter + "'");
            }
        }
        return flags;
    }
}
