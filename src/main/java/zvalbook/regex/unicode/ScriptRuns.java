package zvalbook.regex.unicode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether a text keeps to one script and one set of digits, as {@code (*script_run:...)} demands. */
public final class ScriptRuns {
    private static final CodePointSet DIGITS = UnicodeData.get("nd");
    private static final CodePointSet IN_EVERY_SCRIPT = UnicodeData.get("shared:any");
    private static final List<CodePointSet> SCRIPTS = scripts();

    private static final CodePointSet HAN = UnicodeData.get("scx=han");
    private static final CodePointSet HIRAGANA = UnicodeData.get("scx=hiragana");
    private static final CodePointSet KATAKANA = UnicodeData.get("scx=katakana");
    private static final CodePointSet HANGUL = UnicodeData.get("scx=hangul");
    private static final CodePointSet BOPOMOFO = UnicodeData.get("scx=bopomofo");

    private static final CodePointSet JAPANESE = HAN.union(HIRAGANA).union(KATAKANA);
    private static final CodePointSet KOREAN = HAN.union(HANGUL);
    private static final CodePointSet TAIWANESE = HAN.union(BOPOMOFO);

    /** After Han, PCRE2 allows all three mixtures until it meets Bopomofo, or a sign that the two kana share. */
    private static final CodePointSet UNDECIDED = JAPANESE.union(KOREAN).union(TAIWANESE);

    private static final CodePointSet ONLY_BOPOMOFO = BOPOMOFO.minus(JAPANESE).minus(HANGUL);
    private static final CodePointSet ONLY_BOTH_KANA =
            HIRAGANA.intersection(KATAKANA).minus(HANGUL).minus(BOPOMOFO);

    private ScriptRuns() {}

    public static boolean isRun(Encoding encoding, byte[] text, int from, int to) {
        if (from >= to || encoding.next(text, from, to) == to) {
            return true;
        }
        List<CodePointSet> candidates = SCRIPTS;
        CodePointSet mixture = null;
        int zero = -1;
        for (int at = from; at < to; at = encoding.next(text, at, to)) {
            int c = encoding.codePointAt(text, at, to);
            if (!IN_EVERY_SCRIPT.contains(c)) {
                if (mixture == null) {
                    candidates = candidates.stream()
                            .filter(script -> script.contains(c))
                            .toList();
                }
                if (candidates.isEmpty() || (mixture != null && !mixture.contains(c))) {
                    return false;
                }
                mixture = mixture == null ? mixtureFor(c) : narrowed(mixture, c);
            }
            if (DIGITS.contains(c)) {
                if (zero >= 0 && zero != zeroOf(c)) {
                    return false;
                }
                zero = zeroOf(c);
            }
        }
        return true;
    }

    /** Scripts may be mixed from the first letter that belongs to one of those that are written together. */
    private static @Nullable CodePointSet mixtureFor(int c) {
        if (UnicodeData.get("sc=han").contains(c)) {
            return UNDECIDED;
        } else if (UnicodeData.get("sc=hiragana").contains(c)
                || UnicodeData.get("sc=katakana").contains(c)) {
            return JAPANESE;
        } else if (UnicodeData.get("sc=hangul").contains(c)) {
            return KOREAN;
        }
        return UnicodeData.get("sc=bopomofo").contains(c) ? TAIWANESE : null;
    }

    private static CodePointSet narrowed(CodePointSet mixture, int c) {
        if (mixture == UNDECIDED && ONLY_BOPOMOFO.contains(c)) {
            return TAIWANESE;
        }
        return mixture == UNDECIDED && ONLY_BOTH_KANA.contains(c) ? JAPANESE : mixture;
    }

    /** Each set of digits is ten characters in a row, and some sets follow one another without a gap. */
    private static int zeroOf(int digit) {
        int range = 0;
        while (DIGITS.last(range) < digit) {
            range++;
        }
        return digit - (digit - DIGITS.first(range)) % 10;
    }

    private static List<CodePointSet> scripts() {
        List<CodePointSet> scripts = new ArrayList<>();
        for (String name : UnicodeData.namesStartingWith("scx=")) {
            if (!List.of("scx=unknown", "scx=common", "scx=inherited").contains(name)) {
                scripts.add(UnicodeData.get(name));
            }
        }
        return List.copyOf(scripts);
    }
}
