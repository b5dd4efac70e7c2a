package zvalbook.library.hash;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Hashes;
import zvalbook.library.support.Fields;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** A hash that takes its data piece by piece, and the functions for that. */
@BuiltinClass(value = "final class HashContext {}", stateBytes = 32)
final class HashContext extends BuiltinObject {
    @BuiltinConstant
    static final int HASH_HMAC = 1;

    private final OwnedMemory state = own(new OwnedMemory(vm.heap().allocator()));
    private final OwnedMemory paddedKey = own(new OwnedMemory(vm.heap().allocator()));
    private Algorithm algorithm = Algorithm.MD5;

    /** Null once the hash has been taken. */
    private @Nullable Hasher hasher;

    private long updates;

    HashContext(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin(
            "hash_init(string $algo, int $flags = 0, #[SensitiveParameter] string $key = \"\", array $options = []): HashContext")
    static PhpObject init(Call call, PhpString name, long flags, PhpString key, PhpArray options) {
        Algorithm algorithm = Algorithm.named(call, name, false);
        boolean keyed = (flags & HASH_HMAC) != 0;
        if (keyed && !algorithm.isCryptographic()) {
            throw call.valueError(1, "must be a cryptographic hashing algorithm if HMAC is requested");
        }
        if (keyed && key.isEmpty()) {
            throw call.valueError(3, "must not be empty when HMAC is requested");
        }
        HashContext context = (HashContext) call.hold(call.vm().newObject("HashContext"));
        context.begin(algorithm, keyed ? Hmac.of(algorithm, key.toByteArray()) : algorithm.start(call, options));
        return context.retain();
    }

    @Builtin("hash_update(HashContext $context, string $data): true")
    static boolean update(Call call, HashContext context, PhpString data) {
        context.forUpdate(call).update(call, data);
        return true;
    }

    @Builtin("hash_final(HashContext $context, bool $binary = false): string")
    static PhpString finish(Call call, HashContext context, boolean binary) {
        PhpString hash = call.hold(call.heap().newString(context.forUpdate(call).finish()));
        if (context.hasher instanceof Hmac) {
            context.paddedKey.free();
        }
        context.hasher = null;
        context.state.free();
        return binary ? hash.retain() : Hashes.result(call.heap(), hash.toByteArray(), false);
    }

    @Builtin("hash_copy(HashContext $context): HashContext")
    static PhpObject copy(Call call, HashContext context) {
        context.requireOpen(call);
        return context.cloneObject();
    }

    @Builtin("private function __construct()")
    void construct() {
        throw vm.error("Exception", "Illegal call to private/final constructor");
    }

    @Builtin("public function __serialize(): array")
    PhpArray save() {
        if (hasher instanceof Hmac) {
            throw keyIsSecret();
        }
        if (hasher == null || algorithm == Algorithm.XXH3 || algorithm == Algorithm.XXH128) {
            throw vm.error("Exception", "HashContext for algorithm \"" + algorithm.phpName + "\" cannot be serialized");
        }
        throw noSerialization();
    }

    @Builtin("public function __unserialize(array $data): void")
    void restore(PhpArray data) {
        if (hasher != null) {
            throw vm.error("Exception", "HashContext::__unserialize called on initialized object");
        }
        // The algorithm, the flags, the state, the version of its layout, and the properties.
        if (!(data.get(0) instanceof PhpString
                && data.get(1) instanceof PhpInt flags
                && data.get(2) != null
                && data.get(3) instanceof PhpInt
                && data.get(4) instanceof PhpArray)) {
            throw vm.error("Exception", "Incomplete or ill-formed serialization data");
        }
        if ((flags.value() & HASH_HMAC) != 0) {
            throw keyIsSecret();
        }
        throw noSerialization();
    }

    @Builtin("public function __debugInfo(): array")
    PhpArray describe(Call call) {
        PhpArray shown = call.hold(vm.heap().newArray(0));
        Fields.put(vm.heap(), shown, "algo", vm.heap().newString(algorithm.phpName));
        return shown.retain();
    }

    @Override
    public PhpObject cloneState() {
        if (hasher == null) {
            throw vm.valueError("Cannot clone a finalized HashContext");
        }
        HashContext copy = (HashContext) PhpClass.of(this).allocate();
        copy.begin(algorithm, hasher.copy());
        // The engine gives a copy room for a key whether or not it has one.
        copy.paddedKey.resize(Math.max(algorithm.blockBytes, Long.BYTES));
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(updates);
    }

    Hasher forUpdate(Call call) {
        requireOpen(call);
        updates++;
        return hasher;
    }

    private void begin(Algorithm chosen, Hasher started) {
        algorithm = chosen;
        hasher = started;
        state.resize(chosen.contextBytes);
        if (started instanceof Hmac) {
            paddedKey.resize(chosen.blockBytes);
        }
    }

    private void requireOpen(Call call) {
        if (hasher == null) {
            throw call.typeError(1, "must be a valid, non-finalized HashContext");
        }
    }

    private PhpThrow keyIsSecret() {
        return vm.error("Exception", "HashContext with HASH_HMAC option cannot be serialized");
    }

    /** PHP writes out the words of its C state, which the JDK and hash4j keep to themselves. */
    private PhpThrow noSerialization() {
        return vm.error("zvalbook does not support serializing a HashContext");
    }
}
