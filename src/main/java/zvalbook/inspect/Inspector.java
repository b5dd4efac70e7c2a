package zvalbook.inspect;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.inspect.changes.Checkpoint;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.Reporter;
import zvalbook.inspect.changes.Separations;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.changes.StackCapture;
import zvalbook.inspect.changes.UnseenMemory;
import zvalbook.inspect.diagram.Diagram;
import zvalbook.inspect.diagram.DiagramCapture;
import zvalbook.inspect.diagram.DiagramChanges;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.structs.Structs;
import zvalbook.inspect.trace.Tracer;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.GlobalUse;

/** Follows one VM from cell to cell. The work for each report is bounded, however large the heap. */
public final class Inspector {
    private final Vm vm;
    private final BlockNumbers numbers;
    private final Separations separations = new Separations();
    private Checkpoint last;
    private Snapshot shown;
    private @Nullable UnseenMemory unseen;
    private Predicate<Block> born = block -> false;
    private IdentityHashMap<Block, Block> originals = new IdentityHashMap<>();

    public Inspector(Vm vm) {
        this.vm = vm;
        numbers = vm.state(BlockNumbers.class, BlockNumbers::new);
        vm.heap().addListener(separations);
        last = new Checkpoint(vm, Set.of(), new IdentityHashMap<>());
        shown = Reporter.snapshotOf(vm, List.of(), numbers);
    }

    private Inspector(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
        last = new Checkpoint(vm, Set.of(), new IdentityHashMap<>());
        shown = Reporter.snapshotOf(vm, List.of(), numbers);
    }

    /** One that knows only this moment in the middle of a cell. It is good until code runs again, and for {@link #present}. */
    public static Inspector ofStoppedCell(Vm vm, BlockNumbers numbers) {
        return new Inspector(vm, numbers);
    }

    /** The latest checkpoint's symbols, compared with nothing. Unlike {@link #report}, it starts no new period. */
    public Report present() {
        Report first = new Reporter(vm, last, last, originals, numbers).report(shown, List.of());
        return new Reporter(vm, last, last, originals, numbers).report(first.after(), List.of());
    }

    /** The numbers under which every view shows counted blocks. */
    public BlockNumbers numbers() {
        return numbers;
    }

    /** The variables of the code that is running now. */
    public Stack stack() {
        return new StackCapture(vm, numbers, StackCapture.Bounds.TABLE).take();
    }

    /** Starts to follow the code that runs next, line by line, and if it is {@code drawn} with a diagram of each step. */
    public Tracer trace(boolean drawn) {
        Tracer tracer = new Tracer(vm, numbers, drawn);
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
     * Reports on the time since the last report. The wanted symbols, given as in {@link NamedZval#label}, have rows even
     * among too many. An interrupt only cuts the walks short, so the next report has this one to start from.
     */
    public Report report(Set<String> wanted) {
        Checkpoint before = last;
        GlobalUse use = vm.symbolTables().globalUse();
        last = new Checkpoint(vm, wanted, before.walksSince(use));
        use.clear();
        born = vm.heap().endGeneration();
        originals = separations.drain();
        UnseenMemory earlier = unseen;
        unseen = new UnseenMemory(vm, last, earlier);
        Report report = new Reporter(vm, before, last, originals, numbers)
                .report(shown, earlier == null ? List.of() : unseen.growthSince(earlier));
        shown = report.after();
        numbers.forgetFreed();
        return report;
    }

    /** The figures of a symbol that has no row in the latest report. It numbers no block, and compares nothing. */
    public Report glanceAt(NamedZval symbol) {
        Checkpoint.Tracked tracked = last.find(symbol);
        Snapshot snapshot = Reporter.snapshotOf(vm, List.of(tracked), null);
        Amount reached =
                tracked.reachable() == null ? Amount.NONE : tracked.reachable().beyondOwn();
        return Report.of(snapshot, List.of(new Report.Row(snapshot.symbols().get(0), null, reached, List.of())));
    }
}
