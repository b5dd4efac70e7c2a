package zvalbook.regex.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.regex.parse.Node.Anchor;
import zvalbook.regex.parse.Node.CharacterClass;
import zvalbook.regex.parse.Node.Greed;
import zvalbook.regex.parse.Node.Lookaround;
import zvalbook.regex.parse.Node.Repeat;
import zvalbook.regex.unicode.CodePointSet;

/** A recursive-descent parser of patterns: alternatives, sequences and repeats here, and the rest in its helpers. */
public final class Parser {
    /** What a flag setting or a callout leaves: it matches nothing, and cannot be repeated. */
    static final Node NOTHING = new Node.Sequence(List.of());

    private static final CodePointSet IGNORED_SPACE = CodePointSet.ranges("\t\r  \u0085\u0085\u200e\u200f\u2028\u2029");

    private final Cursor in;
    private final GroupTable groups = new GroupTable();
    private final EscapeParser escapes;
    private final ClassParser classes;
    private final GroupParser parentheses;
    private int itemCount;

    private Parser(Cursor in) {
        this.in = in;
        escapes = new EscapeParser(in, groups);
        classes = new ClassParser(in);
        parentheses = new GroupParser(this, in, groups);
    }

    /** Throws a {@link SyntaxError} for a faulty pattern. */
    public static ParsedPattern parse(byte[] pattern, Set<Flag> flags) {
        return new Parser(new Cursor(pattern, flags)).pattern();
    }

    private ParsedPattern pattern() {
        Node root = alternation(branches(false));
        if (!in.atEnd()) {
            throw in.errorAfterNext(Problem.UNOPENED_GROUP);
        }
        groups.define(0, root);
        LookbehindLengths lookbehinds = new LookbehindLengths(groups, root, in.has(Flag.RELEASE_10_35));
        if (resetsStartInAssertion(root, false)) {
            throw in.error(Problem.RESET_IN_LOOKAROUND);
        }
        groups.checkReferences();
        parentheses.checkBranchCounts();
        CompiledSize.check(root);
        return new ParsedPattern(
                root, in.options, groups, lookbehinds, in.namesCrOrLf, parentheses.hasCalloutInCondition());
    }

    private static boolean resetsStartInAssertion(Node node, boolean inAssertion) {
        boolean inside = inAssertion || node instanceof Lookaround || node instanceof Node.ScanSubstring;
        for (Node child : node.children()) {
            if (resetsStartInAssertion(child, inside)) {
                return true;
            }
        }
        return inside && node == Node.Special.RESET_START;
    }

    static Node alternation(List<Node> branches) {
        return branches.size() == 1 ? branches.get(0) : new Node.Alternation(branches);
    }

    /** Reads alternatives up to a closing parenthesis or the end. They may all number their groups from the same one. */
    List<Node> branches(boolean shareNumbers) {
        int before = groups.latest();
        int highest = before;
        List<Node> branches = new ArrayList<>();
        do {
            if (shareNumbers) {
                groups.continueAfter(before);
            }
            CompiledSize.bounded(++itemCount);
            branches.add(sequence());
            highest = Math.max(highest, groups.latest());
        } while (in.skip('|'));
        if (shareNumbers) {
            groups.continueAfter(highest);
        }
        return branches;
    }

    private Node sequence() {
        List<Node> items = new ArrayList<>();
        skipIgnored();
        while (!in.atEnd() && (in.quoting || (in.peek() != '|' && in.peek() != ')'))) {
            if (!in.quoting && (in.sees("[[:<:]]") || in.sees("[[:>:]]"))) {
                // These are a boundary and then an assertion, of which a quantifier repeats only the second.
                items.add(new Node.WordBoundary(NamedClasses.word(in.flags), false));
            }
            Node item = in.quoting ? in.literal(in.take()) : atom();
            skipIgnored();
            if (item != NOTHING) {
                CompiledSize.bounded(++itemCount);
                items.add(isRepeatable(item) && !in.quoting ? repeated(item) : item);
            }
        }
        return items.size() == 1 ? items.get(0) : new Node.Sequence(items);
    }

    private Node atom() {
        if (Quantifier.read(in) != null) {
            throw in.error(Problem.NOTHING_TO_REPEAT);
        }
        int c = in.take();
        return switch (c) {
            case '\\' -> escapes.escape();
            case '(' -> parentheses.group();
            case '[' -> bracketed();
            case '.' -> in.has(Flag.DOT_ALL) ? new CharacterClass(CodePointSet.ALL, false) : escapes.notNewline();
            case '^' -> in.has(Flag.MULTILINE) ? Anchor.LINE_START : Anchor.SUBJECT_START;
            case '$' -> dollar();
            default -> in.literal(c);
        };
    }

    private Node dollar() {
        if (in.has(Flag.MULTILINE)) {
            return Anchor.LINE_END;
        }
        return in.has(Flag.DOLLAR_END_ONLY) ? Anchor.SUBJECT_END : Anchor.LAST_LINE_END;
    }

    private Node bracketed() {
        boolean endOfWord = in.skip("[:>:]]");
        if (endOfWord || in.skip("[:<:]]")) {
            return new Lookaround(endOfWord, false, true, new CharacterClass(NamedClasses.word(in.flags), false), 0);
        }
        CodePointSet set = classes.bracketed(in.has(Flag.EXTENDED_MORE));
        return set.rangeCount() == 1 && set.size() == 1 ? new Node.Literal(set) : new CharacterClass(set, true);
    }

    private static boolean isRepeatable(Node item) {
        if (item instanceof Node.Verb verb) {
            return verb.action() == Node.Action.ACCEPT;
        }
        return item != Node.Special.RESET_START && !(item instanceof Anchor) && !(item instanceof Node.WordBoundary);
    }

    private Node repeated(Node item) {
        Quantifier bounds = Quantifier.read(in);
        if (bounds == null) {
            return item;
        }
        skipIgnored();
        Greed greed;
        if (!in.quoting && in.skip('+')) {
            greed = Greed.POSSESSIVE;
        } else {
            greed = (!in.quoting && in.skip('?')) == in.has(Flag.UNGREEDY) ? Greed.GREEDY : Greed.LAZY;
        }
        skipIgnored();
        // Once more than is needed does all that repeating an assertion can do.
        boolean capped = item instanceof Lookaround && bounds.max() == Repeat.UNLIMITED;
        return new Repeat(item, bounds.min(), capped ? bounds.min() + 1 : bounds.max(), greed);
    }

    /** Passes comments, the marks of quoting, and white space if the pattern is extended. */
    void skipIgnored() {
        while (true) {
            in.skipQuoteMarks();
            if (in.quoting) {
                return;
            } else if (in.skip("(?#")) {
                in.skipTo(')');
                in.expect(')', Problem.UNCLOSED_COMMENT);
            } else if (in.has(Flag.EXTENDED) && in.skip('#')) {
                in.skipLine();
            } else if (in.has(Flag.EXTENDED) && IGNORED_SPACE.contains(in.peekCharacter())) {
                in.take();
            } else {
                return;
            }
        }
    }
}
