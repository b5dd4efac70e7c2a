package zvalbook.vm.runtime.objects;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.OwnedField;

/**
 * {@code zend_user_iterator}: walks an object through the methods of Iterator. It holds the current element until it
 * moves on.
 */
final class UserIterator extends ObjectIterator {
    private static final PhpString CURRENT = PhpString.permanent("current value");
    private static final int STATE_BYTES = PLAIN_STATE_BYTES + 24;

    private final OwnedField<Value> element = field(CURRENT);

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
        if (element.isEmpty()) {
            element.set(vm.callMethod(subject, "current"));
        }
        return element.get();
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
        element.set(null);
    }
}
