package zvalbook.regex.parse;

import zvalbook.regex.parse.PatternNode.Repeat;
import zvalbook.regex.unicode.CodePointSet;

/**
 * Refuses a pattern for which PCRE2's code would exceed 64 KiB. The sizes are those that {@code pcre2test} shows for
 * the common items, and less for the rest. A repeated group is written out, there as here, so this bounds our code too.
 */
final class CompiledSize {
    private static final int LARGEST = 1 << 16;
    private static final int LINK = 3;
    private static final int BRACKETS = 2 * LINK;
    private static final int COUNT = 2;
    private static final int COPIES_TO_A_BYTE = 4;
    private static final int BITMAP_CLASS = 33;

    private CompiledSize() {}

    static void check(PatternNode root) {
        bounded(BRACKETS + sizeOf(root) + 1);
    }

    private static long sizeOf(PatternNode node) {
        if (node instanceof Repeat repeat) {
            return bounded(repeatSize(repeat, sizeOf(repeat.body())));
        }
        if (node instanceof PatternNode.Shorthand) {
            return 1;
        }
        long size = ownSize(node);
        for (PatternNode child : node.children()) {
            size += sizeOf(child);
        }
        return bounded(size);
    }

    private static long ownSize(PatternNode node) {
        if (node instanceof PatternNode.Literal) {
            return 2;
        } else if (node instanceof PatternNode.CharacterClass characters) {
            return characters.bracketed() && needsBitmap(characters.set()) ? BITMAP_CLASS : 1;
        } else if (node instanceof PatternNode.Sequence) {
            return 0;
        } else if (node instanceof PatternNode.Alternation) {
            return LINK * (node.children().size() - 1L);
        } else if (node instanceof PatternNode.Capture) {
            return BRACKETS + COUNT;
        } else if (node instanceof PatternNode.Wrapper || node instanceof PatternNode.Conditional) {
            return BRACKETS;
        } else if (node instanceof PatternNode.Verb verb && verb.name() != null) {
            return (long) LINK + verb.name().length();
        }
        return node instanceof PatternNode.Call || node instanceof PatternNode.Backreference ? LINK : 1;
    }

    /** A class of one letter, or of all but one, is compiled as that letter. */
    private static boolean needsBitmap(CodePointSet set) {
        int size = set.size();
        return size > 2 && size < CodePointSet.LIMIT - 2 && set.first(0) <= 0xff;
    }

    private static long repeatSize(Repeat repeat, long once) {
        if (repeat.body() instanceof PatternNode.OneCharacter) {
            boolean isCounted = repeat.min() > 1 || (repeat.max() > 1 && repeat.max() != Repeat.UNLIMITED);
            return once + (isCounted ? COUNT : 0) + (repeat.body() instanceof PatternNode.Literal ? 0 : 1);
        }
        if (!repeat.isOfGroup()) {
            // PCRE2 has a count here, where we have copies. They must weigh something, or nothing would bound them.
            return once + 1 + (repeat.max() == Repeat.UNLIMITED ? repeat.min() : repeat.max()) / COPIES_TO_A_BYTE;
        }
        if (repeat.max() == Repeat.UNLIMITED || repeat.max() == 0) {
            return repeat.min() == 0 ? once + 1 : repeat.min() * once;
        }
        int optional = repeat.max() - repeat.min();
        return repeat.max() * once + optional + Math.max(optional - 1L, 0) * BRACKETS;
    }

    /** Also called with the number of items so far, since each takes a byte at least. */
    static long bounded(long size) {
        if (size > LARGEST) {
            throw Problem.TOO_LARGE.at(0);
        }
        return size;
    }
}
