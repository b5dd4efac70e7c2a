package zvalbook.regex.compile;

import java.util.EnumSet;
import java.util.Set;
import zvalbook.regex.parse.Node;
import zvalbook.regex.parse.Node.Action;

/** Which of the constructs that rule out an optimization, or need extra code, occur in a part of a pattern. */
final class Features {
    private final Set<Action> verbs = EnumSet.noneOf(Action.class);
    boolean readsGroups;
    boolean calls;
    boolean skipsToName;
    boolean splitsCharacters;
    private boolean acceptsInNonAtomicAssertion;

    Features(Node root) {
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

    private void visit(Node node, boolean inNonAtomicAssertion) {
        if (node instanceof Node.OneCharacter) {
            return;
        } else if (node instanceof Node.Verb verb) {
            verbs.add(verb.action());
            acceptsInNonAtomicAssertion |= verb.action() == Action.ACCEPT && inNonAtomicAssertion;
            skipsToName |= verb.action() == Action.SKIP && verb.name() != null;
        } else if (node instanceof Node.Conditional conditional) {
            readsGroups |= conditional.condition() instanceof Node.IsSet
                    || conditional.condition() instanceof Node.InCallOrSet;
        } else if (node instanceof Node.Call call) {
            calls = true;
            readsGroups |= !call.kept().isEmpty();
        }
        readsGroups |= node instanceof Node.Backreference || node instanceof Node.ScanSubstring;
        splitsCharacters |= node == Node.Special.ANY_BYTE;
        for (Node child : node.children()) {
            visit(
                    child,
                    inNonAtomicAssertion
                            || node instanceof Node.ScanSubstring
                            || (node instanceof Node.Lookaround look && !look.atomic()));
        }
    }
}
