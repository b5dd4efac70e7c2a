package zvalbook.library.strings.multibyte;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.DataTables;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Guessing an encoding, as mb_guess_encoding does: the one in which the text has the fewest unlikely characters wins. */
final class EncodingDetection {
    private static final BitSet COMMON = BitSet.valueOf(HexFormat.of()
            .parseHex(String.join("", DataTables.lines(EncodingDetection.class, "common-characters.txt"))));

    private static final int FOR_MALFORMED = 1000;
    private static final int FOR_SUPPLEMENTARY = 40;
    private static final int FOR_RARE = 30;
    private static final int FOR_PUNCTUATION = 6;

    /** The demerits of the last candidate count almost this much more than those of the first. */
    private static final double ORDER_WEIGHT = 0.3;

    private static final long RULED_OUT = Long.MAX_VALUE;

    private EncodingDetection() {}

    @Builtin(
            "mb_detect_encoding(string $string, array|string|null $encodings = null, bool $strict = false): string|false")
    static Value detectEncoding(Call call, PhpString string, @Nullable Value encodings, boolean strict) {
        MultibyteSettings settings = MultibyteSettings.of(call.vm());
        List<EncodingName> candidates = encodings == null || encodings == Tag.NULL
                ? settings.detectOrder()
                : EncodingLists.parse(call, 2, encodings);
        boolean isStrict = call.argumentCount() < 3 ? settings.isDetectionStrict() : strict;
        TextEncoding found = guess(call, List.of(string), candidates, isStrict, !settings.isListOfAll(encodings));
        return found == null ? Tag.FALSE : call.heap().newString(found.name());
    }

    static @Nullable TextEncoding guess(
            Call call, List<PhpString> texts, List<EncodingName> names, boolean isStrict, boolean isOrdered) {
        List<EncodingName> candidates =
                names.stream().filter(EncodingName::isText).toList();
        if (candidates.size() == 1 && !isStrict) {
            return TextEncoding.named(call, candidates.get(0).name());
        }
        TextEncoding best = null;
        long fewest = RULED_OUT;
        for (int i = 0; i < candidates.size(); i++) {
            TextEncoding candidate = TextEncoding.named(call, candidates.get(i).name());
            long demerits = demerits(call, texts, candidate, isStrict);
            if (demerits != RULED_OUT && isOrdered) {
                float weight = (float) (1 + ORDER_WEIGHT * i / candidates.size());
                demerits = (long) (demerits * (double) weight);
            }
            if (demerits < fewest) {
                best = candidate;
                fewest = demerits;
            }
        }
        return best;
    }

    private static long demerits(Call call, List<PhpString> texts, TextEncoding encoding, boolean isStrict) {
        boolean ignoresMark = encoding.isUtf8() || encoding.name().matches("UTF-16[BL]E");
        long sum = 0;
        for (PhpString text : texts) {
            CharacterReader reader = new CharacterReader(call, text, encoding);
            if (ignoresMark && reader.hasNext() && reader.fork().next() == WideCodec.BYTE_ORDER_MARK) {
                reader.next();
            }
            while (reader.hasNext()) {
                int code = reader.next();
                if (isStrict && code == TextEncoding.MALFORMED) {
                    return RULED_OUT;
                }
                sum += demerits(code);
            }
        }
        return sum;
    }

    private static int demerits(int code) {
        if (!Character.isBmpCodePoint(code)) {
            return code == TextEncoding.MALFORMED ? FOR_MALFORMED : FOR_SUPPLEMENTARY;
        }
        return code >= '!' && code <= '/' ? FOR_PUNCTUATION : COMMON.get(code) ? 1 : FOR_RARE;
    }
}
