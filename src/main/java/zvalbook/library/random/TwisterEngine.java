package zvalbook.library.random;

import org.jspecify.annotations.Nullable;
import zvalbook.library.random.generators.MersenneTwister;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A Mersenne Twister apart from that of mt_rand(). */
@BuiltinClass(
        value = "namespace Random\\Engine; final class Mt19937 implements \\Random\\Engine {}",
        stateBytes = EngineObject.STATE_BYTES)
final class TwisterEngine extends SeededEngine {
    private final MersenneTwister source = new MersenneTwister();

    TwisterEngine(Vm vm, PhpClass type) {
        super(vm, type, (MersenneTwister.WORDS + 2) * Integer.BYTES);
    }

    @Builtin("public function __construct(?int $seed = null, int $mode = \\MT_RAND_MT19937)")
    void construct(Call call, @Nullable Long seed, long mode) {
        if (mode != RandomNumbers.MT_RAND_MT19937 && mode != RandomNumbers.MT_RAND_PHP) {
            throw call.valueError(2, "must be either MT_RAND_MT19937 or MT_RAND_PHP");
        }
        RandomNumbers.seed(call, source, seed, mode);
    }

    @Override
    MersenneTwister source() {
        return source;
    }

    @Override
    int savedBytes(int word) {
        return word < MersenneTwister.WORDS ? Integer.BYTES : 0;
    }
}
