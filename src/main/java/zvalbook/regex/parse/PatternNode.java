package zvalbook.regex.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CaseFolding;
import zvalbook.regex.unicode.CodePointSet;

/** A part of a pattern. The flags that were in force there have been applied, so that a node means the same anywhere. */
public sealed interface PatternNode {
    default List<PatternNode> children() {
        return List.of();
    }

    /** A node that matches one character of a set. */
    sealed interface OneCharacter extends PatternNode {
        CodePointSet set();
    }

    /** A node around one other. */
    sealed interface Wrapper extends PatternNode {
        PatternNode body();

        @Override
        default List<PatternNode> children() {
            return List.of(body());
        }
    }

    /** A character that is written out. The set has it, and its other cases where case is ignored. */
    record Literal(CodePointSet set) implements OneCharacter {}

    /** A class in brackets, or a shorthand such as the dot or {@code \d}. */
    record CharacterClass(CodePointSet set, boolean bracketed) implements OneCharacter {}

    record Sequence(List<PatternNode> children) implements PatternNode {
        /** Stands for the branch that a conditional group leaves out. */
        public static final PatternNode EMPTY = new Sequence(List.of());
    }

    record Alternation(List<PatternNode> children) implements PatternNode {}

    /** Parentheses that only group. */
    record Group(PatternNode body) implements Wrapper {}

    /** {@code \R}, or the dot where CRLF is the newline: a single item, which is spelt out as a small pattern. */
    record Shorthand(PatternNode body) implements Wrapper {}

    record Capture(int number, PatternNode body) implements Wrapper {}

    record Atomic(PatternNode body) implements Wrapper {}

    record ScriptRun(PatternNode body) implements Wrapper {}

    record Repeat(PatternNode body, int min, int max, Greed greed) implements Wrapper {
        public static final int UNLIMITED = Integer.MAX_VALUE;

        /** Whether it repeats something in parentheses, and not a single item. */
        public boolean isOfGroup() {
            return !(body instanceof OneCharacter
                    || body instanceof Shorthand
                    || body instanceof Special
                    || body instanceof Backreference);
        }
    }

    enum Greed {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    /** The offset is where an error in the length of a lookbehind is reported. */
    record Lookaround(boolean behind, boolean negative, boolean atomic, PatternNode body, int offset)
            implements Wrapper, Condition {}

    /** {@code (*scs:(1)...)}, which matches its body against what the first of the groups that is set has captured. */
    record ScanSubstring(List<GroupReference> groups, PatternNode body) implements Wrapper {}

    enum Anchor implements PatternNode {
        SUBJECT_START,
        SEARCH_START,
        LINE_START,
        LINE_END,
        /** The end, or before a newline that ends the subject. */
        LAST_LINE_END,
        SUBJECT_END
    }

    record WordBoundary(CodePointSet word, boolean negated) implements PatternNode {}

    /** {@code \C} in UTF-8, {@code \X} and {@code \K}. */
    enum Special implements PatternNode {
        ANY_BYTE,
        GRAPHEME,
        RESET_START
    }

    record Backreference(GroupReference group, CaseFolding folding) implements PatternNode {}

    /** A call of a group, or as group 0 of the whole pattern. What it captures is forgotten, but for the groups kept. */
    record Call(GroupReference group, List<GroupReference> kept) implements PatternNode {}

    record Conditional(Condition condition, PatternNode yes, PatternNode no) implements PatternNode {
        @Override
        public List<PatternNode> children() {
            return condition instanceof Lookaround test ? List.of(test, yes, no) : List.of(yes, no);
        }
    }

    /** What a conditional group tests. */
    sealed interface Condition {}

    record IsSet(GroupReference group) implements Condition {}

    /** Whether the innermost call is of this group. Group 0 stands for any call. */
    record InCall(GroupReference group) implements Condition {}

    /** {@code R} or {@code R2}: a test of the group with that name if there is one, and otherwise of the call. */
    record InCallOrSet(GroupReference group) implements Condition {}

    /** {@code DEFINE}, which is false, or a test of the version. */
    record Constant(boolean value) implements Condition {}

    /** A backtracking control verb, such as {@code (*SKIP)} or {@code (*MARK:name)}. The name is in Latin-1. */
    record Verb(Action action, @Nullable String name) implements PatternNode {}

    enum Action {
        MARK,
        ACCEPT,
        FAIL,
        COMMIT,
        PRUNE,
        SKIP,
        THEN;

        /** Whether it acts when a later failure comes back to it. */
        public boolean actsOnBacktrack() {
            return ordinal() >= COMMIT.ordinal();
        }
    }

    /** The alternatives of a group's body, which is the only one unless it is an alternation. */
    static List<PatternNode> branchesOf(PatternNode body) {
        return body instanceof Alternation ? body.children() : List.of(body);
    }
}
