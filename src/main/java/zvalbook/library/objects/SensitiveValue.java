package zvalbook.library.objects;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Stands in a stack trace for a secret argument, and shows nothing of it when dumped. */
@BuiltinClass("#[NotSerializable] final class SensitiveParameterValue { private readonly mixed $value; }")
final class SensitiveValue extends BuiltinObject {
    SensitiveValue(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(mixed $value)")
    void construct(Value value) {
        secret().write(value, false, false);
    }

    @Builtin("public function getValue(): mixed")
    Value getValue() {
        return secret().read(PropertyAccess.Mode.READ);
    }

    @Builtin("public function __debugInfo(): array")
    static PhpArray describe() {
        return PhpArray.EMPTY;
    }

    private PropertyAccess secret() {
        return new PropertyAccess(vm, this, vm.heap().intern("value"), PhpClass.of(this));
    }

    @Override
    public boolean hidesProperties() {
        return true;
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public PhpObject cloneState() {
        return PhpClass.of(this).allocate();
    }
}
