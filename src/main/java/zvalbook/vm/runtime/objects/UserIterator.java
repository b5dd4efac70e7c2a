package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;

/** Walks an object through the methods of Iterator. It holds the current element until it moves on. */
final class UserIterator extends ObjectIterator {
    private static final PhpString CURRENT = PhpString.permanent("current value");
    private static final int STATE_BYTES = PLAIN_STATE_BYTES + 24;

    private @Nullable Value element;

    UserIterator(Vm vm, PhpObject subject) {
        super(vm, subject, STATE_BYTES);
    }

    @Override
    public void rewind() {
        forgetElement();
        vm.heap().release(vm.callMethod(subject, "rewind"));
    }

    @Override
    public boolean valid() {
        return Conversion.consumeAsBool(vm, vm.callMethod(subject, "valid"));
    }

    @Override
    public Value current() {
        if (element == null) {
            element = vm.callMethod(subject, "current");
        }
        return element;
    }

    @Override
    public Value key() {
        return vm.callMethod(subject, "key");
    }

    @Override
    public void next() {
        forgetElement();
        vm.heap().release(vm.callMethod(subject, "next"));
    }

    @Override
    public void forgetElement() {
        Value old = element;
        element = null;
        vm.heap().release(old);
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.addIfSet(Edges.Kind.INTERNAL, CURRENT, element);
    }

    @Override
    protected void freeState(Heap heap) {
        forgetElement();
        super.freeState(heap);
    }
}
