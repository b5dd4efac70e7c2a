package zvalbook.regex.unicode;

import java.util.Locale;

/** Extended grapheme clusters, which {@code \X} matches: the rules of Unicode's annex 29 that PCRE2 applies. */
public final class Graphemes {
    /** The values of Grapheme_Cluster_Break, with Extended_Pictographic as one more. */
    private enum Kind {
        CR,
        LF,
        CONTROL,
        EXTEND,
        ZWJ,
        SPACINGMARK,
        PREPEND,
        REGIONALINDICATOR,
        L,
        V,
        T,
        LV,
        LVT,
        PICTOGRAPH,
        OTHER
    }

    private static final Kind[] KINDS = Kind.values();
    private static final CodePointSet[] MEMBERS = new CodePointSet[Kind.OTHER.ordinal()];

    static {
        for (int i = 0; i < MEMBERS.length; i++) {
            String name = "gcb:" + KINDS[i].name().toLowerCase(Locale.ROOT);
            MEMBERS[i] = UnicodeData.get(KINDS[i] == Kind.PICTOGRAPH ? "extendedpictographic" : name);
        }
    }

    private Graphemes() {}

    /** Where the cluster ends that starts at a position before the end. */
    public static int endOfCluster(Encoding encoding, byte[] text, int start, int end) {
        Kind left = kindOf(encoding.codePointAt(text, start, end));
        boolean inPictograph = left == Kind.PICTOGRAPH;
        int at = encoding.next(text, start, end);
        while (at < end) {
            Kind right = kindOf(encoding.codePointAt(text, at, end));
            boolean joined = joins(left, right)
                    || (left == Kind.ZWJ && right == Kind.PICTOGRAPH && inPictograph)
                    || (left == Kind.REGIONALINDICATOR && right == left && endsHalfAFlag(text, at));
            if (!joined) {
                break;
            }
            boolean extending = (right == Kind.EXTEND || right == Kind.ZWJ) && left != Kind.ZWJ;
            inPictograph = right == Kind.PICTOGRAPH || (inPictograph && extending);
            left = right;
            at = encoding.next(text, at, end);
        }
        return at;
    }

    /** Unlike the annex, PCRE2 adds no mark to a flag, and puts nothing before a pictograph. */
    private static boolean joins(Kind left, Kind right) {
        if (isControl(left) || isControl(right)) {
            return left == Kind.CR && right == Kind.LF;
        }
        if (right == Kind.EXTEND || right == Kind.ZWJ || right == Kind.SPACINGMARK) {
            return left != Kind.REGIONALINDICATOR;
        }
        return switch (left) {
            case PREPEND -> right != Kind.PICTOGRAPH;
            case L -> right == Kind.L || right == Kind.V || right == Kind.LV || right == Kind.LVT;
            case LV, V -> right == Kind.V || right == Kind.T;
            case LVT, T -> right == Kind.T;
            default -> false;
        };
    }

    private static boolean isControl(Kind kind) {
        return kind == Kind.CR || kind == Kind.LF || kind == Kind.CONTROL;
    }

    /** Whether an odd number of regional indicators comes before a position. */
    private static boolean endsHalfAFlag(byte[] text, int position) {
        CodePointSet indicators = MEMBERS[Kind.REGIONALINDICATOR.ordinal()];
        boolean odd = false;
        for (int at = position; at > 0; odd = !odd) {
            at = Utf8Text.previous(text, at);
            if (!indicators.contains(Utf8Text.codePointAt(text, at, position))) {
                break;
            }
        }
        return odd;
    }

    private static Kind kindOf(int c) {
        if (c >= ' ' && c <= '~') {
            return Kind.OTHER;
        }
        int i = 0;
        while (i < MEMBERS.length && !MEMBERS[i].contains(c)) {
            i++;
        }
        return KINDS[i];
    }
}
