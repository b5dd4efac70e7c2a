package zvalbook.regex.compile;

import java.util.IdentityHashMap;
import java.util.List;
import zvalbook.regex.parse.Newline;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.unicode.CodePointSet;

/**
 * Works out before which characters a node, followed by the rest of the pattern, has any chance. The answer may have too
 * many, but never too few. The end of the subject counts as one more character, {@link #END}.
 */
final class FirstSets {
    static final int END = CodePointSet.LIMIT;
    static final CodePointSet ANYTHING = CodePointSet.range(0, END);

    /** Calls are followed only so far, since a chain of them can be as long as the pattern. */
    private static final int DEEPEST_CALL = 16;

    private static final First UNKNOWN = new First(ANYTHING, ANYTHING);
    private static final First TRANSPARENT = new First(CodePointSet.NONE, ANYTHING);
    private static final First IMPOSSIBLE = new First(CodePointSet.NONE, CodePointSet.NONE);

    /**
     * @param taken the characters that it can start by taking
     * @param passed those before which it can match nothing, and leave them to what follows
     */
    private record First(CodePointSet taken, CodePointSet passed) {
        CodePointSet before(CodePointSet follow) {
            return taken == ANYTHING ? ANYTHING : taken.union(both(passed, follow));
        }

        First then(First next) {
            return new First(before(next.taken), both(passed, next.passed));
        }

        First or(First other) {
            return new First(taken.union(other.taken), passed.union(other.passed));
        }

        private static CodePointSet both(CodePointSet a, CodePointSet b) {
            if (a == ANYTHING) {
                return b;
            }
            return b == ANYTHING ? a : a.intersection(b);
        }
    }

    private final ParsedPattern pattern;
    private final boolean ignoresVerbs;
    private final IdentityHashMap<PatternNode, First> known = new IdentityHashMap<>();
    private int callDepth;

    /** Unless verbs are ignored, anything may come where one can be reached, since passing it has an effect. */
    FirstSets(ParsedPattern pattern, boolean ignoresVerbs) {
        this.pattern = pattern;
        this.ignoresVerbs = ignoresVerbs;
    }

    CodePointSet of(PatternNode node, CodePointSet follow) {
        return node instanceof PatternNode.OneCharacter one
                ? one.set()
                : first(node).before(follow);
    }

    boolean canBeEmpty(PatternNode node) {
        First first = first(node);
        return !first.passed.isEmpty() || first.taken.contains(END);
    }

    private First first(PatternNode node) {
        if (node instanceof PatternNode.OneCharacter one) {
            return new First(one.set(), CodePointSet.NONE);
        }
        // A group that calls itself finds the cautious answer here.
        First first = known.putIfAbsent(node, UNKNOWN);
        if (first == null) {
            first = compute(node);
            known.put(node, first);
        }
        return first;
    }

    private First compute(PatternNode node) {
        if (node instanceof PatternNode.Sequence) {
            return ofSequence(node.children());
        } else if (node instanceof PatternNode.Alternation) {
            First any = IMPOSSIBLE;
            for (PatternNode branch : node.children()) {
                any = any.or(first(branch));
            }
            return any;
        } else if (node instanceof PatternNode.Repeat repeat) {
            First once = repeat.max() == 0 ? IMPOSSIBLE : first(repeat.body());
            return repeat.min() == 0 ? new First(once.taken, ANYTHING) : once;
        } else if (node instanceof PatternNode.Lookaround look) {
            return ofLookaround(look);
        } else if (node instanceof PatternNode.ScanSubstring || node instanceof PatternNode.Backreference) {
            return UNKNOWN;
        } else if (node instanceof PatternNode.Wrapper wrapper) {
            return first(wrapper.body());
        } else if (node instanceof PatternNode.Anchor anchor) {
            return ofAnchor(anchor);
        } else if (node instanceof PatternNode.Conditional conditional) {
            return ofConditional(conditional);
        } else if (node instanceof PatternNode.Call call) {
            return ofCall(call);
        } else if (node instanceof PatternNode.Verb verb) {
            boolean acts = verb.action() == Action.ACCEPT || (verb.action().actsOnBacktrack() && !ignoresVerbs);
            return acts ? UNKNOWN : TRANSPARENT;
        } else if (node == PatternNode.Special.GRAPHEME || node == PatternNode.Special.ANY_BYTE) {
            return new First(CodePointSet.ALL, CodePointSet.NONE);
        }
        return TRANSPARENT;
    }

    private First ofSequence(List<PatternNode> items) {
        First all = TRANSPARENT;
        for (int i = 0; i < items.size() && !all.passed.isEmpty(); i++) {
            all = all.then(first(items.get(i)));
        }
        return all;
    }

    private First ofLookaround(PatternNode.Lookaround look) {
        if (!look.negative() && !ignoresVerbs && new Features(look).controlsBacktracking()) {
            return UNKNOWN;
        }
        if (look.behind()) {
            return TRANSPARENT;
        }
        if (!look.negative()) {
            return new First(CodePointSet.NONE, of(look.body(), ANYTHING));
        }
        return look.body() instanceof PatternNode.OneCharacter one
                ? new First(CodePointSet.NONE, ANYTHING.minus(one.set()))
                : TRANSPARENT;
    }

    private First ofAnchor(PatternNode.Anchor anchor) {
        Newline newline = pattern.options().newline();
        CodePointSet end = CodePointSet.of(END);
        return switch (anchor) {
            case SUBJECT_END -> new First(CodePointSet.NONE, end);
            case LINE_END, LAST_LINE_END ->
                new First(
                        CodePointSet.NONE,
                        end.union(newline == Newline.CRLF ? CodePointSet.of('\r') : newline.characters()));
            default -> TRANSPARENT;
        };
    }

    private First ofConditional(PatternNode.Conditional conditional) {
        if (conditional.condition() instanceof PatternNode.Constant constant) {
            return first(constant.value() ? conditional.yes() : conditional.no());
        }
        return first(conditional.yes()).or(first(conditional.no()));
    }

    private First ofCall(PatternNode.Call call) {
        if (callDepth == DEEPEST_CALL) {
            return UNKNOWN;
        }
        callDepth++;
        First first = first(pattern.groups()
                .definition(pattern.groups().numbersOf(call.group()).get(0)));
        callDepth--;
        return first;
    }
}
