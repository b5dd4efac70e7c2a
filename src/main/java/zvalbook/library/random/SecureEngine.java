package zvalbook.library.random;

import zvalbook.library.random.generators.RandomSource;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** The engine on the system's secure numbers. */
@BuiltinClass(
        value =
                "namespace Random\\Engine; #[\\NotSerializable] final class Secure implements \\Random\\CryptoSafeEngine {}",
        stateBytes = EngineObject.STATE_BYTES)
final class SecureEngine extends EngineObject {
    SecureEngine(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Override
    RandomSource source() {
        return RandomNumbers.secure(vm)::nextLong;
    }
}
