package zvalbook.library.reflection;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** A case of an enum. */
@BuiltinClass(
        value = "class ReflectionEnumUnitCase extends ReflectionClassConstant {}",
        stateBytes = ReflectorObject.STATE_BYTES)
class ReflectionEnumUnitCase extends ReflectionClassConstant {
    ReflectionEnumUnitCase(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(object|string $class, string $constant)")
    @Override
    void construct(Value owner, PhpString name) {
        super.construct(owner, name);
        if (!isEnumCase()) {
            throw Lookups.failure(vm, "Constant " + fullName() + " is not a case");
        }
    }

    @Builtin("public function getEnum(): ReflectionEnum")
    PhpObject getEnum() {
        return getDeclaringClass();
    }

    @Builtin("public function getValue(): UnitEnum")
    Value getCase() {
        return getValue();
    }
}
