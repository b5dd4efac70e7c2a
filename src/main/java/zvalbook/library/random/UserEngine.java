package zvalbook.library.random;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.library.random.generators.RandomSource;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The bits of an engine that is written in PHP, for the length of one call. */
final class UserEngine implements RandomSource {
    private final Call call;
    private final PhpObject engine;
    private int lastSize;

    UserEngine(Call call, PhpObject engine) {
        this.call = call;
        this.engine = engine;
    }

    @Override
    public long next() {
        try (ValueScope scope = call.scope()) {
            PhpString bytes = (PhpString)
                    scope.hold(call.vm().callMethod(engine, "generate")).deref();
            if (bytes.isEmpty()) {
                throw RandomSource.broken(call, "A random engine must return a non-empty string");
            }
            lastSize = Math.min(bytes.length(), Long.BYTES);
            return EngineObject.wordAt(bytes, 0);
        }
    }

    @Override
    public int lastSize() {
        return lastSize;
    }
}
