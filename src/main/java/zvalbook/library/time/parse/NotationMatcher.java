package zvalbook.library.time.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the notation that matches the most text, and of equals the first. A backtracking matcher would stop at the first
 * that fits. This follows all of them at once through one automaton, and remembers each set of states that it has met.
 */
public final class NotationMatcher {
    record Found(Notation notation, int end) {}

    /** A state that reads one of some bytes, one that leads on without reading, or the end of a notation. */
    private record NfaState(
            @Nullable BitSet bytes,
            List<Integer> next,
            @Nullable Notation accepted) {}

    private static final class StateSet {
        final BitSet members;
        final @Nullable Notation accepted;
        final @Nullable StateSet[] successors = new StateSet[256];

        StateSet(BitSet members, @Nullable Notation accepted) {
            this.members = members;
            this.accepted = accepted;
        }
    }

    private final List<NfaState> states = new ArrayList<>();
    private final Map<BitSet, StateSet> known = new HashMap<>();
    private final StateSet start;

    public NotationMatcher() {
        BitSet first = new BitSet();
        for (Notation notation : Notation.values()) {
            int end = add(new NfaState(null, List.of(), notation));
            enter(compile(NotationPattern.of(notation.pattern()), end), first);
        }
        start = setOf(first);
    }

    /** A notation may take in the NUL that ends a C string, so the end can lie one past the text's. */
    @Nullable
    Found longestAt(String text, int from) {
        Notation best = null;
        int end = from;
        StateSet current = start;
        for (int at = from; at <= text.length() && !current.members.isEmpty(); at++) {
            current = successor(current, at < text.length() ? text.charAt(at) : 0);
            if (current.accepted != null) {
                best = current.accepted;
                end = at + 1;
            }
        }
        return best == null ? null : new Found(best, end);
    }

    private StateSet successor(StateSet from, int next) {
        if (from.successors[next] == null) {
            BitSet reached = new BitSet();
            for (int at = from.members.nextSetBit(0); at >= 0; at = from.members.nextSetBit(at + 1)) {
                NfaState state = states.get(at);
                if (state.bytes != null && state.bytes.get(next)) {
                    enter(state.next.get(0), reached);
                }
            }
            from.successors[next] = setOf(reached);
        }
        return from.successors[next];
    }

    private void enter(int index, BitSet into) {
        if (!into.get(index)) {
            into.set(index);
            if (states.get(index).bytes == null) {
                states.get(index).next.forEach(next -> enter(next, into));
            }
        }
    }

    /** States are numbered in the order of the notations, so the first that accepts is the one that wins a tie. */
    private StateSet setOf(BitSet members) {
        return known.computeIfAbsent(members, key -> {
            Notation accepted = null;
            for (int at = members.nextSetBit(0); at >= 0 && accepted == null; at = members.nextSetBit(at + 1)) {
                accepted = states.get(at).accepted;
            }
            return new StateSet(members, accepted);
        });
    }

    /** Returns the state that matches a pattern and then goes on to {@code next}. */
    private int compile(NotationPattern pattern, int next) {
        if (pattern instanceof NotationPattern.OneOf one) {
            return add(new NfaState(one.bytes(), List.of(next), null));
        }
        if (pattern instanceof NotationPattern.Either either) {
            List<Integer> entries = new ArrayList<>();
            either.choices().forEach(choice -> entries.add(compile(choice, next)));
            return fork(entries);
        }
        if (pattern instanceof NotationPattern.InOrder sequence) {
            int entry = next;
            for (int part = sequence.parts().size() - 1; part >= 0; part--) {
                entry = compile(sequence.parts().get(part), entry);
            }
            return entry;
        }
        return compileRepeated((NotationPattern.Repeated) pattern, next);
    }

    private int compileRepeated(NotationPattern.Repeated repeated, int next) {
        int entry = next;
        if (repeated.most() == NotationPattern.Repeated.UNBOUNDED) {
            List<Integer> ways = new ArrayList<>(List.of(next));
            entry = fork(ways);
            ways.add(compile(repeated.part(), entry));
        }
        for (int optional = repeated.least(); optional < repeated.most(); optional++) {
            entry = fork(List.of(next, compile(repeated.part(), entry)));
        }
        for (int required = 0; required < repeated.least(); required++) {
            entry = compile(repeated.part(), entry);
        }
        return entry;
    }

    private int fork(List<Integer> ways) {
        return add(new NfaState(null, ways, null));
    }

    private int add(NfaState state) {
        states.add(state);
        return states.size() - 1;
    }
}
