package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.WeakHolders;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;

/** Points at an object without counting it. An object has at most one. */
@BuiltinClass(value = "#[NotSerializable] final class WeakReference {}", stateBytes = 8)
final class WeakReferenceObject extends BuiltinObject implements WeakHolders.Holder {
    private @Nullable PhpObject target;

    WeakReferenceObject(Vm vm, PhpClass type) {
        super(vm, type);
        own(this::listTarget, this::leaveTarget);
    }

    @Builtin("public function __construct()")
    void construct() {
        throw vm.error("Direct instantiation of WeakReference is not allowed, use WeakReference::create instead");
    }

    @Builtin("public static function create(object $object): WeakReference")
    static PhpObject create(Call call, PhpObject object) {
        WeakHolders holders = call.heap().weakHolders();
        for (WeakHolders.Holder holder : holders.of(object)) {
            if (holder instanceof WeakReferenceObject existing) {
                return existing.retain();
            }
        }
        WeakReferenceObject reference = (WeakReferenceObject) call.vm().newObject("WeakReference");
        holders.add(object, reference);
        reference.target = object;
        return reference;
    }

    @Builtin("public function get(): ?object")
    Value get() {
        return target == null ? Tag.NULL : target.retain();
    }

    @Override
    public @Nullable Value targetFreed() {
        target = null;
        return null;
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public PhpArray debugInfo() {
        PhpArray info = vm.heap().newArray(0);
        info.put(vm.heap().intern("object"), get());
        return info;
    }

    private void listTarget(Edges edges) {
        if (target != null) {
            edges.addWeakTarget(target);
        }
    }

    private void leaveTarget() {
        if (target != null) {
            vm.heap().weakHolders().remove(target, this);
            target = null;
        }
    }
}
