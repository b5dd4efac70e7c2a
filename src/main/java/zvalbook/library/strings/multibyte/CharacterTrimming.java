package zvalbook.library.strings.multibyte;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Taking characters off the ends of a text. */
final class CharacterTrimming {
    private static final String SIGNATURE =
            "(string $string, ?string $characters = null, " + Multibyte.ENCODING + "string";

    private static final int[] WHITE_SPACE = {
        ' ', '\f', '\n', '\r', '\t', 0x0b, 0, 0xa0, 0x1680, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006,
        0x2007, 0x2008, 0x2009, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0x85, 0x180e
    };

    /** mb_trim() puts more characters than this into a hash table. */
    private static final int LONGEST_PLAIN_LIST = 4;

    private CharacterTrimming() {}

    @Builtin("mb_trim" + SIGNATURE)
    static PhpString trim(Call call, PhpString string, @Nullable PhpString characters, @Nullable PhpString encoding) {
        return trimEnds(call, string, characters, TextEncoding.of(call, 3, encoding), true, true);
    }

    @Builtin("mb_ltrim" + SIGNATURE)
    static PhpString ltrim(Call call, PhpString string, @Nullable PhpString characters, @Nullable PhpString encoding) {
        return trimEnds(call, string, characters, TextEncoding.of(call, 3, encoding), true, false);
    }

    @Builtin("mb_rtrim" + SIGNATURE)
    static PhpString rtrim(Call call, PhpString string, @Nullable PhpString characters, @Nullable PhpString encoding) {
        return trimEnds(call, string, characters, TextEncoding.of(call, 3, encoding), false, true);
    }

    private static PhpString trimEnds(
            Call call,
            PhpString string,
            @Nullable PhpString characters,
            TextEncoding encoding,
            boolean left,
            boolean right) {
        IntPredicate unwanted = setOf(call, characters, encoding);
        CharacterReader reader = new CharacterReader(call, string, encoding);
        int leading = 0;
        int trailing = 0;
        int count = 0;
        for (; reader.hasNext(); count++) {
            boolean isUnwanted = unwanted.test(reader.next());
            leading += left && isUnwanted && leading == count ? 1 : 0;
            trailing = right && isUnwanted ? trailing + 1 : 0;
        }
        if (leading == 0 && trailing == 0) {
            return string.retain();
        }
        // Where all is trimmed from both ends, mbstring takes it off twice, and the length wraps around.
        int kept = count - leading - trailing;
        return Multibyte.part(call, string, leading, kept < 0 ? Long.MAX_VALUE : kept, encoding);
    }

    private static IntPredicate setOf(Call call, @Nullable PhpString characters, TextEncoding encoding) {
        int[] codes = characters == null ? WHITE_SPACE : new int[Multibyte.count(call, characters, encoding)];
        if (characters != null) {
            new CharacterReader(call, characters, encoding).read(codes, codes.length);
        }
        if (codes.length > LONGEST_PLAIN_LIST) {
            PhpArray table = call.hold(call.heap().newEmbeddedArray(characters == null ? codes.length : 0));
            for (int code : codes) {
                table.put(Integer.toUnsignedLong(code), Tag.TRUE);
            }
            return code -> table.find(Integer.toUnsignedLong(code)) != PhpArray.NONE;
        }
        Arrays.sort(codes);
        return code -> Arrays.binarySearch(codes, code) >= 0;
    }
}
