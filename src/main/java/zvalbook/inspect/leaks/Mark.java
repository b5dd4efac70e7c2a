package zvalbook.inspect.leaks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;

/**
 * The live blocks at one moment, as numbered entries, each after its holder's. It knows a block only by its birth, and so
 * holds no count and keeps none of the VM's objects.
 */
final class Mark {
    /** The entry of the VM. */
    static final int ROOT = 0;

    static final int NONE = -1;

    /** A path cannot be found once its blocks have gone, so those of the largest cohorts are found beforehand. */
    private static final int MAX_PATHS = 500;

    /** Blocks of one shape from one line. */
    record Cohort(Shape shape, Origin origin) {}

    private final Recording recording;
    private final long used;
    private final long garbageBytes;
    private final EngineMemory engine;
    private final Shape rootShape = Shape.root();
    private final List<Cohort> cohorts = new ArrayList<>();
    private final Map<Cohort, Keeper> keepers = new HashMap<>();
    private final BirthIndex births;
    private final boolean cut;

    // By entry.
    private final int[] cohortNumbers;
    private final int[] holders;
    private final int[] words;
    private final int[] lengths;

    private Mark(Vm vm, Recording recording, BlockNumbers numbers) {
        this.recording = recording;
        used = vm.heap().allocator().used();
        Survey survey = new Survey(vm, recording);
        survey.findShapes(rootShape, node -> null);
        garbageBytes = survey.garbage().bytes();
        engine = survey.engine();
        cut = survey.heap().isCut();
        int entries = survey.blocks().size() + 1;
        births = new BirthIndex(entries);
        cohortNumbers = new int[entries];
        holders = new int[entries];
        words = new int[entries];
        lengths = new int[entries];
        KeeperPaths paths = new KeeperPaths(survey, numbers);
        enter(survey).entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<Cohort, BlockSpan> cohort) ->
                                -cohort.getValue().bytes())
                        .thenComparingInt(cohort -> cohort.getValue().first()))
                .limit(MAX_PATHS)
                .forEach(cohort -> keepers.put(cohort.getKey(), paths.of(cohort.getValue())));
    }

    static Mark take(Vm vm, BlockNumbers numbers) {
        Recording recording = Recording.start(vm);
        try {
            return new Mark(vm, recording, numbers);
        } catch (RuntimeException interrupt) {
            recording.close();
            throw interrupt;
        }
    }

    private Map<Cohort, BlockSpan> enter(Survey survey) {
        Map<Cohort, Integer> numbers = new HashMap<>();
        List<BlockSpan> members = new ArrayList<>();
        int[] entryOfNode = new int[survey.heap().size()];
        entryOfNode[HeapGraph.ROOT] = ROOT;
        for (int entry = ROOT + 1; entry < holders.length; entry++) {
            survey.heap().progress().step();
            int node = survey.blocks().get(entry - 1);
            Cohort cohort = new Cohort(survey.shape(node), survey.origin(node));
            Integer number = numbers.get(cohort);
            if (number == null) {
                number = cohorts.size();
                numbers.put(cohort, number);
                cohorts.add(cohort);
                members.add(new BlockSpan(survey.tree()));
            }
            members.get(number).add(node, survey.bytes(node));
            entryOfNode[node] = entry;
            births.put(recording.birthOf(survey.address(node)), entry);
            cohortNumbers[entry] = number;
            holders[entry] = entryOfNode[survey.holder(node)];
            words[entry] = (int) (survey.bytes(node) / Long.BYTES);
            lengths[entry] = survey.length(node);
        }
        Map<Cohort, BlockSpan> byCohort = new HashMap<>();
        numbers.forEach((cohort, number) -> byCohort.put(cohort, members.get(number)));
        return byCohort;
    }

    Recording recording() {
        return recording;
    }

    long used() {
        return used;
    }

    long garbageBytes() {
        return garbageBytes;
    }

    EngineMemory engine() {
        return engine;
    }

    Shape rootShape() {
        return rootShape;
    }

    boolean isCut() {
        return cut;
    }

    /** Their entries start at 1. */
    int blockCount() {
        return holders.length - 1;
    }

    /** The entry of the block that is at an address now, or {@link #NONE} if that was not live at the mark. */
    int entryOf(int address) {
        return recording.isNew(address) ? NONE : births.find(recording.birthOf(address));
    }

    Cohort cohort(int entry) {
        return cohorts.get(cohortNumbers[entry]);
    }

    Keeper keeper(Cohort cohort) {
        return keepers.getOrDefault(cohort, Keeper.UNKNOWN);
    }

    int holder(int entry) {
        return holders[entry];
    }

    long bytes(int entry) {
        return (long) words[entry] * Long.BYTES;
    }

    int length(int entry) {
        return lengths[entry];
    }
}
