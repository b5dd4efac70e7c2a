package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** With ARRAY_AS_PROPS, a use of a property that a wrapper does not have is a use of its element of that name. */
final class ElementAsProperty extends PropertyAccess {
    private final Vm vm;
    private final ArrayWrapper wrapper;
    private final PhpString key;

    ElementAsProperty(Vm vm, ArrayWrapper wrapper, PhpString key, @Nullable PhpClass scope) {
        super(vm, wrapper, key, scope);
        this.vm = vm;
        this.wrapper = wrapper;
        this.key = key;
    }

    @Override
    public @Nullable PropertyInfo typed() {
        return null;
    }

    @Override
    public Value read(Mode mode) {
        Value value = wrapper.readElement(key, mode);
        return mode == Mode.READ || mode == Mode.QUIET ? vm.heap().unwrap(value) : value;
    }

    @Override
    public @Nullable Indirect place(Mode mode) {
        return wrapper.overrides("offsetget") ? null : new WrappedElements(vm, wrapper).place(key, mode);
    }

    @Override
    public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
        wrapper.writeElement(key, value);
        return wantsResult ? value.retain() : null;
    }

    @Override
    public boolean has(Test test) {
        return (test == Test.EXISTS && !wrapper.overrides("offsetexists"))
                ? wrapper.offsetExists(key)
                : wrapper.hasElement(key, test == Test.NOT_EMPTY);
    }

    @Override
    public void unset() {
        wrapper.unsetElement(key);
    }
}
