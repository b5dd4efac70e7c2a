package zvalbook.library.iterators;

import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** An iterator that has ended before it starts. */
@BuiltinClass("class EmptyIterator implements Iterator {}")
final class EmptyIterator {
    private EmptyIterator() {}

    @Builtin("#[Tentative] public function current(): never")
    static void current(Call call) {
        throw call.error("BadMethodCallException", "Accessing the value of an EmptyIterator");
    }

    @Builtin("#[Tentative] public function next(): void")
    static void next() {}

    @Builtin("#[Tentative] public function key(): never")
    static void key(Call call) {
        throw call.error("BadMethodCallException", "Accessing the key of an EmptyIterator");
    }

    @Builtin("#[Tentative] public function valid(): false")
    static boolean valid() {
        return false;
    }

    @Builtin("#[Tentative] public function rewind(): void")
    static void rewind() {}
}
