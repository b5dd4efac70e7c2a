package zvalbook.library.random;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import zvalbook.heap.PhpString;
import zvalbook.library.random.generators.RandomSource;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;

/** An object of one of PHP's own classes that implement Random\Engine. */
abstract class EngineObject extends BuiltinObject {
    /** Pointers to the algorithm and to its state. */
    static final int STATE_BYTES = 16;

    EngineObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    abstract RandomSource source();

    @Builtin("public function generate(): string")
    PhpString generate() {
        long bits = source().next();
        return vm.heap().newString(littleEndian(bits), 0, source().lastSize());
    }

    static byte[] littleEndian(long word) {
        return ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(word)
                .array();
    }

    /** The word that starts at an offset, from as many of its bytes as the string has. */
    static long wordAt(PhpString bytes, int offset) {
        long word = 0;
        for (int at = Math.min(bytes.length(), offset + Long.BYTES) - 1; at >= offset; at--) {
            word = word << Byte.SIZE | bytes.byteAt(at);
        }
        return word;
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
