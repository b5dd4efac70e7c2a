package zvalbook.inspect.dump;

import zvalbook.heap.Block;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;

/**
 * Gives a block the same number in every dump of a VM, and a later block a higher one. These are not the table's numbers,
 * or a dump of a million blocks would change all that are shown after it.
 */
final class DumpIds implements LibraryState {
    private final BlockNumbers numbers = new BlockNumbers();

    private DumpIds() {}

    static DumpIds of(Vm vm) {
        return vm.state(DumpIds.class, DumpIds::new);
    }

    int numberOf(Block block) {
        return numbers.assign(block);
    }

    @Override
    public void cellEnded() {
        numbers.forgetFreed();
    }
}
