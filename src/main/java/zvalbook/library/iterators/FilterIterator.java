package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** Passes over the elements that accept() refuses. */
@BuiltinClass(
        value = "abstract class FilterIterator extends IteratorIterator {"
                + " #[Tentative] abstract public function accept(): bool; }",
        stateBytes = IteratorIterator.STATE_BYTES)
class FilterIterator extends IteratorIterator {
    FilterIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator)")
    final void construct(Call call, PhpObject source) {
        checkFresh(call);
        wrap(source.retain());
    }

    @Builtin("#[Tentative] public function rewind(): void")
    final void moveToFirstAccepted() {
        restart();
        passRefused();
    }

    @Builtin("#[Tentative] public function next(): void")
    final void moveToNextAccepted() {
        step();
        passRefused();
    }

    private void passRefused() {
        while (fetchIfValid() && !InnerCalls.ask(vm, this, "accept")) {
            vm.pollInterrupt();
            walk().next();
        }
    }
}
