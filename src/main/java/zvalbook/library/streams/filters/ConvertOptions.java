package zvalbook.library.streams.filters;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * The parameters of the {@code convert.*} filters.
 *
 * @param lineBreak null if none was given
 */
record ConvertOptions(long lineLength, @Nullable String lineBreak, boolean isBinary, boolean encodesFirst) {
    /** Shorter lines have no room for one group of encoded bytes. */
    private static final int SHORTEST_LINE = 4;

    static ConvertOptions of(Vm vm, PhpArray parameters) {
        Value length = parameters.get(PhpString.permanent("line-length"));
        Value chars = parameters.get(PhpString.permanent("line-break-chars"));
        try (ValueScope scope = new ValueScope(vm)) {
            return new ConvertOptions(
                    length == null ? 0 : Conversion.toLong(vm, length.deref()),
                    chars == null
                            ? null
                            : scope.hold(Conversion.toString(vm, chars.deref())).toString(),
                    isSet(parameters, "binary"),
                    isSet(parameters, "force-encode-first"));
        }
    }

    private static boolean isSet(PhpArray parameters, String name) {
        Value flag = parameters.get(PhpString.permanent(name));
        return flag != null && Conversion.toBool(flag.deref());
    }

    /** What an encoder ends its lines with; null if it makes one long line. */
    byte @Nullable [] breakOfEncoder() {
        return lineLength < SHORTEST_LINE
                ? null
                : (lineBreak == null ? "\r\n" : lineBreak).getBytes(StandardCharsets.ISO_8859_1);
    }
}
