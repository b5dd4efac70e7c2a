package zvalbook.regex.compile;

import java.util.EnumSet;
import java.util.Set;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Action;

/** Which of the constructs that rule out an optimization, or need extra code, occur in a part of a pattern. */
final class Features {
    private final Set<Action> verbs = EnumSet.noneOf(Action.class);
    boolean readsGroups;
    boolean calls;
    boolean skipsToName;
    boolean splitsCharacters;
    private boolean acceptsInNonAtomicAssertion;

    Features(PatternNode root) {
        visit(root, false);
    }

    boolean has(Action verb) {
        return verbs.contains(verb);
    }

    boolean controlsBacktracking() {
        return has(Action.COMMIT) || has(Action.PRUNE) || has(Action.SKIP) || has(Action.THEN);
    }

    /** Whether PCRE2's JIT refuses the pattern, and leaves it to the interpreter. */
    boolean defeatsJit() {
        return splitsCharacters || acceptsInNonAtomicAssertion;
    }

    private void visit(PatternNode node, boolean inNonAtomicAssertion) {
        if (node instanceof PatternNode.OneCharacter) {
            return;
        } else if (node instanceof PatternNode.Verb verb) {
            verbs.add(verb.action());
            acceptsInNonAtomicAssertion |= verb.action() == Action.ACCEPT && inNonAtomicAssertion;
            skipsToName |= verb.action() == Action.SKIP && verb.name() != null;
        } else if (node instanceof PatternNode.Conditional conditional) {
            readsGroups |= conditional.condition() instanceof PatternNode.IsSet
                    || conditional.condition() instanceof PatternNode.InCallOrSet;
        } else if (node instanceof PatternNode.Call call) {
            calls = true;
            readsGroups |= !call.kept().isEmpty();
        }
        readsGroups |= node instanceof PatternNode.Backreference || node instanceof PatternNode.ScanSubstring;
        splitsCharacters |= node == PatternNode.Special.ANY_BYTE;
        for (PatternNode child : node.children()) {
            visit(
                    child,
                    inNonAtomicAssertion
                            || node instanceof PatternNode.ScanSubstring
                            || (node instanceof PatternNode.Lookaround look && !look.atomic()));
        }
    }
}
