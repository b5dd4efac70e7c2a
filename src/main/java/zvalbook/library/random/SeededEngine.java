package zvalbook.library.random;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.objects.SavedProperties;
import zvalbook.library.random.generators.SeededSource;
import zvalbook.library.support.Fields;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** An engine with a state, which can be cloned, dumped and serialized. */
abstract class SeededEngine extends EngineObject {
    private final OwnedMemory state = own(new OwnedMemory(vm.heap().allocator()));
    private final int stateBytes;

    SeededEngine(Vm vm, PhpClass type, int stateBytes) {
        super(vm, type);
        this.stateBytes = stateBytes;
    }

    @Override
    abstract SeededSource source();

    /** How many bytes of a word are saved, in hexadecimal; or 0 for one that is saved as an integer. */
    int savedBytes(int word) {
        return Long.BYTES;
    }

    @Override
    public void created() {
        state.resize(stateBytes);
    }

    @Override
    public PhpObject cloneState() {
        SeededEngine copy = (SeededEngine) PhpClass.of(this).allocate();
        copy.created();
        copy.source().restore(source().state());
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        Arrays.stream(source().state()).forEach(edges::addState);
    }

    /** An engine's bytes of seed, or secure random ones in place of null. */
    long[] seedWords(Call call, @Nullable PhpString seed, int count) {
        if (seed == null) {
            return RandomNumbers.secure(vm).longs(count).toArray();
        }
        int bytes = count * Long.BYTES;
        if (seed.length() != bytes) {
            throw call.valueError(1, "must be a " + bytes + " byte (" + bytes * Byte.SIZE + " bit) string");
        }
        return LongStream.range(0, count)
                .map(i -> wordAt(seed, (int) i * Long.BYTES))
                .toArray();
    }

    @Builtin("public function __serialize(): array")
    PhpArray save(Call call) {
        PhpArray saved = call.hold(vm.heap().newArray(0));
        saved.push(properties().retain());
        saved.push(savedState(call));
        return saved.retain();
    }

    @Builtin("public function __unserialize(array $data): void")
    void restore(Call call, PhpArray data) {
        if (data.count() != 2 || !(data.get(0) instanceof PhpArray members)) {
            throw invalidData(call, this);
        }
        loadProperties(call, this, members);
        long[] words = source().state();
        if (!(data.get(1) instanceof PhpArray saved) || saved.count() != words.length) {
            throw invalidData(call, this);
        }
        Arrays.setAll(words, i -> wordOf(call, saved.get(i), savedBytes(i)));
        if (!source().restore(words)) {
            throw invalidData(call, this);
        }
    }

    @Builtin("public function __debugInfo(): array")
    PhpArray describe(Call call) {
        PhpArray shown = call.hold(vm.heap().duplicate(properties()));
        Fields.put(vm.heap(), shown, "__states", savedState(call));
        return shown.retain();
    }

    private PhpArray savedState(Call call) {
        PhpArray saved = call.hold(vm.heap().newArray(0));
        long[] words = source().state();
        for (int i = 0; i < words.length; i++) {
            saved.push(
                    savedBytes(i) == 0
                            ? PhpInt.of(words[i])
                            : vm.heap().newString(HexFormat.of().formatHex(littleEndian(words[i]), 0, savedBytes(i))));
        }
        return saved.retain();
    }

    private long wordOf(Call call, @Nullable Value saved, int bytes) {
        if (bytes == 0 && saved instanceof PhpInt number) {
            return number.value();
        }
        if (bytes == 0
                || !(saved instanceof PhpString hex)
                || !hex.toString().matches("\\p{XDigit}{" + 2 * bytes + "}")) {
            throw invalidData(call, this);
        }
        return Long.reverseBytes(HexFormat.fromHexDigitsToLong(hex.toString())) >>> (Long.SIZE - bytes * Byte.SIZE);
    }

    /** The exception from a property that is refused becomes the previous one of PHP's own. */
    static void loadProperties(Call call, PhpObject object, PhpArray members) {
        call.vm().pending().attempt(() -> SavedProperties.load(call, object, members));
        if (call.vm().pending().exception() != null) {
            throw invalidData(call, object);
        }
    }

    static PhpThrow invalidData(Call call, PhpObject object) {
        return call.error(
                "Exception", "Invalid serialization data for " + object.layout().displayName() + " object");
    }
}
