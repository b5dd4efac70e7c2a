package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.ForwardingWalk;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** Flattens a tree of RecursiveIterators. */
@BuiltinClass(
        value = "class RecursiveIteratorIterator implements OuterIterator { const int LEAVES_ONLY = 0;"
                + " const int SELF_FIRST = 1; const int CHILD_FIRST = 2; const int CATCH_GET_CHILD = 16; }",
        stateBytes = RecursiveIteratorIterator.STATE_BYTES)
class RecursiveIteratorIterator extends BuiltinObject implements ForwardingWalk.Source {
    static final int STATE_BYTES = 152;

    final Levels levels;

    private final Descent descent;

    RecursiveIteratorIterator(Vm vm, PhpClass type) {
        super(vm, type);
        levels = own(new Levels(vm));
        descent = new Descent(vm, this, levels);
    }

    @Builtin(
            "public function __construct(#[Unchecked] Traversable $iterator, int $mode = RecursiveIteratorIterator::LEAVES_ONLY,"
                    + " int $flags = 0)")
    void construct(Call call, Value argument, long mode, long flags) {
        start(rootOf(call, argument), mode, flags);
    }

    /** The owned iterator that the first argument of a constructor stands for. */
    final PhpObject rootOf(Call call, Value argument) {
        if (!(argument instanceof PhpObject source)) {
            throw call.wrongType(1, "object", argument);
        }
        return vm.instanceOf(source, "IteratorAggregate")
                ? InnerCalls.iteratorOf(vm, source, PhpClass.of(source))
                : source.retain();
    }

    /** Takes an owned root. */
    final void start(PhpObject root, long mode, long flags) {
        if (!vm.instanceOf(root, "RecursiveIterator")) {
            vm.heap().release(root);
            throw vm.error(
                    "InvalidArgumentException",
                    "An instance of RecursiveIterator or IteratorAggregate creating it is required");
        }
        levels.free();
        descent.configure(mode, flags);
        levels.push(root);
    }

    @Override
    @Builtin("#[Tentative] public function rewind(): void")
    public void rewind() {
        descent.rewind();
    }

    @Override
    @Builtin("#[Tentative] public function valid(): bool")
    public boolean valid() {
        return descent.valid();
    }

    @Override
    @Builtin("#[Tentative] public function key(): mixed")
    public Value key() {
        return levels.deepest().walk.key();
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value current() {
        return elementForWalk(false).deref().retain();
    }

    @Override
    public Value elementForWalk(boolean byRef) {
        return levels.deepest().walk.current();
    }

    @Override
    @Builtin("#[Tentative] public function next(): void")
    public void next() {
        descent.next();
    }

    @Builtin("#[Tentative] public function getDepth(): int")
    long getDepth() {
        return levels.depth();
    }

    @Builtin("#[Tentative] public function getSubIterator(?int $level = null): ?RecursiveIterator")
    @Nullable
    PhpObject getSubIterator(@Nullable Long level) {
        long depth = level == null ? levels.depth() : level;
        return depth < 0 || depth > levels.depth()
                ? null
                : levels.at((int) depth).iterator.retain();
    }

    @Builtin("#[Tentative] public function getInnerIterator(): RecursiveIterator")
    PhpObject getInnerIterator() {
        return levels.deepest().iterator.retain();
    }

    @Builtin("#[Tentative] public function beginIteration(): void")
    void beginIteration() {}

    @Builtin("#[Tentative] public function endIteration(): void")
    void endIteration() {}

    @Builtin("#[Tentative] public function callHasChildren(): bool")
    Value callHasChildren() {
        return levels.isEmpty() ? Tag.FALSE : vm.callMethod(levels.deepest().iterator, "haschildren");
    }

    @Builtin("#[Tentative] public function callGetChildren(): ?RecursiveIterator")
    Value callGetChildren() {
        return vm.callMethod(levels.deepest().iterator, "getchildren");
    }

    @Builtin("#[Tentative] public function beginChildren(): void")
    void beginChildren() {}

    @Builtin("#[Tentative] public function endChildren(): void")
    void endChildren() {}

    @Builtin("#[Tentative] public function nextElement(): void")
    void nextElement() {}

    @Builtin("#[Tentative] public function setMaxDepth(int $maxDepth = -1): void")
    void setMaxDepth(Call call, long maxDepth) {
        if (maxDepth < Descent.ANY_DEPTH) {
            throw call.valueError(1, "must be greater than or equal to -1");
        }
        descent.maxDepth = Math.min(maxDepth, Integer.MAX_VALUE);
    }

    @Builtin("#[Tentative] public function getMaxDepth(): int|false")
    Value getMaxDepth() {
        return descent.maxDepth == Descent.ANY_DEPTH ? Tag.FALSE : PhpInt.of(descent.maxDepth);
    }

    @Override
    public PhpObject methodFallback() {
        if (levels.isEmpty()) {
            throw vm.error("The " + layout().displayName() + " instance wasn't initialized properly");
        }
        return levels.deepest().iterator;
    }

    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        if (byRef || !ForwardingWalk.suits(this)) {
            return null;
        }
        if (levels.isEmpty()) {
            throw vm.error("Object is not initialized");
        }
        return new Walk(this);
    }

    @Override
    public boolean getsTableFromCollector() {
        return true;
    }

    @Override
    protected void listPlainState(Edges edges) {
        descent.listPlainState(edges);
    }

    /** A foreach calls no methods, and lets go of all levels but the root when it ends. */
    private static final class Walk extends ForwardingWalk implements OpaqueToCollector {
        private final Levels levels;

        Walk(RecursiveIteratorIterator source) {
            super(source, 0, false);
            levels = source.levels;
        }

        @Override
        protected void beforeFree() {
            levels.returnToRoot();
        }
    }
}
