package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.StatefulObject;

/** An object whose class is written in Java. It is its own {@link ObjectHandlers}, and overrides those that differ. */
public abstract class BuiltinObject extends StatefulObject implements ObjectHandlers {
    @SuppressWarnings("this-escape")
    protected BuiltinObject(Vm vm, PhpClass type) {
        super(vm, type);
        setHandlers(this);
    }

    @Override
    public final Vm vm() {
        return vm;
    }

    @Override
    public final PhpObject object() {
        return this;
    }

    /** Whether a subclass in PHP has its own version of a method, named in lower case. */
    public final boolean overrides(String method) {
        PhpClass type = PhpClass.of(this);
        return !type.isBuiltin() && !type.method(method).isBuiltin();
    }

    /** A class has to say how its hidden state is copied before it can be cloned. */
    @Override
    public @Nullable PhpObject cloneState() {
        return null;
    }
}
