package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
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
import zvalbook.vm.runtime.ownership.OwnedField;

/** A filter that asks a callable. It holds a closure and, once more, the object that the closure is bound to. */
@BuiltinClass(
        value = "class CallbackFilterIterator extends FilterIterator {}",
        stateBytes = IteratorIterator.STATE_BYTES)
final class CallbackFilterIterator extends FilterIterator {
    private static final PhpString CALLBACK = PhpString.permanent("callback");
    private static final PhpString RECEIVER = PhpString.permanent("object of the callback");

    private @Nullable Callback test;
    private final OwnedField<PhpObject> receiver = field(RECEIVER);
    private final OwnedField<PhpObject> closure = field(CALLBACK);

    CallbackFilterIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator, callable $callback)")
    void constructWith(Call call, PhpObject source, Value callable) {
        checkFresh(call);
        test = call.callback(2, callable);
        receiver.set(test.self() == null ? null : test.self().retain());
        closure.set(callable instanceof PhpObject object ? object.retain() : null);
        wrap(source.retain());
    }

    /** As in PHP, the callback's answer is passed on whatever its type. */
    @Builtin("#[Tentative] public function accept(): bool")
    Value accept() {
        return valid() && elementKey() != null ? test.call(element(), elementKey(), inner()) : Tag.FALSE;
    }

    /** An owned value that means the same callback. */
    Value callable() {
        if (!closure.isEmpty()) {
            return closure.get().retain();
        }
        PhpString name = test.function().name();
        if (test.function().scope() == null) {
            return name.retain();
        }
        PhpArray pair = vm.heap().newArray(0);
        pair.push(
                !receiver.isEmpty()
                        ? receiver.get().retain()
                        : test.calledClass().name().retain());
        pair.push(name.retain());
        return pair;
    }

    @Override
    protected void listPlainState(Edges edges) {
        super.listPlainState(edges);
        if (test != null && edges instanceof CodeInUse used) {
            used.add(test.function(), test.calledClass());
        }
    }
}
