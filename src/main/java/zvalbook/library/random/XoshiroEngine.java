package zvalbook.library.random;

import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.random.generators.Xoshiro;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** The class of {@link Xoshiro}. */
@BuiltinClass(
        value = "namespace Random\\Engine; final class Xoshiro256StarStar implements \\Random\\Engine {}",
        stateBytes = EngineObject.STATE_BYTES)
final class XoshiroEngine extends SeededEngine {
    private static final int WORDS = 4;

    private final Xoshiro source = new Xoshiro();

    XoshiroEngine(Vm vm, PhpClass type) {
        super(vm, type, WORDS * Long.BYTES);
    }

    @Builtin("public function __construct(string|int|null $seed = null)")
    void construct(Call call, Value seed) {
        if (seed instanceof PhpInt number) {
            source.seed(number.value());
        } else if (!source.restore(seedWords(call, seed instanceof PhpString bytes ? bytes : null, WORDS))) {
            throw call.valueError(1, "must not consist entirely of NUL bytes");
        }
    }

    @Builtin("public function jump(): void")
    void jump() {
        source.jump(false);
    }

    @Builtin("public function jumpLong(): void")
    void jumpLong() {
        source.jump(true);
    }

    @Override
    Xoshiro source() {
        return source;
    }
}
