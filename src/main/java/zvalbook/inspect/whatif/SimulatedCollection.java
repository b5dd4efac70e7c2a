package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.StepBudget;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.inspect.whatif.DryRun.Outcome;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;

/** Works out a {@link DryRun}: finds the garbage, runs its destructors, frees it, and makes the second pass. */
final class SimulatedCollection {
    private static final int MAX_ROOTS_SHOWN = 20;
    private static final int MAX_LOOPS_SHOWN = 10;
    private static final int MAX_MARKS_OF_A_COLOUR = 20;
    private static final long STEPS_FOR_GARBAGE = 1L << 25;

    private final Vm vm;
    private final BlockNumbers numbers;
    private final HeapGraph graph;
    private final SimulatedHeap heap;
    private final ShortestPaths paths;
    private boolean cut;

    SimulatedCollection(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
        graph = new HeapGraph(vm);
        heap = new SimulatedHeap(graph);
        paths = new ShortestPaths(graph);
    }

    DryRun run() {
        CycleCollector collector = vm.heap().collector();
        int[] roots = collector.roots(GarbageSearch.MAX_ROOTS).stream()
                .mapToInt(graph::nodeOf)
                .toArray();
        cut = roots.length < collector.rootCount();
        StepBudget budget = new StepBudget(vm, GarbageSearch.STEPS_FOR_TABLE);
        GarbageSearch whole = new GarbageSearch(heap, IntStream.of(roots), node -> false, budget);
        GarbageSearch search = whole.isCut() ? searchUnreachable(roots) : whole;
        IntList countsFromGarbage = search.countsFromGarbage();
        Routes routes = new Routes(paths, numbers);
        List<DryRun.Root> rootRows = IntStream.of(roots)
                .limit(MAX_ROOTS_SHOWN)
                .mapToObj(root -> new DryRun.Root(sketch(root), search.isGarbage(root), routes.to(graph.block(root))))
                .toList();
        LoopSearch loops = new LoopSearch(heap, search);
        CollectedSet first = collect(
                search,
                collector.slots(GarbageSearch.MAX_ROOTS).stream()
                        .mapToInt(root -> root == null ? CollectedSet.VACANT : graph.nodeOf(root)));
        int[] shown = search.nodes().filter(node -> isShown(search, node)).toArray();
        List<DryRun.Mark> marks = marks(shown, search, countsFromGarbage, first);
        int destructed = (int) first.withDestructors().count();
        boolean onePass = vm.heap().profile().has(Behaviour.COLLECTOR_MAKES_ONE_PASS);
        int result = first.count()
                + (destructed == 0 || onePass ? 0 : secondPass(first).count());
        int white = (int) IntStream.of(shown).filter(search::isGarbage).count();
        Freed freed = heap.takeFreed();
        cut |= freed.amount().lowerBound();
        return new DryRun(
                new DryRun.Status(
                        collector.rootCount(),
                        collector.threshold(),
                        collector.isEnabled(),
                        collector.runs(),
                        collector.collected()),
                rootRows,
                loops.largest(MAX_LOOPS_SHOWN, routes),
                loops.shapes(),
                marks,
                new DryRun.Phases(shown.length - white, white, destructed, onePass, whole.isCut()),
                result,
                new Freed(new Amount(freed.amount().bytes(), cut), freed.shares(), freed.destructors()),
                (int) search.nodes()
                        .filter(node -> !search.isGarbage(node) && getsTable(node))
                        .count(),
                (cut || paths.isCut()) ? 0 : countStranded());
    }

    private GarbageSearch searchUnreachable(int[] roots) {
        StepBudget budget = new StepBudget(vm, STEPS_FOR_GARBAGE);
        GarbageSearch search =
                new GarbageSearch(heap, IntStream.of(roots), node -> paths.reaches(graph.block(node)), budget);
        vm.pollInterrupt();
        cut |= search.isCut();
        return search;
    }

    /** Runs the destructors, and frees what they cannot reach. */
    private CollectedSet collect(GarbageSearch search, IntStream bufferSlots) {
        CollectedSet garbage = new CollectedSet(heap, search, bufferSlots);
        garbage.withDestructors().forEach(heap::destruct);
        heap.destroy(garbage.members());
        return garbage;
    }

    private CollectedSet secondPass(CollectedSet first) {
        int[] roots = IntStream.concat(first.withDestructors(), heap.possibleRoots())
                .distinct()
                .filter(root -> !heap.isFreed(root))
                .toArray();
        return collect(searchUnreachable(roots), IntStream.of(roots));
    }

    /** The collector passes over strings and resources, and a table that only its object holds is a part of that. */
    private boolean isShown(GarbageSearch search, int node) {
        return graph.block(node) instanceof Container container
                ? !search.isTable(node) || container.refcount() > 1 || container.isPossibleRoot()
                : graph.block(node) instanceof Ref;
    }

    private boolean getsTable(int node) {
        return graph.block(node) instanceof PhpObject object
                && object.getsTableFromCollector()
                && object.propertyTable() == null;
    }

    private List<DryRun.Mark> marks(
            int[] nodes, GarbageSearch search, IntList countsFromGarbage, CollectedSet collected) {
        List<DryRun.Mark> marks = new ArrayList<>();
        int white = 0;
        int black = 0;
        for (int node : nodes) {
            if ((search.isGarbage(node) ? ++white : ++black) <= MAX_MARKS_OF_A_COLOUR) {
                boolean freed = (graph.block(node) instanceof Container && !search.isTable(node))
                        ? collected.contains(node)
                        : heap.isFreed(node);
                marks.add(new DryRun.Mark(
                        sketch(node),
                        graph.refcount(node) - search.innerCount(node),
                        graph.refcount(node) - countsFromGarbage.get(node),
                        !search.isGarbage(node) ? Outcome.STAYS : freed ? Outcome.FREED : Outcome.SPARED));
            }
        }
        return marks;
    }

    private int countStranded() {
        ObjectStore objects = vm.heap().objects();
        return (int) IntStream.range(1, objects.top())
                .mapToObj(objects::get)
                .filter(object -> object != null && !paths.reaches(object) && !heap.isFreed(graph.nodeOf(object)))
                .count();
    }

    private ValueSketch sketch(int node) {
        return ValueSketch.of(vm.heap(), numbers, graph.block(node));
    }
}
