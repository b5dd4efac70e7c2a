package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** Starts the inner iterator again whenever it ends. */
@BuiltinClass(value = "class InfiniteIterator extends IteratorIterator {}", stateBytes = IteratorIterator.STATE_BYTES)
final class InfiniteIterator extends IteratorIterator {
    InfiniteIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator)")
    void construct(Call call, PhpObject source) {
        checkFresh(call);
        wrap(source.retain());
    }

    @Builtin("#[Tentative] public function next(): void")
    void moveOn() {
        vm.pollInterrupt();
        step();
        if (!fetchIfValid()) {
            rewind();
        }
    }
}
