package zvalbook.library.random;

import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.random.generators.Pcg;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** The class of {@link Pcg}. */
@BuiltinClass(
        value = "namespace Random\\Engine; final class PcgOneseq128XslRr64 implements \\Random\\Engine {}",
        stateBytes = EngineObject.STATE_BYTES)
final class PcgEngine extends SeededEngine {
    private static final int WORDS = 2;

    private final Pcg source = new Pcg();

    PcgEngine(Vm vm, PhpClass type) {
        super(vm, type, WORDS * Long.BYTES);
    }

    @Builtin("public function __construct(string|int|null $seed = null)")
    void construct(Call call, Value seed) {
        long[] words = seed instanceof PhpInt number
                ? new long[] {0, number.value()}
                : seedWords(call, seed instanceof PhpString bytes ? bytes : null, WORDS);
        source.seed(words[0], words[1]);
    }

    @Builtin("public function jump(int $advance): void")
    void jump(Call call, long advance) {
        if (advance < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        source.jump(advance);
    }

    @Override
    Pcg source() {
        return source;
    }
}
