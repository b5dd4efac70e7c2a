package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** A filter for the elements that have children. */
@BuiltinClass("class ParentIterator extends RecursiveFilterIterator {}")
final class ParentIterator {
    private ParentIterator() {}

    @Builtin("public function __construct(RecursiveIterator $iterator)")
    static void construct(Call call, PhpObject source) {
        RecursiveFilterIterator.construct(call, source);
    }

    @Builtin("#[Tentative] public function accept(): bool")
    static Value accept(Call call) {
        return RecursiveFilterIterator.hasChildren(call);
    }
}
