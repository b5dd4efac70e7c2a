package zvalbook.regex.parse;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.parse.PatternNode.Condition;
import zvalbook.regex.parse.PatternNode.Lookaround;

/** Reads all that starts with an opening parenthesis: groups, assertions, calls, conditions, verbs and callouts. */
final class GroupParser {
    private static final int DEEPEST = 250;
    private static final int LONGEST_VERB_NAME = 255;
    private static final int HIGHEST_CALLOUT = 255;
    private static final int HIGHEST_VERSION_PART = 1000;
    private static final String CALLOUT_DELIMITERS = "`'\"^%#${";
    private static final Set<String> ATOMIC_ASSERTIONS = Set.of(
            "pla",
            "plb",
            "nla",
            "nlb",
            "positive_lookahead",
            "positive_lookbehind",
            "negative_lookahead",
            "negative_lookbehind");

    private final PatternParser parser;
    private final Cursor in;
    private final GroupTable groups;
    private final ReferenceParser references;
    private int depth;
    private boolean expectsAssertion;
    private boolean hasCalloutInCondition;

    /** PCRE2 finds this only after it has read the whole pattern, so any error of syntax comes first. */
    private @Nullable PatternSyntaxError tooManyBranches;

    GroupParser(PatternParser parser, Cursor in, GroupTable groups) {
        this.parser = parser;
        this.in = in;
        this.groups = groups;
        references = new ReferenceParser(in, groups);
    }

    boolean hasCalloutInCondition() {
        return hasCalloutInCondition;
    }

    void checkBranchCounts() {
        if (tooManyBranches != null) {
            throw tooManyBranches;
        }
    }

    /** The opening parenthesis has been taken. */
    PatternNode group() {
        if (in.atEnd()) {
            throw in.error(Problem.UNCLOSED_GROUP);
        }
        if (in.skip('?')) {
            return afterQuestionMark();
        }
        if (in.peek() == '*' && in.peek(1) != ')' && in.peek(1) != Cursor.END) {
            in.take();
            return in.peek() >= 'a' && in.peek() <= 'z' ? alphabetic() : verb();
        }
        return in.has(Flag.NO_AUTO_CAPTURE) ? new PatternNode.Group(body()) : capture(null);
    }

    private PatternNode afterQuestionMark() {
        int start = in.position - 2;
        if (references.seesNumber()) {
            int number = references.number();
            return call(groups.refer(number, in.position));
        }
        int c = in.take();
        return switch (c) {
            case Cursor.END -> throw in.error(Problem.UNCLOSED_GROUP);
            case '|' -> new PatternNode.Group(PatternParser.alternation(branches(in.flags, true)));
            case '>' -> new PatternNode.Atomic(body());
            case '=', '!', '*' -> new Lookaround(false, c == '!', c != '*', body(), start);
            case '<' -> lookbehindOrCapture(start);
            case '\'' -> capture(references.name('\''));
            case 'P' -> afterP();
            case '&' -> namedCall();
            case 'R' -> recursion();
            case '+' -> throw in.atEnd() ? in.error(Problem.UNCLOSED_GROUP) : in.errorAfterNext(Problem.DIGIT_EXPECTED);
            case '(' -> conditional();
            case 'C' -> callout();
            case '[' -> new PatternNode.CharacterClass(new SetExpressionParser(in).parse(), true);
            default -> flagSetting(start);
        };
    }

    private PatternNode body() {
        return PatternParser.alternation(branches(in.flags, false));
    }

    /** Reads to the end of a group, with which any change of flags inside it ends too. */
    private List<PatternNode> branches(Set<Flag> flags, boolean shareNumbers) {
        descend();
        Set<Flag> outer = in.flags;
        in.flags = flags;
        List<PatternNode> branches = parser.branches(shareNumbers);
        in.expect(')', Problem.UNCLOSED_GROUP);
        in.flags = outer;
        depth--;
        return branches;
    }

    private void descend() {
        if (++depth > DEEPEST) {
            throw in.error(Problem.NESTED_TOO_DEEPLY);
        }
    }

    private PatternNode capture(@Nullable String name) {
        int number = groups.open(in.position);
        if (name != null) {
            groups.name(number, name, in.has(Flag.DUPLICATE_NAMES), in.position);
        }
        PatternNode capture = new PatternNode.Capture(number, body());
        groups.define(number, capture);
        return capture;
    }

    private PatternNode lookbehindOrCapture(int start) {
        int c = in.peek();
        if (c != '=' && c != '!' && c != '*') {
            return capture(references.name('>'));
        }
        in.take();
        return new Lookaround(true, c == '!', c != '*', body(), start);
    }

    private PatternNode flagSetting(int start) {
        in.position = start + 2;
        Set<Flag> flags = InlineFlags.read(in);
        if (in.take() == ':') {
            return new PatternNode.Group(PatternParser.alternation(branches(flags, false)));
        }
        in.flags = flags;
        return PatternParser.NOTHING;
    }

    private PatternNode afterP() {
        return switch (in.take()) {
            case '<' -> capture(references.name('>'));
            case '=' -> new PatternNode.Backreference(references.named(')'), in.folding());
            case '>' -> namedCall();
            case Cursor.END -> throw in.error(Problem.UNCLOSED_GROUP);
            default -> throw in.error(Problem.UNKNOWN_AFTER_P);
        };
    }

    private PatternNode recursion() {
        if (in.peek() != ')' && in.peek() != '(') {
            throw in.error(Problem.UNCLOSED_RECURSION);
        }
        return call(groups.refer(0, in.position));
    }

    private PatternNode namedCall() {
        int start = in.position;
        return call(groups.refer(references.name(), start));
    }

    private PatternNode call(GroupReference group) {
        List<GroupReference> kept = in.peek() == '(' ? references.list() : List.of();
        in.expect(')', Problem.UNCLOSED_GROUP);
        return new PatternNode.Call(group, kept);
    }

    /** PHP gives PCRE2 no function to call, so a callout is only checked. */
    private PatternNode callout() {
        if (in.atEnd()) {
            throw in.error(Problem.UNCLOSED_GROUP);
        }
        if (in.peek() == ')' || Cursor.isDigit(in.peek())) {
            for (int number = 0; Cursor.isDigit(in.peek()); ) {
                number = number * 10 + in.take() - '0';
                if (number > HIGHEST_CALLOUT) {
                    throw in.error(Problem.CALLOUT_TOO_BIG);
                }
            }
        } else {
            calloutString();
        }
        in.expect(')', Problem.UNCLOSED_CALLOUT);
        return PatternParser.NOTHING;
    }

    private void calloutString() {
        int start = in.position;
        int opener = in.take();
        if (CALLOUT_DELIMITERS.indexOf(opener) < 0) {
            throw in.error(Problem.UNKNOWN_CALLOUT_DELIMITER);
        }
        char closer = opener == '{' ? '}' : (char) opener;
        do {
            in.skipTo(closer);
            if (!in.skip(closer)) {
                throw Problem.UNCLOSED_CALLOUT_STRING.at(start);
            }
        } while (in.skip(closer));
    }

    private PatternNode conditional() {
        if (in.atEnd()) {
            throw in.error(Problem.UNCLOSED_GROUP);
        }
        int start = in.position;
        boolean isDefinition = in.sees("DEFINE)");
        boolean isNumbered = references.seesNumber();
        Condition condition = in.peek() == '?' || in.peek() == '*' ? assertion() : condition();
        int end = in.position;
        List<PatternNode> branches = branches(in.flags, false);
        if (tooManyBranches == null && branches.size() > (isDefinition ? 1 : 2)) {
            tooManyBranches = isDefinition
                    ? Problem.DEFINE_BRANCHES.at(start)
                    : Problem.CONDITIONAL_BRANCHES.at(isNumbered ? end - 5 : 0);
        }
        return new PatternNode.Conditional(
                condition, branches.get(0), branches.size() > 1 ? branches.get(1) : PatternNode.Sequence.EMPTY);
    }

    /** An assertion as a condition, which a callout may come before. */
    private Condition assertion() {
        in.position--;
        parser.skipIgnored();
        boolean hasCallout = !in.quoting && in.skip("(?C");
        if (hasCallout) {
            hasCalloutInCondition = true;
            callout();
            parser.skipIgnored();
        }
        boolean isAlphabetic = in.sees("(*") && in.peek(2) >= 'a' && in.peek(2) <= 'z';
        if (in.quoting || !(isAlphabetic || in.sees("(?=") || in.sees("(?!") || in.sees("(?<=") || in.sees("(?<!"))) {
            in.position += !hasCallout && in.peek() == '(' ? 1 : 0;
            throw in.error(in.atEnd() ? Problem.UNCLOSED_GROUP : Problem.ASSERTION_EXPECTED);
        }
        in.take();
        expectsAssertion = isAlphabetic;
        descend();
        Condition assertion = (Lookaround) group();
        depth--;
        return assertion;
    }

    private Condition condition() {
        Condition condition;
        int start = in.position;
        if (references.seesNumber()) {
            int number = references.number();
            if (number == 0) {
                throw in.error(Problem.NO_SUCH_GROUP);
            }
            condition = new PatternNode.IsSet(groups.refer(number, in.position - 2));
        } else if (in.sees("VERSION")
                && in.peek("VERSION".length()) != ')'
                && in.peek("VERSION=1".length()) != Cursor.END) {
            condition = version();
        } else if (in.skip("R&")) {
            condition = new PatternNode.InCall(references.named(')'));
            in.position--;
        } else if (in.peek() == '<' || in.peek() == '\'') {
            condition = new PatternNode.IsSet(references.named(ReferenceParser.closerOf(in.take())));
        } else {
            condition = bareName(references.name(')'), start);
            in.position--;
        }
        in.expect(')', Problem.UNCLOSED_CONDITION);
        return condition;
    }

    private Condition bareName(String name, int offset) {
        if (name.equals("DEFINE")) {
            return new PatternNode.Constant(false);
        }
        if (!name.startsWith("R") || !name.chars().skip(1).allMatch(Cursor::isDigit)) {
            return new PatternNode.IsSet(groups.refer(name, offset));
        }
        int end = in.position;
        in.position = offset + 1;
        int number = in.number(GroupTable.HIGHEST_NUMBER);
        in.position = end;
        return new PatternNode.InCallOrSet(groups.refer(name, number, offset));
    }

    private Condition version() {
        in.skip("VERSION");
        boolean orLater = in.skip('>');
        if (!in.skip('=') || !Cursor.isDigit(in.peek())) {
            throw orLater ? in.error(Problem.MALFORMED_VERSION) : in.errorAfterNext(Problem.MALFORMED_VERSION);
        }
        int major = versionPart();
        int minor = in.skip('.') ? versionPart() : 0;
        if (in.peek() != ')') {
            throw in.errorAfterNext(Problem.MALFORMED_VERSION);
        }
        int order = major == Version.MAJOR ? Version.MINOR - minor : Version.MAJOR - major;
        return new PatternNode.Constant(order == 0 || (orLater && order > 0));
    }

    private int versionPart() {
        if (!Cursor.isDigit(in.peek())) {
            throw in.errorAfterNext(Problem.MALFORMED_VERSION);
        }
        int part = in.number(HIGHEST_VERSION_PART);
        if (part > HIGHEST_VERSION_PART) {
            throw in.error(Problem.MALFORMED_VERSION);
        }
        return part;
    }

    private String word() {
        int start = in.position;
        while (Cursor.isLetter(in.peek()) || Cursor.isDigit(in.peek()) || in.peek() == '_') {
            in.take();
        }
        return in.since(start);
    }

    /** A group such as {@code (*atomic:...)}. */
    private PatternNode alphabetic() {
        String name = word();
        int end = in.position;
        if (in.atEnd()) {
            throw in.error(Problem.UNCLOSED_GROUP);
        }
        if (in.take() != ':') {
            throw in.error(Problem.UNKNOWN_ASSERTION);
        }
        if (expectsAssertion && !ATOMIC_ASSERTIONS.contains(name)) {
            throw Problem.ASSERTION_EXPECTED.at(end);
        }
        expectsAssertion = false;
        int offset = end - 3;
        return switch (name) {
            case "pla", "positive_lookahead" -> new Lookaround(false, false, true, body(), offset);
            case "nla", "negative_lookahead" -> new Lookaround(false, true, true, body(), offset);
            case "plb", "positive_lookbehind" -> new Lookaround(true, false, true, body(), offset);
            case "nlb", "negative_lookbehind" -> new Lookaround(true, true, true, body(), offset);
            case "napla", "non_atomic_positive_lookahead" -> new Lookaround(false, false, false, body(), offset);
            case "naplb", "non_atomic_positive_lookbehind" -> new Lookaround(true, false, false, body(), offset);
            case "atomic" -> new PatternNode.Atomic(body());
            case "sr", "script_run" -> new PatternNode.ScriptRun(body());
            case "asr", "atomic_script_run" -> new PatternNode.ScriptRun(new PatternNode.Atomic(body()));
            case "scs", "scan_substring" -> new PatternNode.ScanSubstring(references.list(), body());
            default -> throw Problem.UNKNOWN_ASSERTION.at(end);
        };
    }

    private PatternNode verb() {
        String word = word();
        if (in.peek() != ':' && in.peek() != ')') {
            throw in.error(Problem.UNKNOWN_VERB);
        }
        Action action =
                switch (word) {
                    case "" -> Action.MARK;
                    case "F" -> Action.FAIL;
                    case "MARK", "ACCEPT", "FAIL", "COMMIT", "PRUNE", "SKIP", "THEN" -> Action.valueOf(word);
                    default -> throw in.error(Problem.UNKNOWN_VERB);
                };
        in.skip(':');
        int start = in.position;
        in.skipTo(')');
        String name = in.since(start);
        if (in.atEnd()) {
            throw in.error(Problem.UNKNOWN_VERB);
        }
        if (name.length() > LONGEST_VERB_NAME) {
            throw in.error(Problem.VERB_NAME_TOO_LONG);
        }
        if (name.isEmpty() && action == Action.MARK) {
            throw in.error(Problem.MARK_WITHOUT_NAME);
        }
        in.take();
        return new PatternNode.Verb(action, name.isEmpty() ? null : name);
    }
}
