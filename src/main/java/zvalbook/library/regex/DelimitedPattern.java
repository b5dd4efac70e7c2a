package zvalbook.library.regex;

import java.util.EnumSet;
import java.util.Set;
import zvalbook.library.strings.Ascii;

/** A pattern as PHP takes it, such as {@code /a+/i}, split into its body and its modifiers. */
record DelimitedPattern(String body, Set<Modifier> modifiers) {
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    /** Modifiers that no longer change anything, and white space. */
    private static final String IGNORED = "SX \n\r";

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

    private static Set<Modifier> modifiers(String letters) {
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            Modifier modifier = Modifier.of(letter);
            if (modifier != null) {
                modifiers.add(modifier);
            } else if (letter == 'r') {
                throw PatternError.unsupported("the modifier 'r'");
            } else if (IGNORED.indexOf(letter) < 0) {
                throw new PatternError(
                        letter == 0 ? "NUL byte is not a valid modifier" : "Unknown modifier '" + letter + "'");
            }
        }
        return modifiers;
    }
}
