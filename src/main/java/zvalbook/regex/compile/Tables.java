package zvalbook.regex.compile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import zvalbook.regex.match.CharacterTest;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;
import zvalbook.regex.unicode.Utf8Text;

/** Turns sets of characters into the tables that instructions look bytes up in, each once for a pattern. */
final class Tables {
    /** The bytes, and then the end of the subject. */
    private static final int SYMBOLS = 257;

    private static final CodePointSet CONTINUATION_BYTES = CodePointSet.range(0x80, 0xbf);

    private final Encoding encoding;
    private final Map<CodePointSet, CharacterTest> tests = new HashMap<>();
    private final Map<CodePointSet, boolean[]> guards = new HashMap<>();

    Tables(Encoding encoding) {
        this.encoding = encoding;
    }

    CharacterTest test(CodePointSet set) {
        CharacterTest test = tests.get(set);
        if (test == null) {
            test = new CharacterTest(set, encoding);
            tests.put(set, test);
        }
        return test;
    }

    /** The bytes with which the characters of a {@linkplain FirstSets first set} start. */
    boolean[] guard(CodePointSet first) {
        boolean[] guard = guards.get(first);
        if (guard == null) {
            guard = new boolean[SYMBOLS];
            CodePointSet symbols = symbols(first);
            for (int range = 0; range < symbols.rangeCount(); range++) {
                Arrays.fill(guard, symbols.first(range), symbols.last(range) + 1, true);
            }
            guards.put(first, guard);
        }
        return guard;
    }

    /** For each byte, the bits of those among up to 64 first sets that have it. */
    long[] masks(CodePointSet[] firsts) {
        long[] masks = new long[SYMBOLS];
        for (int i = 0; i < firsts.length; i++) {
            CodePointSet symbols = symbols(firsts[i]);
            for (int range = 0; range < symbols.rangeCount(); range++) {
                for (int symbol = symbols.first(range), last = symbols.last(range); symbol <= last; symbol++) {
                    masks[symbol] |= 1L << i;
                }
            }
        }
        return masks;
    }

    private CodePointSet symbols(CodePointSet first) {
        CodePointSet.Builder symbols = new CodePointSet.Builder();
        int highest = encoding.highestCodePoint();
        for (int range = 0; range < first.rangeCount() && first.first(range) <= highest; range++) {
            int from = first.first(range);
            int to = Math.min(first.last(range), highest);
            if (encoding == Encoding.UTF8) {
                symbols.add(Utf8Text.firstByte(from), to == highest ? 0xff : Utf8Text.firstByte(to));
            } else {
                symbols.add(from, to);
            }
        }
        if (first.contains(FirstSets.END)) {
            symbols.add(SYMBOLS - 1, SYMBOLS - 1);
        }
        // Only \C leads to the middle of a character, and then anything may follow.
        boolean startsCharacter = encoding == Encoding.UTF8 && !first.equals(FirstSets.ANYTHING);
        return startsCharacter ? symbols.build().minus(CONTINUATION_BYTES) : symbols.build();
    }
}
