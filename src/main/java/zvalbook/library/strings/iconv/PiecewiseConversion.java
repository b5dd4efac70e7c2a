package zvalbook.library.strings.iconv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.Vm;

/** Converts a text that arrives in pieces, which may end in the middle of a character. */
public final class PiecewiseConversion {
    private final Vm vm;
    private final IconvConversion conversion;

    private PiecewiseConversion(Vm vm, IconvConversion conversion) {
        this.vm = vm;
        this.conversion = conversion;
    }

    /** Whether PHP would know an encoding that {@link #open} does not. */
    public static boolean isUnsupported(String encoding) {
        return IconvEncoding.isUnsupported(encoding);
    }

    /** Null if either encoding is unknown. */
    public static @Nullable PiecewiseConversion open(Vm vm, String from, String to) {
        if (Math.max(from.length(), to.length()) >= Iconv.NAME_LIMIT) {
            return null;
        }
        IconvEncoding source = IconvEncoding.find(vm, from);
        IconvEncoding target = IconvEncoding.find(vm, to);
        return source == null || target == null
                ? null
                : new PiecewiseConversion(vm, new IconvConversion(vm, "iconv", PhpString.EMPTY, source, target));
    }

    /** Null if the piece has a character that cannot be converted. */
    public byte @Nullable [] convert(byte[] piece) {
        conversion.feed(piece);
        TextBuffer out = new TextBuffer(vm);
        for (long code = conversion.read(); code >= 0; code = conversion.read()) {
            conversion.write(code, out);
        }
        return conversion.hasMetIllegalCharacter() ? null : Arrays.copyOf(out.bytes(), out.length());
    }

    public boolean endsWithinCharacter() {
        return conversion.endsWithinCharacter();
    }
}
