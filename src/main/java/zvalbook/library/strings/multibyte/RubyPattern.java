package zvalbook.library.strings.multibyte;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.library.support.Ascii;

/**
 * Rewrites a pattern from Oniguruma's Ruby syntax, which mbstring reads, into PCRE2's. It passes on only what means the same in
 * both, so that no pattern silently matches something else.
 */
final class RubyPattern {
    /** The pattern has something that PCRE2 reads in another way, or not at all. */
    static final class UnsupportedSyntax extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UnsupportedSyntax(String construct) {
            super(construct, null, false, false);
        }
    }

    private static final String WHITE_SPACE = "\\p{White_Space}";
    private static final String WORD = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}";

    /** Outside a set, Oniguruma takes Latin-1's superscripts and fractions for word characters too. */
    private static final String LONE_WORD = WORD + "\\xb2\\xb3\\xb9\\xbc-\\xbe";

    private static final String HEX_DIGIT = "0-9A-Fa-f";

    private static final Pattern GROUP_START = Pattern.compile("\\((?:\\?(?:[:=!>]|<[=!])|(?![?*]))");
    private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]");
    private static final Pattern INTERVAL = Pattern.compile("\\{(?:\\d+|\\d+,\\d*|,\\d+)}");
    private static final Pattern COMMON_ESCAPE = Pattern.compile(
            "\\\\(?:[tnrfaedD]|0[0-7]{0,2}|x[0-7]\\p{XDigit}|x\\{\\p{XDigit}+}|[pP]\\{\\^?[LMNPSZC][a-z]?})");
    private static final Pattern ESCAPE_OUTSIDE_SET = Pattern.compile("\\\\(?:[AzZR]|[1-9](?!\\d))");
    private static final Pattern CODE_POINT = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    private final String source;
    private final StringBuilder result = new StringBuilder();
    private final Deque<String> openGroups = new ArrayDeque<>();
    private int at;
    private boolean isInSet;

    private RubyPattern(String source) {
        this.source = source;
    }

    /** Both patterns are UTF-8, a byte to a char. */
    static String toPcre(String source) {
        RubyPattern pattern = new RubyPattern(source);
        while (pattern.at < source.length()) {
            pattern.rewriteNext();
        }
        return pattern.result.toString();
    }

    private void rewriteNext() {
        if (sees("\\")) {
            result.append(escape());
        } else if (isInSet) {
            refuse("[", "&&");
            isInSet = !sees("]");
            result.append(source.charAt(at++));
        } else if (sees("[")) {
            refuse("[]", "[^]", "[:", "[.", "[=");
            isInSet = true;
            result.append(source.charAt(at++));
        } else {
            result.append(outsideSet());
        }
    }

    private String outsideSet() {
        MatchResult group = take(GROUP_START);
        if (group != null) {
            openGroups.push(group.group());
            return group.group();
        }
        if (sees(")")
                && !openGroups.isEmpty()
                && LOOKAROUND.matcher(openGroups.pop()).matches()) {
            refuse(")*", ")+", ")?", "){");
        }
        refuse("(?", "(*", "{ ");
        MatchResult interval = take(INTERVAL);
        if (interval != null) {
            // In Ruby these two repeat the repeat, and do not make it possessive or lazy.
            if (sees("+") || (sees("?") && !interval.group().contains(","))) {
                throw new UnsupportedSyntax(interval.group() + source.charAt(at));
            }
            return interval.group();
        }
        char next = source.charAt(at++);
        return next == '{' ? "\\{" : String.valueOf(next);
    }

    private String escape() {
        MatchResult same = take(COMMON_ESCAPE);
        same = same != null || isInSet ? same : take(ESCAPE_OUTSIDE_SET);
        if (same != null) {
            return same.group();
        }
        MatchResult code = take(CODE_POINT);
        if (code != null) {
            return "\\x{" + code.group(1) + "}";
        }
        if (at + 1 == source.length()) {
            throw new UnsupportedSyntax("\\");
        }
        char letter = source.charAt(at + 1);
        at += 2;
        return switch (letter) {
            case 's' -> WHITE_SPACE;
            case 'S' -> "\\P{White_Space}";
            case 'v' -> "\\x0b";
            case 'w', 'W' -> set(isInSet ? WORD : LONE_WORD, letter);
            case 'h', 'H' -> set(HEX_DIGIT, letter);

            default -> {
                if (Ascii.isLetterOrDigit(letter)) {
                    throw new UnsupportedSyntax("\\" + letter);
                }
                yield "\\" + letter;
            }
        };
    }

    /** A capital letter means all other characters. */
    private String set(String members, char letter) {
        if (isInSet && Ascii.isUpper(letter)) {
            throw new UnsupportedSyntax("[\\" + letter + "]");
        }
        return isInSet ? members : (Ascii.isUpper(letter) ? "[^" : "[") + members + "]";
    }

    private boolean sees(String text) {
        return source.startsWith(text, at);
    }

    private void refuse(String... constructs) {
        for (String construct : constructs) {
            if (sees(construct)) {
                throw new UnsupportedSyntax(construct);
            }
        }
    }

    private @Nullable MatchResult take(Pattern token) {
        Matcher found = token.matcher(source).region(at, source.length());
        if (!found.lookingAt()) {
            return null;
        }
        at = found.end();
        return found;
    }
}
