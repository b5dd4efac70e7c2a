package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** A filter whose children are filters of the same class. */
@BuiltinClass("abstract class RecursiveFilterIterator extends FilterIterator implements RecursiveIterator {}")
final class RecursiveFilterIterator {
    private RecursiveFilterIterator() {}

    @Builtin("public function __construct(RecursiveIterator $iterator)")
    static void construct(Call call, PhpObject source) {
        ((FilterIterator) call.self()).construct(call, source);
    }

    @Builtin("#[Tentative] public function hasChildren(): bool")
    static Value hasChildren(Call call) {
        return askInner(call, "haschildren");
    }

    @Builtin("#[Tentative] public function getChildren(): ?RecursiveFilterIterator")
    static PhpObject getChildren(Call call) {
        return InnerCalls.newSibling(call, call.hold(askInner(call, "getchildren")));
    }

    static Value askInner(Call call, String method) {
        return call.vm().callMethod(((FilterIterator) call.self()).inner(), method);
    }
}
