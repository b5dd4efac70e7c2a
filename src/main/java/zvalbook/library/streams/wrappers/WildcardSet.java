package zvalbook.library.streams.wrappers;

import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.library.support.Ascii;

/** One reading of a set in a {@link Wildcard}, such as {@code [!a-c[:digit:]]}, to see whether it has a character. */
final class WildcardSet {
    /** fnmatch() is the C library's, and glob() is PHP's own. */
    enum Dialect {
        FNMATCH_CHARACTERS,
        FNMATCH_BYTES,
        GLOB;

        /** Whether a character has a class and a case, which a byte beyond ASCII has not. */
        boolean knows(int code) {
            return code < 0x80 || this == FNMATCH_CHARACTERS;
        }
    }

    private static final Pattern NAMED_CLASS = Pattern.compile("\\[:([a-z]*):]");
    private static final Pattern SPELLED_OUT = Pattern.compile("\\[([.=])(.)\\1]", Pattern.DOTALL);
    private static final Set<String> CLASS_NAMES = Set.of(
            "alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper",
            "xdigit");

    private final String pattern;
    private final boolean hasEscapes;
    private final Dialect dialect;
    private final IntUnaryOperator fold;
    private int at;

    /** It starts at its bracket. */
    WildcardSet(String pattern, int start, boolean hasEscapes, Dialect dialect, IntUnaryOperator fold) {
        this.pattern = pattern;
        this.hasEscapes = hasEscapes;
        this.dialect = dialect;
        this.fold = fold;
        at = start + 1;
    }

    /** Reads to its end. */
    boolean contains(int code) {
        boolean isNegated = pattern.startsWith("!", at) || (dialect != Dialect.GLOB && pattern.startsWith("^", at));
        at += isNegated ? 1 : 0;
        boolean isFound = false;
        boolean isFaulty = false;
        for (int first = at; at < pattern.length() && (at == first || !isClosed()); ) {
            Matcher named = NAMED_CLASS.matcher(pattern).region(at, pattern.length());
            if (named.lookingAt()) {
                at = named.end();
                isFaulty |= !isFound && !CLASS_NAMES.contains(named.group(1));
                isFound |= dialect.knows(code) && isInClass(named.group(1), code);
            } else {
                isFound |= rangeContains(fold.applyAsInt(code));
            }
        }
        return !isFaulty && isFound != isNegated;
    }

    /** Without its closing bracket it is no set, and the opening one stands for itself. */
    boolean isClosed() {
        return pattern.startsWith("]", at);
    }

    int end() {
        return at + 1;
    }

    private boolean rangeContains(int code) {
        int low = readCharacter();
        boolean isRange = pattern.startsWith("-", at) && at + 1 < pattern.length() && pattern.charAt(at + 1) != ']';
        at += isRange ? 1 : 0;
        int high = isRange ? readCharacter() : low;
        return code >= low && code <= high;
    }

    private int readCharacter() {
        Matcher spelled = SPELLED_OUT.matcher(pattern).region(at, pattern.length());
        if (dialect != Dialect.GLOB && spelled.lookingAt()) {
            at = spelled.end();
            return spelled.group(2).codePointAt(0);
        }
        at += hasEscapes && pattern.charAt(at) == '\\' && at + 1 < pattern.length() ? 1 : 0;
        int code = pattern.codePointAt(at);
        at += Character.charCount(code);
        return fold.applyAsInt(code);
    }

    private static boolean isInClass(String name, int code) {
        boolean isLetter = Character.isAlphabetic(code);
        boolean isGraphic = !Character.isISOControl(code) && !Character.isWhitespace(code);
        return switch (name) {
            case "alnum" -> isLetter || Ascii.isDigit(code);
            case "alpha" -> isLetter;
            case "blank" -> code == ' ' || code == '\t';
            case "cntrl" -> Character.isISOControl(code);
            case "digit" -> Ascii.isDigit(code);
            case "graph" -> isGraphic;
            case "lower" -> Character.isLowerCase(code);
            case "print" -> !Character.isISOControl(code);
            case "punct" -> isGraphic && !isLetter && !Ascii.isDigit(code);
            case "space" -> code < 0x80 ? Ascii.isSpace(code) : Character.isWhitespace(code);
            case "upper" -> Character.isUpperCase(code);
            case "xdigit" -> Ascii.digitValue(code, 16) >= 0;
            default -> false;
        };
    }
}
