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

    private StartAnalysis() {}

    static StartHints of(ParsedPattern pattern, Features features, FirstSets firsts, Tables tables) {
        Node root = pattern.root();
        PatternOptions options = pattern.options();
        boolean anchored = options.has(Flag.ANCHORED) || startsWithAnchor(root, false);
        if (options.has(Flag.NO_START_OPTIMIZE)) {
            return new StartHints(anchored, false, null, null, 0);
        }
        CodePointSet first = firsts.of(root, FirstSets.ANYTHING);
        if (first.contains(FirstSets.END) && features.controlsBacktracking()) {
            // PCRE2 looks past a verb for a literal, but not for a class. So (*COMMIT)abc is found in "xyzabc".
            CodePointSet pastVerbs = new FirstSets(pattern, true).of(root, FirstSets.ANYTHING);
            first = isOneLetter(pastVerbs) ? pastVerbs : first;
        }
        boolean endsEarly = features.has(Action.ACCEPT);
        CodePointSet required = endsEarly ? null : lastLiteral(root);
        return new StartHints(
                anchored,
                options.newline() == Newline.LF && startsWithAnchor(root, true),
                first.contains(FirstSets.END) ? null : tables.guard(first),
                required == null ? null : lastBytes(required, options.encoding()),
                endsEarly ? 0 : minLength(root));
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
        return group.condition() instanceof Node.Constant constant && !constant.value() && group.no() == Node.EMPTY;
    }

    private static boolean mustMatchHere(Node.Wrapper wrapper) {
        if (wrapper instanceof Node.Lookaround look) {
            return !look.behind() && !look.negative();
        }
        return wrapper instanceof Node.Repeat repeat ? repeat.min() > 0 : !(wrapper instanceof Node.ScanSubstring);
    }

    /** The last literal character that every match has, with its other cases. */
    private static @Nullable CodePointSet lastLiteral(Node node) {
        if (node instanceof Node.Literal literal) {
            return literal.set();
        } else if (node instanceof Node.Wrapper wrapper) {
            return mustMatchHere(wrapper) && !(wrapper instanceof Node.Lookaround) ? lastLiteral(wrapper.body()) : null;
        }
        List<Node> children = node.children();
        CodePointSet last = null;
        if (node instanceof Node.Sequence) {
            for (int i = children.size() - 1; i >= 0 && last == null; i--) {
                last = lastLiteral(children.get(i));
            }
        } else if (node instanceof Node.Alternation) {
            last = lastLiteral(children.get(0));
            for (int i = 1; i < children.size() && last != null; i++) {
                last = last.equals(lastLiteral(children.get(i))) ? last : null;
            }
        }
        return last;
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
