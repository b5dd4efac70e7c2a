package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;

/** A filter that asks a callable. It holds a closure and, once more, the object that the closure is bound to. */
@BuiltinClass(
        value = "class CallbackFilterIterator extends FilterIterator {}",
        stateBytes = IteratorIterator.STATE_BYTES)
final class CallbackFilterIterator extends FilterIterator {
    private static final PhpString CALLBACK = PhpString.permanent("callback");
    private static final PhpString RECEIVER = PhpString.permanent("object of the callback");

    private @Nullable Callback test;
    private @Nullable PhpObject receiver;
    private @Nullable PhpObject closure;

    CallbackFilterIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator, callable $callback)")
    void constructWith(Call call, PhpObject source, Value callable) {
        checkFresh(call);
        test = call.callback(2, callable);
        receiver = test.self() == null ? null : test.self().retain();
        closure = callable instanceof PhpObject object ? object.retain() : null;
        wrap(source.retain());
    }

    /** As in PHP, the callback's answer is passed on whatever its type. */
    @Builtin("#[Tentative] public function accept(): bool")
    Value accept() {
        return valid() && elementKey() != null ? test.call(element(), elementKey(), inner()) : Tag.FALSE;
    }

    /** An owned value that means the same callback. */
    Value callable() {
        if (closure != null) {
            return closure.retain();
        }
        PhpString name = test.function().name();
        if (test.function().scope() == null) {
            return name.retain();
        }
        PhpArray pair = vm.heap().newArray(0);
        pair.push(
                receiver != null ? receiver.retain() : test.calledClass().name().retain());
        pair.push(name.retain());
        return pair;
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.addIfSet(Edges.Kind.INTERNAL, RECEIVER, receiver);
        edges.addIfSet(Edges.Kind.INTERNAL, CALLBACK, closure);
        if (test != null && edges instanceof CodeInUse used) {
            used.add(test.function(), test.calledClass());
        }
    }

    @Override
    protected void freeState(Heap heap) {
        super.freeState(heap);
        PhpObject oldReceiver = receiver;
        receiver = null;
        heap.release(oldReceiver);
        PhpObject oldClosure = closure;
        closure = null;
        heap.release(oldClosure);
    }
}
