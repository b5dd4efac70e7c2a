package zvalbook.inspect;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import zvalbook.heap.Block;
import zvalbook.vm.Vm;
import zvalbook.vm.frames.GlobalUse;

/** Follows one VM from cell to cell. The work for each report is bounded, however large the heap. */
public final class Inspector {
    private final Vm vm;
    private final BlockNumbers numbers = new BlockNumbers();
    private final Separations separations = new Separations();
    private Look last;
    private Snapshot shown;
    private Predicate<Block> born = block -> false;
    private IdentityHashMap<Block, Block> originals = new IdentityHashMap<>();

    public Inspector(Vm vm) {
        this.vm = vm;
        vm.heap().addListener(separations);
        last = new Look(vm, Set.of(), new IdentityHashMap<>());
        shown = Reporter.snapshotOf(vm, List.of(), numbers);
    }

    /** The number under which every view shows a counted block. It is given when the block is first shown. */
    public int numberOf(Block block) {
        return numbers.assign(block);
    }

    /** The variables of the code that is running now. */
    public Stack stack() {
        return new StackLook(vm, numbers, StackLook.Bounds.TABLE).take();
    }

    /** Starts to follow the code that runs next, line by line. */
    public Tracer trace() {
        Tracer tracer = new Tracer(vm, numbers);
        tracer.start();
        return tracer;
    }

    /** What the symbols of the latest report lead to, with the garbage; or else what some paths lead to. */
    public Diagram diagram(Report latest, List<String> paths) {
        DiagramChanges changes = new DiagramChanges(latest, numbers, born, originals);
        DiagramCapture capture = new DiagramCapture(vm, last, numbers, changes);
        return paths.isEmpty() ? capture.ofAll(latest) : capture.ofPaths(latest, paths);
    }

    /** The C structs behind some paths, which must all lead somewhere. */
    public Structs structs(List<String> paths) {
        return Structs.of(vm, numbers, paths);
    }

    /**
     * Reports on the time since the last report. The wanted symbols, given as in {@link Symbol#label}, have rows even
     * among too many. An interrupt only cuts the walks short, so the next report has this one to start from.
     */
    public Report report(Set<String> wanted) {
        Look before = last;
        GlobalUse use = vm.symbolTables().globalUse();
        last = new Look(vm, wanted, before.untouchedBy(use));
        use.clear();
        born = vm.heap().endGeneration();
        originals = separations.drain();
        Report report = new Reporter(vm, before, last, originals, numbers).report(shown);
        shown = report.after();
        numbers.forgetFreed();
        return report;
    }

    /** The figures of a symbol that has no row in the latest report. It numbers no block, and compares nothing. */
    public Report glanceAt(Symbol symbol) {
        Look.Held held = last.find(symbol);
        Snapshot snapshot = Reporter.snapshotOf(vm, List.of(held), null);
        Amount reached = held.reach() == null ? Amount.NONE : held.reach().beyondOwn();
        return Report.of(snapshot, List.of(new Report.Row(snapshot.symbols().get(0), null, reached, List.of())));
    }
}
