package zvalbook.library.reflection;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** A case that has an integer or a string behind it. */
@BuiltinClass(
        value = "class ReflectionEnumBackedCase extends ReflectionEnumUnitCase {}",
        stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionEnumBackedCase extends ReflectionEnumUnitCase {
    private static final int VALUE_SLOT = 1;

    ReflectionEnumBackedCase(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(object|string $class, string $constant)")
    @Override
    void construct(Value owner, PhpString name) {
        super.construct(owner, name);
        checkBacked();
    }

    private void checkBacked() {
        if (!isEnumCase() || constant().owner().declaration().backingType() == null) {
            throw Lookups.failure(vm, "Enum case " + fullName() + " is not a backed case");
        }
    }

    @Builtin("public function getBackingValue(): int|string")
    Value getBackingValue() {
        checkBacked();
        return ((PhpObject) constant().value(vm)).valueAt(VALUE_SLOT).retain();
    }
}
