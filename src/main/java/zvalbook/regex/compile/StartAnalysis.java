package zvalbook.regex.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.match.StartHints;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.Newline;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.parse.PatternNode.Anchor;
import zvalbook.regex.parse.PatternOptions;
import zvalbook.regex.unicode.CaseFolding;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;
import zvalbook.regex.unicode.Utf8Text;

/** Finds the {@link StartHints} of a pattern. */
final class StartAnalysis {
    private static final int LONGEST_MINIMUM = 65535;
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final int WIDEST_CHARACTER = 4;

    /** A literal that every match has, after at least so many characters. */
    private record Required(CodePointSet cases, int offset) {}

    private StartAnalysis() {}

    static StartHints of(ParsedPattern pattern, Features features, FirstSets firsts, Tables tables) {
        PatternNode root = pattern.root();
        PatternOptions options = pattern.options();
        boolean anchored = options.has(Flag.ANCHORED) || startsWithAnchor(root, false);
        if (options.has(Flag.NO_START_OPTIMIZE)) {
            return new StartHints(anchored, false, null, null, 0, 0, UNLIMITED);
        }
        CodePointSet first = firsts.of(root, FirstSets.ANYTHING);
        if (first.contains(FirstSets.END) && features.controlsBacktracking()) {
            // PCRE2 looks past a verb for a literal, but not for a class. So (*COMMIT)abc is found in "xyzabc".
            CodePointSet pastVerbs = new FirstSets(pattern, true).of(root, FirstSets.ANYTHING);
            first = isOneLetter(pastVerbs) ? pastVerbs : first;
        }
        boolean endsEarly = features.has(Action.ACCEPT);
        Required required = endsEarly ? null : lastLiteral(root);
        return new StartHints(
                anchored,
                options.newline() == Newline.LF && startsWithAnchor(root, true),
                first.contains(FirstSets.END) ? null : tables.guard(first),
                required == null ? null : lastBytes(required.cases, options.encoding()),
                required == null ? 0 : required.offset,
                endsEarly ? 0 : minLength(root),
                endsEarly || features.controlsBacktracking() ? UNLIMITED : reachFromEnd(root, options));
    }

    private static boolean isOneLetter(CodePointSet set) {
        return set.size() == 1
                || (set.size() == 2 && CaseFolding.ASCII.same(set.first(0), set.last(set.rangeCount() - 1)));
    }

    /** Whether every branch is tied to the start of the search, or else to the start of a line. */
    private static boolean startsWithAnchor(PatternNode node, boolean ofLine) {
        if (node instanceof PatternNode.Alternation) {
            for (PatternNode branch : node.children()) {
                if (!startsWithAnchor(branch, ofLine)) {
                    return false;
                }
            }
            return true;
        } else if (node instanceof PatternNode.Sequence) {
            for (PatternNode item : node.children()) {
                if (!(item instanceof PatternNode.Conditional group && isDefinition(group))) {
                    return startsWithAnchor(item, ofLine);
                }
            }
        } else if (node instanceof PatternNode.Wrapper wrapper) {
            return mustMatchHere(wrapper) && startsWithAnchor(wrapper.body(), ofLine);
        }
        return node == Anchor.SUBJECT_START || node == (ofLine ? Anchor.LINE_START : Anchor.SEARCH_START);
    }

    private static boolean isDefinition(PatternNode.Conditional group) {
        return group.condition() instanceof PatternNode.Constant constant
                && !constant.value()
                && group.no() == PatternNode.Sequence.EMPTY;
    }

    private static boolean mustMatchHere(PatternNode.Wrapper wrapper) {
        if (wrapper instanceof PatternNode.Lookaround look) {
            return !look.behind() && !look.negative();
        }
        return wrapper instanceof PatternNode.Repeat repeat
                ? repeat.min() > 0
                : !(wrapper instanceof PatternNode.ScanSubstring);
    }

    private static int reachFromEnd(PatternNode root, PatternOptions options) {
        if (options.newline() != Newline.LF || !endsWithAnchor(root)) {
            return UNLIMITED;
        }
        long width = options.has(Flag.UTF) ? WIDEST_CHARACTER : 1;
        return (int) Math.min(width * maxLength(root) + "\n".length(), UNLIMITED);
    }

    private static boolean endsWithAnchor(PatternNode node) {
        List<PatternNode> children = node.children();
        if (node instanceof PatternNode.Alternation) {
            for (PatternNode branch : children) {
                if (!endsWithAnchor(branch)) {
                    return false;
                }
            }
            return true;
        } else if (node instanceof PatternNode.Sequence
                || node instanceof PatternNode.Group
                || node instanceof PatternNode.Capture) {
            return !children.isEmpty() && endsWithAnchor(children.get(children.size() - 1));
        }
        return node == Anchor.SUBJECT_END || node == Anchor.LAST_LINE_END;
    }

    /** In characters. */
    private static int maxLength(PatternNode node) {
        long length = 0;
        if (node instanceof PatternNode.OneCharacter || node == PatternNode.Special.ANY_BYTE) {
            length = 1;
        } else if (node instanceof PatternNode.Call
                || node instanceof PatternNode.Backreference
                || node == PatternNode.Special.GRAPHEME) {
            length = UNLIMITED;
        } else if (node instanceof PatternNode.Repeat repeat) {
            length = (long) repeat.max() * maxLength(repeat.body());
        } else if (!(node instanceof PatternNode.Lookaround)) {
            for (PatternNode child : node.children()) {
                length = node instanceof PatternNode.Alternation
                        ? Math.max(length, maxLength(child))
                        : length + maxLength(child);
            }
        }
        return (int) Math.min(length, UNLIMITED);
    }

    private static @Nullable Required lastLiteral(PatternNode node) {
        if (node instanceof PatternNode.Literal literal) {
            return new Required(literal.set(), 0);
        } else if (node instanceof PatternNode.Wrapper wrapper) {
            return mustMatchHere(wrapper) && !(wrapper instanceof PatternNode.Lookaround)
                    ? lastLiteral(wrapper.body())
                    : null;
        } else if (node instanceof PatternNode.Alternation) {
            return sharedLiteral(node.children());
        }
        List<PatternNode> items = node instanceof PatternNode.Sequence ? node.children() : List.of();
        for (int i = items.size() - 1; i >= 0; i--) {
            Required last = lastLiteral(items.get(i));
            if (last != null) {
                return new Required(last.cases, minLength(new PatternNode.Sequence(items.subList(0, i))) + last.offset);
            }
        }
        return null;
    }

    private static @Nullable Required sharedLiteral(List<PatternNode> branches) {
        Required shared = null;
        for (PatternNode branch : branches) {
            Required last = lastLiteral(branch);
            if (last == null || (shared != null && !shared.cases.equals(last.cases))) {
                return null;
            }
            shared = shared == null || last.offset < shared.offset ? last : shared;
        }
        return shared;
    }

    private static boolean[] lastBytes(CodePointSet literal, Encoding encoding) {
        boolean[] bytes = new boolean[256];
        for (int range = 0; range < literal.rangeCount(); range++) {
            for (int c = literal.first(range); c <= Math.min(literal.last(range), encoding.highestCodePoint()); c++) {
                bytes[encoding == Encoding.UTF8 ? Utf8Text.lastByte(c) : c] = true;
            }
        }
        return bytes;
    }

    /** In characters, each of which is at least a byte. */
    private static int minLength(PatternNode node) {
        long length = 0;
        if (node instanceof PatternNode.OneCharacter
                || node == PatternNode.Special.GRAPHEME
                || node == PatternNode.Special.ANY_BYTE) {
            length = 1;
        } else if (node instanceof PatternNode.Repeat repeat) {
            length = (long) repeat.min() * minLength(repeat.body());
        } else if (node instanceof PatternNode.Conditional group) {
            length = Math.min(minLength(group.yes()), minLength(group.no()));
        } else if (node instanceof PatternNode.Alternation) {
            length = LONGEST_MINIMUM;
            for (PatternNode branch : node.children()) {
                length = Math.min(length, minLength(branch));
            }
        } else if (!(node instanceof PatternNode.Lookaround) && !(node instanceof PatternNode.ScanSubstring)) {
            for (PatternNode child : node.children()) {
                length += minLength(child);
            }
        }
        return (int) Math.min(length, LONGEST_MINIMUM);
    }
}
