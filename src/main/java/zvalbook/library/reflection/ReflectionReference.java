package zvalbook.library.reflection;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.strings.Hashes;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** The identity of a reference in an array. It holds a count on that reference. */
@BuiltinClass(value = "#[NotSerializable] final class ReflectionReference {}", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionReference extends ReflectorObject {
    ReflectionReference(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public static function fromArrayElement(array $array, int|string $key): ?ReflectionReference")
    static @Nullable PhpObject fromArrayElement(Vm vm, PhpArray array, Value key) {
        int position = key instanceof PhpString name ? array.find(name) : array.find(key);
        if (position == PhpArray.NONE) {
            throw Lookups.failure(vm, "Array key not found");
        }
        // A reference with one holder acts as a value, unless it leads back to its own array.
        if (!(array.rawAt(position) instanceof Ref ref) || (ref.refcount() == 1 && ref.get() != array)) {
            return null;
        }
        ReflectionReference reflector = create(vm, ReflectionReference.class);
        reflector.subject.set(ref.retain());
        return reflector;
    }

    /** A hash of its address. PHP adds a random key, which would make each run differ. */
    @Builtin("public function getId(): string")
    PhpString getId(Heap heap) {
        if (!(subject.get() instanceof Ref ref)) {
            throw Lookups.failure(vm, "Corrupted ReflectionReference object");
        }
        return heap.newString(Hashes.newDigest("SHA-1")
                .digest(ByteBuffer.allocate(Integer.BYTES).putInt(ref.address()).array()));
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("private function __construct()")
    void construct() {
        throw Lookups.failure(vm, "Use ReflectionReference::fromArrayElement() instead");
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
