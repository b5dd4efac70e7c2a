package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ExitSignal;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A CachingIterator that also keeps the children of its element, since the inner iterator has moved on. */
@BuiltinClass(
        value = "class RecursiveCachingIterator extends CachingIterator implements RecursiveIterator {}",
        stateBytes = IteratorIterator.STATE_BYTES)
final class RecursiveCachingIterator extends CachingIterator {
    private static final int CATCH_GET_CHILD = 16;
    private static final PhpString CHILDREN = PhpString.permanent("children");

    private final OwnedField<PhpObject> children = field(CHILDREN);

    RecursiveCachingIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned one around a borrowed value. */
    static PhpObject around(Vm vm, Value source, long flags) {
        try (ValueScope scope = new ValueScope(vm)) {
            PhpObject iterator = scope.hold(vm.newObject("RecursiveCachingIterator"));
            vm.heap().release(vm.callMethod(iterator, "__construct", source, PhpInt.of(flags)));
            return scope.handOver(iterator);
        }
    }

    @Builtin(
            "public function __construct(#[Unchecked] Iterator $iterator, int $flags = RecursiveCachingIterator::CALL_TOSTRING)")
    void constructRecursive(Call call, Value source, long newFlags) {
        if (!vm.instanceOf(source, "RecursiveIterator")) {
            throw call.wrongType(1, "RecursiveIterator", source);
        }
        construct(call, (PhpObject) source, newFlags);
    }

    @Override
    void fetchChildren() {
        try (ValueScope scope = new ValueScope(vm)) {
            if (InnerCalls.ask(vm, inner(), "haschildren")) {
                children.set(around(vm, scope.holdAsVariable(vm.callMethod(inner(), "getchildren")), flags));
            }
        } catch (PhpThrow thrown) {
            if ((flags & CATCH_GET_CHILD) == 0 || thrown.exception() instanceof ExitSignal) {
                throw thrown;
            }
            vm.heap().release(thrown.exception());
        }
    }

    @Override
    void forget() {
        super.forget();
        children.set(null);
    }

    @Builtin("#[Tentative] public function hasChildren(): bool")
    boolean hasChildren() {
        checkConstructed();
        return !children.isEmpty();
    }

    @Builtin("#[Tentative] public function getChildren(): ?RecursiveCachingIterator")
    @Nullable
    PhpObject getChildren() {
        return hasChildren() ? children.get().retain() : null;
    }
}
