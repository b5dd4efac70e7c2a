package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** Ignores rewind(). It keeps no copy of the element, and asks the inner iterator each time. */
@BuiltinClass(value = "class NoRewindIterator extends IteratorIterator {}", stateBytes = IteratorIterator.STATE_BYTES)
final class NoRewindIterator extends IteratorIterator {
    NoRewindIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator)")
    void construct(Call call, PhpObject source) {
        checkFresh(call);
        wrap(source.retain());
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void stay() {}

    @Builtin("#[Tentative] public function valid(): bool")
    boolean askValid() {
        return innerIsValid();
    }

    @Builtin("#[Tentative] public function key(): mixed")
    Value askKey() {
        return walk().key();
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value askCurrent() {
        return walk().current().deref().retain();
    }

    @Builtin("#[Tentative] public function next(): void")
    void moveOn() {
        walk().next();
    }
}
