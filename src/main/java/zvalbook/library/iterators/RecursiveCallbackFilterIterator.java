package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** A filter that gives its callback to a filter for each element's children. */
@BuiltinClass("class RecursiveCallbackFilterIterator extends CallbackFilterIterator implements RecursiveIterator {}")
final class RecursiveCallbackFilterIterator {
    private RecursiveCallbackFilterIterator() {}

    @Builtin("public function __construct(RecursiveIterator $iterator, callable $callback)")
    static void construct(Call call, PhpObject source, Value callable) {
        ((CallbackFilterIterator) call.self()).constructWith(call, source, callable);
    }

    @Builtin("#[Tentative] public function hasChildren(): bool")
    static Value hasChildren(Call call) {
        return RecursiveFilterIterator.hasChildren(call);
    }

    @Builtin("#[Tentative] public function getChildren(): RecursiveCallbackFilterIterator")
    static PhpObject getChildren(Call call) {
        Value children = call.hold(RecursiveFilterIterator.askInner(call, "getchildren"));
        return InnerCalls.newSibling(call, children, call.hold(((CallbackFilterIterator) call.self()).callable()));
    }
}
