package zvalbook.inspect.snapshot;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Approximations;

/** A VM's symbols, the blocks that they reach, and its totals, at one moment. */
public record Snapshot(List<NamedZval> symbols, SnapshotGraph graph, Totals totals) {
    public Snapshot {
        symbols = List.copyOf(symbols);
    }

    /**
     * Figures of the whole heap, and the version of PHP that it models.
     *
     * @param codeBytes the part of {@code usedBytes} that is an estimate of compiled code
     * @param approximations what has been used that differs in this version, and is not modelled as it was there
     */
    public record Totals(
            String phpVersion,
            long usedBytes,
            long codeBytes,
            int liveObjects,
            int possibleRoots,
            List<String> approximations) {
        public static Totals of(Vm vm) {
            Heap heap = vm.heap();
            return new Totals(
                    heap.profile().version(),
                    heap.allocator().used(),
                    heap.code().bytes(),
                    heap.objects().liveCount(),
                    heap.collector().rootCount(),
                    Approximations.usedIn(vm));
        }
    }

    /** Every global variable and all that it reaches, through the first 64 entries of each container. */
    public static Snapshot ofGlobals(Vm vm) {
        Capture capture = new Capture(vm.heap(), Limits.PROBE, null);
        List<NamedZval> symbols = new ArrayList<>();
        for (PhpArray.Entry global : vm.globals().entries()) {
            if (global.key() instanceof PhpString name && !Superglobals.isPredefined(name.toString())) {
                symbols.add(new NamedZval(NamedZval.Kind.VARIABLE, name.toString(), capture.add(global.value())));
            }
        }
        return new Snapshot(symbols, capture.finish(), Totals.of(vm));
    }
}
