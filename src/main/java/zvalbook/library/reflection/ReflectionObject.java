package zvalbook.library.reflection;

import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** A class, with one of its objects. */
@BuiltinClass(value = "class ReflectionObject extends ReflectionClass {}", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionObject extends ReflectionClass {
    ReflectionObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(object $object)")
    void constructFrom(PhpObject object) {
        reflect(PhpClass.of(object));
        subject.set(object.retain());
    }
}
