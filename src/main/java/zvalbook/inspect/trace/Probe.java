package zvalbook.inspect.trace;

import zvalbook.heap.Block;
import zvalbook.heap.Heap.HeapListener;
import zvalbook.heap.alloc.Meter;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Observer;

/** Hears all that a VM does, from {@link #start} to {@link #close}, and changes none of it. */
public abstract class Probe implements Observer, HeapListener, AutoCloseable {
    final Vm vm;
    final Meter meter = new Meter();

    Probe(Vm vm) {
        this.vm = vm;
    }

    public final void start() {
        vm.heap().allocator().attach(meter);
        vm.heap().addListener(this);
        vm.pending().observers().add(this);
    }

    @Override
    public final void close() {
        vm.pending().observers().remove(this);
        vm.heap().removeListener(this);
        vm.heap().allocator().attach(null);
    }

    /** What a separation had to copy. */
    final long copiedBytes(Block original, Block copy) {
        return Blocks.copiedBytes(vm.heap(), original, copy);
    }
}
