package zvalbook.inspect.leaks;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;

/** Chooses the likeliest leak: what has gained the most bytes, where those that came bit by bit weigh more. */
final class LeakRanking {
    private static final int WEIGHT_OF_REPETITION = 10;

    /** A cache that is filled again is rarely of just the same size. Up to one part in so many is no gain. */
    private static final int DRIFT = 10;

    /** An array that has not had to grow yet will. */
    private static final int ELEMENT_BYTES = 16;

    private final Survey survey;
    private final Departures departures;
    private final Findings findings;
    private long bestScore;
    private Supplier<HeapDiff.@Nullable Suspect> best = () -> null;

    LeakRanking(Survey survey, Departures departures, Findings findings) {
        this.departures = departures;
        this.survey = survey;
        this.findings = findings;
    }

    HeapDiff.@Nullable Suspect likeliest(
            List<PileDraft> piles, Collection<ResizedDraft> resized, List<HeapDiff.EngineUse> engine) {
        Map<Integer, ResizedDraft> grownByTop = new HashMap<>();
        resized.forEach(draft -> grownByTop.put(draft.members.top(), draft));
        for (PileDraft pile : piles) {
            if (isSuspect(pile)) {
                // An array that has grown to take a pile is the same leak, and the pile has the better name.
                ResizedDraft holder = grownByTop.get(survey.blockAtOrAbove(pile.like.holder()));
                boolean isOneLeak = holder != null && 2L * pile.like.count() >= holder.length;
                offer(scoreOf(pile) + (isOneLeak ? Math.max(0, scoreOf(holder)) : 0), () -> findings.pile(pile));
            }
        }
        resized.forEach(draft -> offer(scoreOf(draft), () -> findings.resized(draft)));
        for (HeapDiff.EngineUse use : engine) {
            if (use.records() >= Piles.MANY && use.origin() != null) {
                offer(use.bytes(), () -> use);
            }
        }
        return best.get();
    }

    /** An older value may merely have got a reference, or have been garbage at the mark. */
    private boolean isSuspect(PileDraft pile) {
        boolean isMereReference = pile.total.count() == 1 && pile.shape().kind().type() == Type.REFERENCE;
        return !isMereReference
                && survey.isNew(pile.like.first())
                && (pile.gain() * DRIFT > pile.total.bytes() || gainedMany(pile));
    }

    private void offer(long score, Supplier<HeapDiff.@Nullable Suspect> suspect) {
        if (score > bestScore) {
            bestScore = score;
            best = suspect;
        }
    }

    private long scoreOf(PileDraft pile) {
        boolean isLongArray =
                pile.shape().kind().type() == Type.ARRAY && survey.length(pile.like.first()) >= Piles.MANY;
        return pile.gain() * (gainedMany(pile) || isLongArray ? WEIGHT_OF_REPETITION : 1);
    }

    private boolean gainedMany(PileDraft pile) {
        int replaced = pile.replacedBytes == 0
                ? 0
                : pile.leaders.stream()
                        .map(siblings -> siblings.shape)
                        .distinct()
                        .mapToInt(departures::countOf)
                        .sum();
        return pile.gain() > 0 && pile.like.count() - replaced >= Piles.MANY;
    }

    private static long scoreOf(ResizedDraft draft) {
        // Its room for keys that are garbage by now is used again once the collector has run.
        if (draft.shape.kind().isWeakMap() && draft.length <= 0) {
            return 0;
        }
        long elements = draft.shape.kind().type() == Type.ARRAY ? draft.length : 0;
        return Math.max(draft.members.bytes(), elements * ELEMENT_BYTES) * WEIGHT_OF_REPETITION;
    }
}
