package zvalbook.inspect.leaks;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Progress;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;

/** Sets the heap against a mark. Each live block is new or has an entry there, and each entry is live or went. */
final class MarkComparison {
    private record Resizing(Shape shape, Origin origin, boolean grew) {}

    private final Mark mark;
    private final long change;
    private final Survey survey;
    private final Progress progress;
    private final BlockNumbers numbers;
    private final Piles piles;
    private final Departures departures;
    private final Map<Resizing, ResizedDraft> resized = new LinkedHashMap<>();

    /** By node, or {@link Mark#NONE}. */
    private final int[] entries;

    MarkComparison(Vm vm, Mark mark, BlockNumbers numbers) {
        this.mark = mark;
        this.numbers = numbers;
        change = vm.heap().allocator().used() - mark.used();
        survey = new Survey(vm, mark.recording());
        progress = survey.heap().progress();
        entries = new int[survey.heap().size()];
        departures = new Departures(mark, findEntries(), progress::step);
        survey.findShapes(
                mark.rootShape(),
                block -> entries[block] == Mark.NONE
                        ? null
                        : mark.cohort(entries[block]).shape());
        piles = new Piles(survey);
        sortBlocks();
    }

    private BitSet findEntries() {
        BitSet surviving = new BitSet();
        IntList blocks = survey.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            progress.step();
            int entry = mark.entryOf(survey.address(blocks.get(i)));
            entries[blocks.get(i)] = entry;
            if (entry != Mark.NONE) {
                surviving.set(entry);
            }
        }
        return surviving;
    }

    private void sortBlocks() {
        int[] survivorAtOrAbove = new int[entries.length];
        survivorAtOrAbove[HeapGraph.ROOT] = Mark.ROOT;
        IntList blocks = survey.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            progress.step();
            int block = blocks.get(i);
            if (entries[block] == Mark.NONE) {
                survivorAtOrAbove[block] = survivorAtOrAbove[survey.holder(block)];
                piles.add(block).replacedBytes +=
                        departures.replaceBelow(survivorAtOrAbove[block], survey.shape(block), survey.bytes(block));
            } else {
                survivorAtOrAbove[block] = entries[block];
                noteIfResized(block, entries[block]);
            }
        }
        for (Siblings siblings : piles.siblings()) {
            siblings.replacedBytes +=
                    departures.replaceAnywhere(siblings.shape, siblings.members.bytes() - siblings.replacedBytes);
        }
    }

    private void noteIfResized(int block, int entry) {
        long bytes = survey.bytes(block) - mark.bytes(entry);
        int length = survey.length(block) - mark.length(entry);
        if (bytes != 0 || length != 0) {
            Resizing sort =
                    new Resizing(survey.shape(block), survey.lastGrowthOf(block), bytes == 0 ? length > 0 : bytes > 0);
            ResizedDraft draft = resized.computeIfAbsent(
                    sort, unknown -> new ResizedDraft(sort.shape(), sort.origin(), survey.tree()));
            draft.members.add(block, bytes);
            draft.length += length;
        }
    }

    HeapDiff result() {
        List<PileDraft> gathered = piles.gather();
        List<HeapDiff.EngineUse> engine = survey.engine().since(mark.engine());
        Findings findings = new Findings(survey, piles, mark, numbers);
        return new HeapDiff(
                change,
                new LeakRanking(survey, departures, findings).likeliest(gathered, resized.values(), engine),
                Listing.ofSorted(gathered, pile -> pile.total, findings::pile),
                Listing.of(resized.values(), ResizedDraft::total, findings::resized),
                Listing.of(departures.byCohort().entrySet(), Map.Entry::getValue, findings::gone),
                survey.garbage(),
                mark.garbageBytes(),
                Listing.of(engine, use -> new Tally().add(use.records(), use.bytes()), use -> use),
                findings.classes(departures.byCohort()),
                mark.isCut() || survey.heap().isCut());
    }
}
