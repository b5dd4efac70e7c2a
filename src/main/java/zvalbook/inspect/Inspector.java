package zvalbook.inspect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;

/** Follows one VM from cell to cell. The work for each report is bounded, however large the heap. */
public final class Inspector {
    private final Vm vm;
    private final BlockNumbers numbers = new BlockNumbers();
    private final Separations separations = new Separations();
    private final Births births = new Births();
    private Look last;
    private Set<Block> born = Set.of();
    private IdentityHashMap<Block, Block> originals = new IdentityHashMap<>();

    public Inspector(Vm vm) {
        this.vm = vm;
        vm.heap().addListener(separations);
        vm.heap().addListener(births);
        last = new Look(vm, numbers, List.of(), new IdentityHashMap<>());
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

    /** Reports on the time since the last report. The wanted variables are included even among too many. */
    public Report report(Collection<String> wantedVariables) {
        numbers.forgetFreed();
        Look before = last;
        Look after = new Look(
                vm,
                numbers,
                wantedVariables,
                before.untouchedBy(vm.symbolTables().globalUse()));
        last = after;
        vm.symbolTables().globalUse().clear();
        GarbageSearch garbage = new GarbageSearch(vm.heap(), after.alive());
        born = births.drain();
        originals = separations.drain();
        Changes changes = new Changes(before, after, originals, numbers, garbage);
        List<Report.Row> rows = new ArrayList<>();
        for (Look.Held now : after.held()) {
            rows.add(changes.rowOf(now));
        }
        for (Look.Held old : before.held()) {
            Symbol symbol = old.symbol();
            if (symbol.isVariable() && vm.globals().get(PhpString.permanent(symbol.name())) == null) {
                rows.add(changes.rowOfUnset(old));
            }
        }
        return new Report(
                before.snapshot(),
                after.snapshot(),
                rows,
                after.omittedVariables(),
                after.omittedStatics(),
                garbage.result());
    }
}
