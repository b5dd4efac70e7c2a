package zvalbook.inspect.path;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link PathWriter} writes, and PHP's other spellings of the same. It needs no VM, so a cell's magics can be
 * checked before its code has run.
 *
 * <pre>
 * path  = (label | "key" key) "in" path | chain
 * chain = start step*
 * start = [scope] "$" name | "#" number | label | "(" path ")"
 * step  = "->" ([class "::"] name | "*") | "[" (integer | key | "*" | path) "]" | gap ["#" number]
 * name  = identifier | "{" key "}"
 * key   = string [ordinal]
 * </pre>
 */
public final class PathParser {
    private static final int MAX_STEPS = 1000;
    private static final int MAX_NESTING = 100;

    private static final Pattern NAME = Pattern.compile(PathScanner.NAME);
    private static final Pattern QUALIFIED =
            Pattern.compile("\\\\?+(" + PathScanner.CLASS_NAME + ")::\\$?+(" + PathScanner.NAME + ")");
    private static final Pattern NUMBER = Pattern.compile("#(\\d{1,9}+)\\b");
    private static final Pattern INTEGER = Pattern.compile("-?\\d++");
    private static final Pattern IN = Pattern.compile("\\s++in\\s++");
    private static final Pattern GAP =
            Pattern.compile("\\s++" + PathKey.ELLIPSIS + "\\s*+(?:(\\d{1,9}+) steps? " + PathKey.ELLIPSIS + "\\s*+)?+");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]*+");

    /** A number sign starts a comment, as in PHP, unless a digit follows it. */
    private static final Pattern COMMENT = Pattern.compile("(?://|#(?!\\d)).*+", Pattern.DOTALL);

    private final PathScanner scanner;
    private int steps;
    private int nesting;

    /** The paths of a list as they were typed, and the rest of the text from the first thing that is no path. */
    public record Split(List<String> paths, String rest) {}

    private PathParser(String text) {
        scanner = new PathScanner(text);
    }

    /** The path that a whole text is. */
    public static Optional<HeapPath> parse(String text) {
        PathParser parser = new PathParser(text);
        return Optional.ofNullable(parser.path(true)).filter(path -> parser.scanner.position() == text.length());
    }

    /** The same, if another step would go on from the whole. After {@code $x in $f} it would go on from {@code $f}. */
    public static Optional<HeapPath> parseChain(String text) {
        PathParser parser = new PathParser(text);
        return Optional.ofNullable(parser.chain(true)).filter(path -> parser.scanner.position() == text.length());
    }

    /** The longest path that a text starts with, as it was typed. */
    public static Optional<String> leading(String text) {
        PathParser parser = new PathParser(text);
        return Optional.ofNullable(parser.path(true)).map(path -> text.substring(0, parser.scanner.position()));
    }

    /** Reads paths between spaces or commas, up to a comment. */
    public static Split split(String text) {
        PathParser parser = new PathParser(text);
        List<String> paths = new ArrayList<>();
        while (true) {
            parser.scanner.take(SEPARATOR);
            parser.scanner.take(COMMENT);
            parser.steps = 0;
            int start = parser.scanner.position();
            if (parser.path(true) == null) {
                return new Split(paths, text.substring(start));
            }
            paths.add(text.substring(start, parser.scanner.position()));
        }
    }

    private @Nullable HeapPath path(boolean takesScope) {
        int start = scanner.position();
        HeapPath path = null;
        if (++nesting <= MAX_NESTING) {
            PathStep inner = innerStep();
            path = inner == null ? chain(takesScope) : path(false);
            path = inner == null || path == null ? path : path.then(inner);
        }
        nesting--;
        return scanner.orBackTo(start, path);
    }

    /** With the "in" that follows it. */
    private @Nullable PathStep innerStep() {
        int start = scanner.position();
        PathKey key = scanner.take("key ") ? scanner.key() : null;
        if (key != null && scanner.take(IN) != null) {
            return new PathStep.KeyString(key);
        }
        scanner.backTo(start);
        String label = scanner.innerLabel();
        return scanner.orBackTo(start, label != null && scanner.take(IN) != null ? new PathStep.Inner(label) : null);
    }

    private @Nullable HeapPath chain(boolean takesScope) {
        HeapPath path = start(takesScope);
        boolean isInGap = false;
        while (path != null) {
            PathStep step = path.last() instanceof PathStep.Gap ? numbered() : null;
            step = step == null ? step() : step;
            if (step == null) {
                return isInGap ? null : path;
            }
            // Only a block's number makes up for the steps that are left out.
            isInGap = step instanceof PathStep.Gap || (isInGap && !(step instanceof PathStep.Numbered));
            path = ++steps > MAX_STEPS ? null : path.then(step);
        }
        return null;
    }

    private @Nullable HeapPath start(boolean takesScope) {
        if (scanner.take("(")) {
            HeapPath inside = path(true);
            return scanner.take(")") ? inside : null;
        }
        PathStep start = variable(takesScope);
        start = start == null ? numbered() : start;
        if (start != null) {
            return HeapPath.of(start);
        }
        String label = scanner.rootLabel();
        return label == null ? null : HeapPath.of(new PathStep.Named(label));
    }

    private @Nullable PathStep variable(boolean takesScope) {
        int start = scanner.position();
        String scope = null;
        if (takesScope) {
            scope = scanner.take(PathStep.Variable.GLOBAL + " ") ? PathStep.Variable.GLOBAL : scanner.callLabel();
        }
        PathKey name = scanner.take("$") || (scope != null && scanner.take(" $")) ? name() : null;
        return scanner.orBackTo(start, name == null ? null : new PathStep.Variable(scope == null ? "" : scope, name));
    }

    private @Nullable PathStep numbered() {
        Matcher number = scanner.take(NUMBER);
        return number == null ? null : new PathStep.Numbered(Integer.parseInt(number.group(1)));
    }

    private @Nullable PathStep step() {
        int start = scanner.position();
        Matcher gap = scanner.take(GAP);
        if (gap != null) {
            return new PathStep.Gap(gap.group(1) == null ? 0 : Integer.parseInt(gap.group(1)));
        }
        PathStep step = null;
        if (scanner.take("->") || scanner.take("?->")) {
            step = property();
        } else if (scanner.take("[")) {
            step = element();
            step = scanner.take("]") ? step : null;
        }
        return scanner.orBackTo(start, step);
    }

    private @Nullable PathStep property() {
        if (scanner.take("*")) {
            return PathStep.Wildcard.PROPERTIES;
        }
        Matcher qualified = scanner.take(QUALIFIED);
        PathKey name = qualified == null
                ? name()
                : new PathKey(PropertyNames.mangled(qualified.group(1), qualified.group(2)), 1);
        return name == null ? null : new PathStep.Property(name);
    }

    private @Nullable PathStep element() {
        if (scanner.take("*")) {
            return PathStep.Wildcard.ELEMENTS;
        }
        Matcher integer = scanner.take(INTEGER);
        if (integer != null) {
            return integer(integer.group());
        }
        int start = scanner.position();
        PathKey key = scanner.key();
        int end = scanner.position();
        if (key != null && scanner.take("]")) {
            scanner.backTo(end);
            return new PathStep.Element(key);
        }
        scanner.backTo(start);
        HeapPath path = path(true);
        return path == null ? null : new PathStep.WeakValue(path);
    }

    /** Digits that are no integer as PHP writes one are taken for a string. */
    private static PathStep integer(String digits) {
        boolean isIndex = digits.length() <= Long.toString(Long.MIN_VALUE).length()
                && Long.toString(new BigInteger(digits).longValue()).equals(digits);
        return isIndex ? new PathStep.Index(Long.parseLong(digits)) : new PathStep.Element(new PathKey(digits, 1));
    }

    private @Nullable PathKey name() {
        Matcher name = scanner.take(NAME);
        if (name != null) {
            return new PathKey(name.group(), 1);
        }
        PathKey key = scanner.take("{") ? scanner.key() : null;
        return scanner.take("}") ? key : null;
    }
}
