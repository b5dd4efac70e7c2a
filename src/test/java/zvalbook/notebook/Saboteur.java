package zvalbook.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap.HeapListener;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;

/** After a number of allocations and frees, interrupts the cell or takes all the memory that is left. */
final class Saboteur implements HeapListener, LibraryState {
    /** What befalls the cell. */
    enum Fault {
        INTERRUPT,
        NO_MEMORY
    }

    private static final int PAGE_BYTES = 4096;

    private final Vm vm;
    private final List<Integer> hoard = new ArrayList<>();
    private Fault fault = Fault.INTERRUPT;
    private int eventsLeft = -1;
    private long limit;

    private Saboteur(Vm vm) {
        this.vm = vm;
    }

    static Saboteur of(Vm vm) {
        Saboteur saboteur = vm.state(Saboteur.class, () -> new Saboteur(vm));
        vm.heap().addListener(saboteur);
        return saboteur;
    }

    void arm(Fault next, int events) {
        fault = next;
        eventsLeft = events;
        limit = vm.heap().allocator().limit();
    }

    void disarm() {
        eventsLeft = -1;
        hoard.forEach(vm.heap().allocator()::free);
        hoard.clear();
        vm.heap().allocator().setLimit(limit);
    }

    @Override
    public void allocated(Block block) {
        if (--eventsLeft != 0) {
            return;
        }
        if (fault == Fault.INTERRUPT) {
            vm.interrupt();
        } else {
            takeEverything(vm.heap().allocator());
        }
    }

    @Override
    public void freed(Block block) {
        allocated(block);
    }

    @Override
    public void listEdges(Edges edges) {
        hoard.forEach(edges::addAllocation);
    }

    /** Whole pages first, and then what each bin has left. */
    private void takeEverything(Allocator allocator) {
        // The notebook is to look at the cell's own refusal, and not at these.
        LongConsumer watcher = allocator.watchNextRefusal(null);
        allocator.setLimit(allocator.realUsed());
        takeAll(allocator, PAGE_BYTES);
        for (int bytes = 8; bytes < PAGE_BYTES; bytes += Math.max(8, Integer.highestOneBit(bytes) / 4)) {
            takeAll(allocator, bytes);
        }
        allocator.watchNextRefusal(watcher);
    }

    private void takeAll(Allocator allocator, int bytes) {
        boolean full = false;
        while (!full) {
            try {
                hoard.add(allocator.allocate(bytes));
            } catch (MemoryExhausted expected) {
                full = true;
            }
        }
    }
}
