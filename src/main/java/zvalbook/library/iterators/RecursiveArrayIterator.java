package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.library.objects.ArrayIterator;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** An ArrayIterator whose nested arrays and objects are children. Each child iterator works on a copy. */
@BuiltinClass({
    "class RecursiveArrayIterator extends ArrayIterator implements RecursiveIterator { const int CHILD_ARRAYS_ONLY = 4; }",
    "interface RecursiveIterator extends Iterator { #[Tentative] public function hasChildren(): bool;"
            + " #[Tentative] public function getChildren(): ?RecursiveIterator; }"
})
final class RecursiveArrayIterator {
    private static final int CHILD_ARRAYS_ONLY = 4;

    private RecursiveArrayIterator() {}

    @Builtin("#[Tentative] public function hasChildren(): bool")
    static boolean hasChildren(Call call) {
        ArrayIterator self = (ArrayIterator) call.self();
        Value element = self.element();
        return element instanceof PhpArray || (element instanceof PhpObject && entersObjects(self));
    }

    @Builtin("#[Tentative] public function getChildren(): ?RecursiveArrayIterator")
    static @Nullable PhpObject getChildren(Call call) {
        ArrayIterator self = (ArrayIterator) call.self();
        Value element = self.element();
        if (element == null || (element instanceof PhpObject && !entersObjects(self))) {
            return null;
        }
        return element instanceof PhpObject object && PhpClass.of(object).isA(PhpClass.of(self))
                ? object.retain()
                : InnerCalls.newSibling(call, element, PhpInt.of(self.getFlags()));
    }

    private static boolean entersObjects(ArrayIterator iterator) {
        return (iterator.getFlags() & CHILD_ARRAYS_ONLY) == 0;
    }
}
