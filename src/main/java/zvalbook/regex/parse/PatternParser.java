package zvalbook.regex.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.regex.parse.PatternNode.Anchor;
import zvalbook.regex.parse.PatternNode.CharacterClass;
import zvalbook.regex.parse.PatternNode.Greed;
import zvalbook.regex.parse.PatternNode.Lookaround;
import zvalbook.regex.parse.PatternNode.Repeat;
import zvalbook.regex.unicode.CodePointSet;

/** A recursive-descent parser of patterns: alternatives, sequences and repeats here, and the rest in its helpers. */
public final class PatternParser {
    /** What a flag setting or a callout leaves: it matches nothing, and cannot be repeated. */
    static final PatternNode NOTHING = new PatternNode.Sequence(List.of());

    private static final CodePointSet IGNORED_SPACE = CodePointSet.ranges("\t\r  \u0085\u0085\u200e\u200f\u2028\u2029");

    private final Cursor in;
    private final GroupTable groups = new GroupTable();
    private final EscapeParser escapes;
    private final CharacterClassParser classes;
    private final GroupParser parentheses;
    private int itemCount;

    private PatternParser(Cursor in) {
        this.in = in;
        escapes = new EscapeParser(in, groups);
        classes = new CharacterClassParser(in);
        parentheses = new GroupParser(this, in, groups);
    }

    /** Throws a {@link PatternSyntaxError} for a faulty pattern. */
    public static ParsedPattern parse(byte[] pattern, Set<Flag> flags) {
        return new PatternParser(new Cursor(pattern, flags)).pattern();
    }

    private ParsedPattern pattern() {
        PatternNode root = alternation(branches(false));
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

    private static boolean resetsStartInAssertion(PatternNode node, boolean inAssertion) {
        boolean inside = inAssertion || node instanceof Lookaround || node instanceof PatternNode.ScanSubstring;
        for (PatternNode child : node.children()) {
            if (resetsStartInAssertion(child, inside)) {
                return true;
            }
        }
        return inside && node == PatternNode.Special.RESET_START;
    }

    static PatternNode alternation(List<PatternNode> branches) {
        return branches.size() == 1 ? branches.get(0) : new PatternNode.Alternation(branches);
    }

    /** Reads alternatives up to a closing parenthesis or the end. They may all number their groups from the same one. */
    List<PatternNode> branches(boolean shareNumbers) {
        int before = groups.latest();
        int highest = before;
        List<PatternNode> branches = new ArrayList<>();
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

    private PatternNode sequence() {
        List<PatternNode> items = new ArrayList<>();
        skipIgnored();
        while (!in.atEnd() && (in.quoting || (in.peek() != '|' && in.peek() != ')'))) {
            if (!in.quoting && (in.sees("[[:<:]]") || in.sees("[[:>:]]"))) {
                // These are a boundary and then an assertion, of which a quantifier repeats only the second.
                items.add(new PatternNode.WordBoundary(NamedClasses.word(in.flags), false));
            }
            PatternNode item = in.quoting ? in.literal(in.take()) : atom();
            skipIgnored();
            if (item != NOTHING) {
                CompiledSize.bounded(++itemCount);
                items.add(isRepeatable(item) && !in.quoting ? repeated(item) : item);
            }
        }
        return items.size() == 1 ? items.get(0) : new PatternNode.Sequence(items);
    }

    private PatternNode atom() {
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

    private PatternNode dollar() {
        if (in.has(Flag.MULTILINE)) {
            return Anchor.LINE_END;
        }
        return in.has(Flag.DOLLAR_END_ONLY) ? Anchor.SUBJECT_END : Anchor.LAST_LINE_END;
    }

    private PatternNode bracketed() {
        boolean endOfWord = in.skip("[:>:]]");
        if (endOfWord || in.skip("[:<:]]")) {
            return new Lookaround(endOfWord, false, true, new CharacterClass(NamedClasses.word(in.flags), false), 0);
        }
        CodePointSet set = classes.bracketed(in.has(Flag.EXTENDED_MORE));
        return set.rangeCount() == 1 && set.size() == 1 ? new PatternNode.Literal(set) : new CharacterClass(set, true);
    }

    private static boolean isRepeatable(PatternNode item) {
        if (item instanceof PatternNode.Verb verb) {
            return verb.action() == PatternNode.Action.ACCEPT;
        }
        return item != PatternNode.Special.RESET_START
                && !(item instanceof Anchor)
                && !(item instanceof PatternNode.WordBoundary);
    }

    private PatternNode repeated(PatternNode item) {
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
