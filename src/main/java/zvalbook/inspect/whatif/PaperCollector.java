package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.inspect.graph.HeapWalk;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.inspect.whatif.DryRun.Outcome;
import zvalbook.inspect.whatif.GarbageSearch.Verdict;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;

/** Takes the cycle collector's steps on a {@link PaperHeap}, with the second pass that follows destructors. */
final class PaperCollector {
    private static final int MAX_ROOTS_SHOWN = 20;
    private static final int MAX_MARKS_OF_A_COLOUR = 20;
    private static final long BUDGET_FOR_GARBAGE = 1L << 25;

    private final Vm vm;
    private final Heap heap;
    private final BlockNumbers numbers;
    private final PaperHeap paper;
    private final List<Container> shownRoots;
    private final HeapWalk survey;
    private boolean cut;

    PaperCollector(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
        heap = vm.heap();
        paper = new PaperHeap(vm);
        shownRoots = heap.collector().roots(MAX_ROOTS_SHOWN);
        survey = new HeapWalk(vm, new HeapWalk.Observer() {}, shownRoots);
    }

    DryRun run() {
        survey.walkRoots();
        CycleCollector collector = heap.collector();
        List<Container> roots = collector.roots(GarbageSearch.MAX_ROOTS);
        GarbageSearch search = new GarbageSearch(vm, paper, roots, new BlockSet(), GarbageSearch.BUDGET);
        vm.pollInterrupt();
        boolean aliveLeftOut = search.isCut();
        if (aliveLeftOut) {
            search = searchAmongTheDead(roots);
        }
        cut |= roots.size() < collector.rootCount();
        List<Verdict> verdicts = search.verdicts();
        vm.pollInterrupt();
        List<DryRun.Root> rootRows = describeRoots(search);
        GarbageListing first = gather(search, verdicts, collector.slots(GarbageSearch.MAX_ROOTS));
        List<PhpObject> destructed = finishPass(first);
        List<Verdict> coloured =
                verdicts.stream().filter(PaperCollector::isShown).toList();
        List<DryRun.Mark> marks = describeMarks(coloured, first);
        boolean onePass = heap.profile().has(Behaviour.COLLECTOR_MAKES_ONE_PASS);
        int result = first.count() + (destructed.isEmpty() || onePass ? 0 : secondPass(destructed));
        int white = (int) coloured.stream().filter(Verdict::isGarbage).count();
        Freed freed = paper.takeFreed();
        cut |= freed.amount().lowerBound();
        return new DryRun(
                new DryRun.Status(
                        collector.rootCount(),
                        collector.threshold(),
                        collector.isEnabled(),
                        collector.runs(),
                        collector.collected()),
                rootRows,
                marks,
                new DryRun.Phases(coloured.size() - white, white, destructed.size(), onePass, aliveLeftOut),
                result,
                new Freed(new Amount(freed.amount().bytes(), cut), freed.shares(), freed.destructors()),
                (int) verdicts.stream().filter(PaperCollector::getsTable).count(),
                (cut || survey.isCut()) ? 0 : countStranded());
    }

    private GarbageSearch searchAmongTheDead(List<Container> roots) {
        GarbageSearch search = new GarbageSearch(vm, paper, roots, survey.seen(), BUDGET_FOR_GARBAGE);
        vm.pollInterrupt();
        cut |= search.isCut();
        return search;
    }

    private GarbageListing gather(GarbageSearch search, List<Verdict> verdicts, List<@Nullable Container> slots) {
        List<Container> garbage = verdicts.stream()
                .filter(verdict -> verdict.isGarbage() && !verdict.isTable() && verdict.block() instanceof Container)
                .map(verdict -> (Container) verdict.block())
                .toList();
        return new GarbageListing(vm, paper, search, slots, garbage);
    }

    /** Runs the destructors, frees what they cannot reach, and returns the objects that had one. */
    private List<PhpObject> finishPass(GarbageListing garbage) {
        List<PhpObject> destructed = new ArrayList<>();
        for (Container block : garbage.condemned()) {
            if (block instanceof PhpObject object && paper.awaitsDestructor(object)) {
                destructed.add(object);
            }
        }
        garbage.spare(destructed);
        destructed.forEach(paper::destruct);
        paper.destroy(garbage.condemned());
        return destructed;
    }

    private int secondPass(List<PhpObject> destructed) {
        Set<Container> buffer = new LinkedHashSet<>(destructed);
        buffer.addAll(paper.suspects());
        List<Container> roots =
                buffer.stream().filter(root -> !paper.isFreed(root)).toList();
        GarbageSearch search = searchAmongTheDead(roots);
        GarbageListing garbage = gather(search, search.verdicts(), roots);
        finishPass(garbage);
        return garbage.count();
    }

    private List<DryRun.Root> describeRoots(GarbageSearch search) {
        Routes routes = new Routes(heap, numbers, survey);
        return shownRoots.stream()
                .map(root -> new DryRun.Root(sketch(root), search.isGarbage(root), routes.to(root)))
                .toList();
    }

    /** The collector passes over strings and resources, and a table that only its object holds is a part of that. */
    private static boolean isShown(Verdict verdict) {
        return verdict.block() instanceof Container container
                ? !verdict.isTable() || container.refcount() > 1 || container.isPossibleRoot()
                : verdict.block() instanceof Ref;
    }

    private static boolean getsTable(Verdict verdict) {
        return !verdict.isGarbage()
                && verdict.block() instanceof PhpObject object
                && object.getsTableFromCollector()
                && object.propertyTable() == null;
    }

    private List<DryRun.Mark> describeMarks(List<Verdict> coloured, GarbageListing garbage) {
        List<DryRun.Mark> marks = new ArrayList<>();
        int white = 0;
        int black = 0;
        for (Verdict verdict : coloured) {
            if ((verdict.isGarbage() ? ++white : ++black) <= MAX_MARKS_OF_A_COLOUR) {
                Block block = verdict.block();
                boolean freed = (block instanceof Container container && !verdict.isTable())
                        ? garbage.isCondemned(container)
                        : paper.isFreed(block);
                marks.add(new DryRun.Mark(
                        sketch(block),
                        block.refcount() - verdict.holdersInside(),
                        block.refcount() - verdict.holdersInGarbage(),
                        !verdict.isGarbage() ? Outcome.STAYS : freed ? Outcome.FREED : Outcome.SPARED));
            }
        }
        return marks;
    }

    private int countStranded() {
        int stranded = 0;
        for (int handle = 1; handle < heap.objects().top(); handle++) {
            PhpObject object = heap.objects().get(handle);
            if (object != null && !survey.seen().contains(object) && !paper.isFreed(object)) {
                stranded++;
            }
        }
        return stranded;
    }

    private ValueSketch sketch(Block block) {
        return ValueSketch.of(heap, numbers, block);
    }
}
