package zvalbook.regex.parse;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.parse.PatternNode.Repeat;

/** The bounds of a repeat. */
record Quantifier(int min, int max) {
    private static final int HIGHEST = 65535;

    /** Takes a quantifier if one stands here. A brace that starts none is left, to be read as a literal. */
    static @Nullable Quantifier read(Cursor in) {
        if (in.skip('*')) {
            return new Quantifier(0, Repeat.UNLIMITED);
        }
        if (in.skip('+')) {
            return new Quantifier(1, Repeat.UNLIMITED);
        }
        if (in.skip('?')) {
            return new Quantifier(0, 1);
        }
        return in.peek() == '{' ? braced(in) : null;
    }

    private static @Nullable Quantifier braced(Cursor in) {
        int start = in.position++;
        int min = bound(in);
        int endOfMin = in.position;
        in.skipBlanks();
        int max = in.skip(',') ? bound(in) : min;
        int endOfMax = in.position;
        in.skipBlanks();
        boolean isLaterSyntax =
                min < 0 || in.since(start).contains(" ") || in.since(start).contains("\t");
        if ((min < 0 && max < 0) || (isLaterSyntax && in.has(Flag.RELEASE_10_35)) || !in.skip('}')) {
            in.position = start;
            return null;
        }
        if (min > HIGHEST || max > HIGHEST) {
            throw Problem.QUANTIFIER_TOO_BIG.at(min > HIGHEST ? endOfMin : endOfMax);
        }
        if (max >= 0 && max < min) {
            throw Problem.QUANTIFIER_ORDER.at(endOfMax);
        }
        return new Quantifier(Math.max(min, 0), max < 0 ? Repeat.UNLIMITED : max);
    }

    /** A number, or -1 if it is left out. */
    private static int bound(Cursor in) {
        in.skipBlanks();
        return Cursor.isDigit(in.peek()) ? in.number(HIGHEST) : -1;
    }
}
