package zvalbook.library.strings;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** strtr() and str_rot13(), which map bytes or substrings in a single pass. */
final class Translating {
    private static final PhpString ALPHABETS =
            PhpString.permanent("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    private static final PhpString ROTATED =
            PhpString.permanent("nopqrstuvwxyzabcdefghijklmNOPQRSTUVWXYZABCDEFGHIJKLM");

    private static final DeclaredType PAIRS = new DeclaredType(Type.ARRAY.bit(), List.of(), "array");
    private static final DeclaredType BYTES = new DeclaredType(Type.STRING.bit(), List.of(), "string");
    private static final DeclaredType EITHER = new DeclaredType(PAIRS.mask() | BYTES.mask(), List.of(), "array|string");

    private Translating() {}

    @Builtin("str_rot13(string $string): string")
    static PhpString strRot13(Heap heap, PhpString string) {
        return string.isEmpty() ? PhpString.EMPTY : heap.newString(mapBytes(string, ALPHABETS, ROTATED));
    }

    @Builtin("strtr(string $string, #[Unchecked] array|string $from, ?string $to = null): string")
    static PhpString strtr(Call call, PhpString string, Value given, @Nullable PhpString to) {
        boolean takesPairs = call.argumentCount() == 2;
        Value from = call.argumentAs(2, takesPairs ? PAIRS : given == Tag.NULL ? EITHER : BYTES);
        if (!takesPairs && to == null) {
            call.report(ArgumentMessages.nullPassed(new PassedArgument("strtr", 3, "to"), "?string"));
        }
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        if (from instanceof PhpArray pairs) {
            return SubstringMap.apply(call, string, pairs);
        }
        PhpString bytes = (PhpString) from;
        PhpString images = to == null ? PhpString.EMPTY : to;
        byte[] mapped = mapBytes(string, bytes, images);
        // A single byte is only searched for, so it makes a copy even where it maps to itself.
        boolean copies = Math.min(bytes.length(), images.length()) == 1
                ? new Finder(call, string, PhpString.ofByte(bytes.byteAt(0))).next(0) != Finder.NOT_FOUND
                : !Arrays.equals(mapped, 0, mapped.length, string.bytes(), 0, mapped.length);
        return copies ? call.heap().newString(mapped) : string.retain();
    }

    private static byte[] mapBytes(PhpString string, PhpString from, PhpString to) {
        byte[] shifts = new byte[256];
        for (int i = 0; i < Math.min(from.length(), to.length()); i++) {
            shifts[from.byteAt(i)] = (byte) (to.byteAt(i) - from.byteAt(i));
        }
        byte[] mapped = string.toByteArray();
        for (int i = 0; i < mapped.length; i++) {
            mapped[i] = (byte) (mapped[i] + shifts[mapped[i] & 0xff]);
        }
        return mapped;
    }
}
