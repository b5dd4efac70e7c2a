package zvalbook.inspect.leaks;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;

/** Turns the groups of a {@link MarkComparison} into the rows of a {@link HeapDiff}. Only rows that are shown get paths and numbers. */
final class Findings {
    /** The blocks of one kind. */
    private static final class KindTotals {
        final Tally made = new Tally();
        final Tally gone = new Tally();

        @Nullable
        Siblings largest;

        Tally change() {
            return new Tally().add(made.count() - gone.count(), made.bytes() - gone.bytes());
        }
    }

    private final Survey survey;
    private final HeapGraph graph;
    private final Piles piles;
    private final Mark mark;
    private final BlockNumbers numbers;
    private final KeeperPaths paths;

    Findings(Survey survey, Piles piles, Mark mark, BlockNumbers numbers) {
        this.survey = survey;
        this.piles = piles;
        this.mark = mark;
        this.numbers = numbers;
        graph = survey.heap().graph();
        paths = new KeeperPaths(survey, numbers);
    }

    HeapDiff.Pile pile(PileDraft pile) {
        Siblings busiest = pile.leaders.stream()
                .max(Comparator.comparingInt(siblings -> siblings.members.count()))
                .orElseThrow();
        int sample = busiest.members.first();
        Site site = mark.recording().siteOf(survey.address(sample));
        return new HeapDiff.Pile(
                pile.shape().kind(),
                pile.like.count(),
                pile.total.bytes(),
                pile.replacedBytes,
                pile.shape().isKey(),
                pile.like.count() == 1 ? survey.length(sample) : 0,
                sharesOf(pile.contents),
                payloadOf(pile, busiest),
                sketch(sample),
                linesOf(pile.leaders),
                site == null ? List.of() : site.stack(),
                storedAt(pile),
                paths.of(pile.like),
                otherHolders(pile, busiest));
    }

    private static List<HeapDiff.Share> sharesOf(List<Siblings> contents) {
        Map<BlockKind, Tally> byKind = new LinkedHashMap<>();
        for (Siblings siblings : contents) {
            byKind.computeIfAbsent(siblings.shape.kind(), kind -> new Tally())
                    .add(siblings.members.count(), siblings.members.bytes());
        }
        return byKind.entrySet().stream()
                .map(share -> new HeapDiff.Share(
                        share.getKey(),
                        share.getValue().count(),
                        share.getValue().bytes()))
                .sorted(Comparator.comparingLong(share -> -share.bytes()))
                .toList();
    }

    private static HeapDiff.@Nullable Payload payloadOf(PileDraft pile, Siblings wrappers) {
        if (!wrappers.shape.isList() && wrappers.origin.isOwnCode()) {
            return null;
        }
        Map<BlockKind, List<Siblings>> byKind = pile.contents.stream()
                .filter(siblings -> siblings.shape.kind().type() == Type.OBJECT && siblings.origin.isOwnCode())
                .collect(Collectors.groupingBy(
                        siblings -> siblings.shape.kind(), LinkedHashMap::new, Collectors.toList()));
        // The first kind is the outermost.
        return byKind.entrySet().stream()
                .map(kind -> new HeapDiff.Payload(
                        kind.getKey(),
                        kind.getValue().stream()
                                .mapToInt(siblings -> siblings.members.count())
                                .sum(),
                        linesOf(kind.getValue())))
                .filter(payload -> pile.like.count() >= Piles.MANY && payload.count() >= Piles.MANY)
                .filter(payload -> (long) Piles.MANY * payload.count() >= pile.like.count())
                .findFirst()
                .orElse(null);
    }

    private static List<HeapDiff.Line> linesOf(List<Siblings> leaders) {
        Map<Origin, Integer> counts = new LinkedHashMap<>();
        leaders.forEach(siblings -> counts.merge(siblings.origin, siblings.members.count(), Integer::sum));
        return counts.entrySet().stream()
                .map(line -> new HeapDiff.Line(line.getKey(), line.getValue()))
                .sorted(Comparator.comparingInt(line -> -line.count()))
                .toList();
    }

    /** The line that stores a block is often the one to mend, and it is the one that makes the container grow. */
    private @Nullable Origin storedAt(PileDraft pile) {
        int holder = survey.holder(pile.like.first());
        if (holder == HeapGraph.ROOT || pile.like.count() < Piles.MANY) {
            return null;
        }
        int container = survey.blockAtOrAbove(pile.like.holder());
        Origin growth = container == HeapGraph.ROOT ? Origin.UNRECORDED : survey.lastGrowthOf(container);
        boolean isContainer = container == holder || survey.shape(holder).isList();
        return growth.made() == null || !isContainer ? null : growth;
    }

    private List<Route> otherHolders(PileDraft pile, Siblings leaders) {
        return 2L * leaders.sharedCount <= leaders.members.count()
                ? List.of()
                : paths.othersOf(leaders.firstShared, holder -> piles.pileOf(holder) == pile);
    }

    HeapDiff.Resized resized(ResizedDraft draft) {
        return new HeapDiff.Resized(
                draft.shape.kind(),
                draft.members.count(),
                draft.members.bytes(),
                draft.length,
                sketch(draft.members.first()),
                draft.origin,
                paths.of(draft.members));
    }

    HeapDiff.Gone gone(Map.Entry<Mark.Cohort, Tally> gone) {
        Mark.Cohort cohort = gone.getKey();
        return new HeapDiff.Gone(
                cohort.shape().kind(),
                gone.getValue().count(),
                gone.getValue().bytes(),
                cohort.origin(),
                mark.keeper(cohort));
    }

    Listing<HeapDiff.ClassChange> classes(Map<Mark.Cohort, Tally> gone) {
        Map<BlockKind, KindTotals> byKind = new LinkedHashMap<>();
        for (Siblings siblings : piles.siblings()) {
            KindTotals totals = byKind.computeIfAbsent(siblings.shape.kind(), kind -> new KindTotals());
            totals.made.add(siblings.members.count(), siblings.members.bytes());
            if (totals.largest == null || siblings.members.bytes() > totals.largest.members.bytes()) {
                totals.largest = siblings;
            }
        }
        gone.forEach((cohort, tally) -> byKind.computeIfAbsent(cohort.shape().kind(), kind -> new KindTotals())
                .gone
                .add(tally.count(), tally.bytes()));
        return Listing.of(
                byKind.entrySet(),
                kind -> kind.getValue().change(),
                kind -> classChange(kind.getKey(), kind.getValue()));
    }

    private HeapDiff.ClassChange classChange(BlockKind kind, KindTotals totals) {
        return new HeapDiff.ClassChange(
                kind,
                totals.made.count(),
                totals.made.bytes(),
                totals.gone.count(),
                totals.gone.bytes(),
                totals.largest == null ? null : totals.largest.origin,
                totals.largest == null ? null : paths.of(totals.largest.members));
    }

    private ValueSketch sketch(int block) {
        return ValueSketch.of(graph.heap(), numbers, graph.block(block));
    }
}
