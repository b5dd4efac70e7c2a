package zvalbook.library.random;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.arrays.Shuffling;
import zvalbook.library.random.generators.FloatGrid;
import zvalbook.library.random.generators.MersenneTwister;
import zvalbook.library.random.generators.RandomSource;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Numbers, bytes and orders from the engine in its one property. */
@BuiltinClass(
        value = {
            "namespace Random; final class Randomizer { public readonly Engine $engine; }",
            "namespace Random; enum IntervalBoundary { case ClosedOpen; case ClosedClosed; case OpenClosed; case OpenOpen; }",
            "namespace Random; interface Engine { public function generate(): string; }",
            "namespace Random; interface CryptoSafeEngine extends Engine {}",
            "namespace Random; class RandomError extends \\Error {}",
            "namespace Random; class BrokenRandomEngineError extends RandomError {}"
        },
        stateBytes = 24)
final class Randomizer extends BuiltinObject {
    private static final int ENGINE_SLOT = 0;
    private static final int FLOAT_BITS = 53;

    /** For an engine that is written in PHP: pointers to it and to its method. */
    private final OwnedMemory userEngine = own(new OwnedMemory(vm.heap().allocator()));

    Randomizer(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(?Engine $engine = null)")
    void construct(Call call, @Nullable PhpObject given) {
        try (ValueScope scope = call.scope()) {
            PhpObject engine = given != null ? given : scope.holdAsVariable(vm.newObject("Random\\Engine\\Secure"));
            property(vm.heap().intern("engine"), PhpClass.of(this)).write(engine, false, false);
        }
        noteEngine();
    }

    @Builtin("public function nextInt(): int")
    long nextInt(Call call) {
        return source(call).next() >>> 1;
    }

    @Builtin("public function nextFloat(): float")
    double nextFloat(Call call) {
        return Math.scalb((double) (source(call).gather(Long.BYTES) >>> (Long.SIZE - FLOAT_BITS)), -FLOAT_BITS);
    }

    @Builtin("public function getFloat(float $min, float $max, "
            + "#[\\NullIfOmitted] IntervalBoundary $boundary = IntervalBoundary::ClosedOpen): float")
    double getFloat(Call call, double min, double max, @Nullable PhpObject boundary) {
        if (!Double.isFinite(min) || !Double.isFinite(max)) {
            throw call.valueError(Double.isFinite(min) ? 2 : 1, "must be finite");
        }
        String ends = boundary == null ? "ClosedOpen" : boundary.valueAt(0).toString();
        boolean withMin = ends.startsWith("Closed");
        boolean withMax = ends.endsWith("Closed");
        if (max < min || (max == min && !(withMin && withMax))) {
            throw call.valueError(
                    2, "must be greater than " + (withMin && withMax ? "or equal to " : "") + "argument #1 ($min)");
        }
        return new FloatGrid(min, max)
                .draw(call, source(call), withMin, withMax)
                .orElseThrow(
                        () -> call.valueError(
                                "The given interval is empty, there are no floats between argument #1 ($min) and argument #2 ($max)"));
    }

    @Builtin("public function getInt(int $min, int $max): int")
    long getInt(Call call, long min, long max) {
        if (max < min) {
            throw call.valueError(2, "must be greater than or equal to argument #1 ($min)");
        }
        RandomSource source = source(call);
        return source instanceof MersenneTwister twister
                ? twister.scaledBetween(call, min, max)
                : source.between(call, min, max);
    }

    @Builtin("public function getBytes(int $length): string")
    PhpString getBytes(Call call, long length) {
        return bytesBelow(call, 256, newResult(call, 1, length)).retain();
    }

    @Builtin("public function getBytesFromString(string $string, int $length): string")
    PhpString getBytesFromString(Call call, PhpString alphabet, long length) {
        if (alphabet.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        PhpString result = newResult(call, 2, length);
        boolean byteIsEnough = alphabet.length() <= 256;
        if (byteIsEnough) {
            bytesBelow(call, alphabet.length(), result);
        }
        RandomSource source = source(call);
        for (int i = 0; i < result.length(); i++) {
            call.pollInterrupt();
            int chosen = byteIsEnough ? result.byteAt(i) : (int) source.between(call, 0, alphabet.length() - 1L);
            result.bytes()[i] = (byte) alphabet.byteAt(chosen);
        }
        return result.retain();
    }

    @Builtin("public function shuffleArray(array $array): array")
    PhpArray shuffleArray(Call call, PhpArray array) {
        PhpArray deck = call.hold(vm.heap().duplicate(array));
        Shuffling.shuffle(call, source(call), deck);
        return deck.retain();
    }

    @Builtin("public function shuffleBytes(string $bytes): string")
    PhpString shuffleBytes(Call call, PhpString bytes) {
        if (bytes.length() < 2) {
            return bytes.retain();
        }
        byte[] text = bytes.toByteArray();
        source(call).shuffle(call, text);
        return vm.heap().newString(text);
    }

    @Builtin("public function pickArrayKeys(array $array, int $num): array")
    Value pickArrayKeys(Call call, PhpArray array, long num) {
        Value picked = call.hold(Shuffling.pickKeys(call, source(call), array, num));
        if (picked instanceof PhpArray) {
            return picked.retain();
        }
        PhpArray one = vm.heap().newPackedArray(1);
        one.push(picked.retain());
        return one;
    }

    @Builtin("public function __serialize(): array")
    PhpArray save() {
        PhpArray saved = vm.heap().newPackedArray(1);
        saved.push(vm.heap().duplicate(properties()));
        return saved;
    }

    @Builtin("public function __unserialize(array $data): void")
    void restore(Call call, PhpArray data) {
        if (data.count() != 1 || !(data.get(0) instanceof PhpArray members)) {
            throw SeededEngine.invalidData(call, this);
        }
        SeededEngine.loadProperties(call, this, members);
        if (valueAt(ENGINE_SLOT) == null || !vm.instanceOf(engine(), "Random\\Engine")) {
            throw SeededEngine.invalidData(call, this);
        }
        noteEngine();
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    private Value engine() {
        Value engine = valueAt(ENGINE_SLOT);
        if (engine == null) {
            throw vm.error("Typed property Random\\Randomizer::$engine must not be accessed before initialization");
        }
        return engine.deref();
    }

    private void noteEngine() {
        if (!(engine() instanceof EngineObject)) {
            userEngine.resize(2L * Long.BYTES);
        }
    }

    private RandomSource source(Call call) {
        return engine() instanceof EngineObject own ? own.source() : new UserEngine(call, (PhpObject) engine());
    }

    private PhpString newResult(Call call, int position, long length) {
        if (length < 1) {
            throw call.valueError(position, "must be greater than 0");
        }
        return call.hold(vm.heap().allocateString(length));
    }

    /** Fills a string from each byte of each draw, cut to the bits that are needed, and skips those that are too large. */
    private PhpString bytesBelow(Call call, int bound, PhpString result) {
        RandomSource source = source(call);
        int mask = Integer.highestOneBit(2 * bound - 1) - 1;
        int failures = 0;
        int filled = 0;
        while (filled < result.length()) {
            call.pollInterrupt();
            long bits = source.next();
            for (int i = 0; i < source.lastSize() && filled < result.length(); i++) {
                int candidate = (int) (bits >>> (i * Byte.SIZE)) & mask;
                if (candidate < bound) {
                    result.bytes()[filled++] = (byte) candidate;
                    failures = 0;
                } else {
                    RandomSource.checkFailures(call, ++failures);
                }
            }
        }
        return result;
    }
}
