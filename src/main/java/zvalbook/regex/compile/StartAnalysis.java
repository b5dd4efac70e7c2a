package zvalbook.regex.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.match.StartHints;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.Newline;
import zvalbook.regex.parse.Node;
import zvalbook.regex.parse.Node.Action;
import zvalbook.regex.parse.Node.Anchor;
import zvalbook.regex.parse.ParsedPattern;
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
        Node root = pattern.root();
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
    private static boolean startsWithAnchor(Node node, boolean ofLine) {
        if (node instanceof Node.Alternation) {
            for (Node branch : node.children()) {
                if (!startsWithAnchor(branch, ofLine)) {
                    return false;
                }
            }
            return true;
        } else if (node instanceof Node.Sequence) {
            for (Node item : node.children()) {
                if (!(item instanceof Node.Conditional group && isDefinition(group))) {
                    return startsWithAnchor(item, ofLine);
                }
            }
        } else if (node instanceof Node.Wrapper wrapper) {
            return mustMatchHere(wrapper) && startsWithAnchor(wrapper.body(), ofLine);
        }
        return node == Anchor.SUBJECT_START || node == (ofLine ? Anchor.LINE_START : Anchor.SEARCH_START);
    }

    private static boolean isDefinition(Node.Conditional group) {
        return group.condition() instanceof Node.Constant constant
                && !constant.value()
                && group.no() == Node.Sequence.EMPTY;
    }

    private static boolean mustMatchHere(Node.Wrapper wrapper) {
        if (wrapper instanceof Node.Lookaround look) {
            return !look.behind() && !look.negative();
        }
        return wrapper instanceof Node.Repeat repeat ? repeat.min() > 0 : !(wrapper instanceof Node.ScanSubstring);
    }

    private static int reachFromEnd(Node root, PatternOptions options) {
        if (options.newline() != Newline.LF || !endsWithAnchor(root)) {
            return UNLIMITED;
        }
        long width = options.has(Flag.UTF) ? WIDEST_CHARACTER : 1;
        return (int) Math.min(width * maxLength(root) + "\n".length(), UNLIMITED);
    }

    private static boolean endsWithAnchor(Node node) {
        List<Node> children = node.children();
        if (node instanceof Node.Alternation) {
            for (Node branch : children) {
                if (!endsWithAnchor(branch)) {
                    return false;
                }
            }
            return true;
        } else if (node instanceof Node.Sequence || node instanceof Node.Group || node instanceof Node.Capture) {
            return !children.isEmpty() && endsWithAnchor(children.get(children.size() - 1));
        }
        return node == Anchor.SUBJECT_END || node == Anchor.LAST_LINE_END;
    }

    /** In characters. */
    private static int maxLength(Node node) {
        long length = 0;
        if (node instanceof Node.OneCharacter || node == Node.Special.ANY_BYTE) {
            length = 1;
        } else if (node instanceof Node.Call || node instanceof Node.Backreference || node == Node.Special.GRAPHEME) {
            length = UNLIMITED;
        } else if (node instanceof Node.Repeat repeat) {
            length = (long) repeat.max() * maxLength(repeat.body());
        } else if (!(node instanceof Node.Lookaround)) {
            for (Node child : node.children()) {
                length = node instanceof Node.Alternation
                        ? Math.max(length, maxLength(child))
                        : length + maxLength(child);
            }
        }
        return (int) Math.min(length, UNLIMITED);
    }

    private static @Nullable Required lastLiteral(Node node) {
        if (node instanceof Node.Literal literal) {
            return new Required(literal.set(), 0);
        } else if (node instanceof Node.Wrapper wrapper) {
            return mustMatchHere(wrapper) && !(wrapper instanceof Node.Lookaround) ? lastLiteral(wrapper.body()) : null;
        } else if (node instanceof Node.Alternation) {
            return sharedLiteral(node.children());
        }
        List<Node> items = node instanceof Node.Sequence ? node.children() : List.of();
        for (int i = items.size() - 1; i >= 0; i--) {
            Required last = lastLiteral(items.get(i));
            if (last != null) {
                return new Required(last.cases, minLength(new Node.Sequence(items.subList(0, i))) + last.offset);
            }
        }
        return null;
    }

    private static @Nullable Required sharedLiteral(List<Node> branches) {
        Required shared = null;
        for (Node branch : branches) {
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
    private static int minLength(Node node) {
        long length = 0;
        if (node instanceof Node.OneCharacter || node == Node.Special.GRAPHEME || node == Node.Special.ANY_BYTE) {
            length = 1;
        } else if (node instanceof Node.Repeat repeat) {
            length = (long) repeat.min() * minLength(repeat.body());
        } else if (node instanceof Node.Conditional group) {
            length = Math.min(minLength(group.yes()), minLength(group.no()));
        } else if (node instanceof Node.Alternation) {
            length = LONGEST_MINIMUM;
            for (Node branch : node.children()) {
                length = Math.min(length, minLength(branch));
            }
        } else if (!(node instanceof Node.Lookaround) && !(node instanceof Node.ScanSubstring)) {
            for (Node child : node.children()) {
                length += minLength(child);
            }
        }
        return (int) Math.min(length, LONGEST_MINIMUM);
    }
}
