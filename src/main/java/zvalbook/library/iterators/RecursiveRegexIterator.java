package zvalbook.library.iterators;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** A RegexIterator that lets arrays through, and filters their children in the same way. */
@BuiltinClass("class RecursiveRegexIterator extends RegexIterator implements RecursiveIterator {}")
final class RecursiveRegexIterator {
    private RecursiveRegexIterator() {}

    @Builtin(
            "public function __construct(RecursiveIterator $iterator, string $pattern, int $mode = RecursiveRegexIterator::MATCH,"
                    + " int $flags = 0, int $pregFlags = 0)")
    static void construct(Call call, PhpObject source, PhpString pattern, long mode, long flags, long pregFlags) {
        ((RegexIterator) call.self()).constructWith(call, source, pattern, mode, flags, pregFlags);
    }

    @Builtin("#[Tentative] public function accept(): bool")
    static boolean accept(Call call) {
        RegexIterator self = (RegexIterator) call.self();
        return self.valid() && (self.element() instanceof PhpArray children ? !children.isEmpty() : self.accept(call));
    }

    @Builtin("#[Tentative] public function hasChildren(): bool")
    static Value hasChildren(Call call) {
        return RecursiveFilterIterator.hasChildren(call);
    }

    @Builtin("#[Tentative] public function getChildren(): RecursiveRegexIterator")
    static PhpObject getChildren(Call call) {
        RegexIterator self = (RegexIterator) call.self();
        return InnerCalls.newSibling(
                call,
                call.hold(RecursiveFilterIterator.askInner(call, "getchildren")),
                call.hold(self.getRegex()),
                PhpInt.of(self.getMode()),
                PhpInt.of(self.getFlags()),
                PhpInt.of(self.getPregFlags()));
    }
}
