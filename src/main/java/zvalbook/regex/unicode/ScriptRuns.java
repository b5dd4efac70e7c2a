package zvalbook.regex.unicode;

import java.util.ArrayList;
import java.util.List;

/** Tells whether a text keeps to one script and one set of digits, as {@code (*script_run:...)} demands. */
public final class ScriptRuns {
    private static final CodePointSet DIGITS = UnicodeData.get("nd");
    private static final CodePointSet IN_EVERY_SCRIPT = UnicodeData.get("shared:any");
    private static final List<CodePointSet> WRITING_SYSTEMS = writingSystems();

    private ScriptRuns() {}

    public static boolean isRun(Encoding encoding, byte[] text, int from, int to) {
        if (from >= to || encoding.next(text, from, to) == to) {
            return true;
        }
        List<CodePointSet> candidates = new ArrayList<>(WRITING_SYSTEMS);
        int zero = -1;
        for (int at = from; at < to; at = encoding.next(text, at, to)) {
            int c = encoding.codePointAt(text, at, to);
            if (!IN_EVERY_SCRIPT.contains(c)) {
                candidates.removeIf(system -> !system.contains(c));
            }
            if (DIGITS.contains(c)) {
                if (zero >= 0 && zero != zeroOf(c)) {
                    return false;
                }
                zero = zeroOf(c);
            }
        }
        return !candidates.isEmpty();
    }

    /** Each set of digits is ten characters in a row, and some sets follow one another without a gap. */
    private static int zeroOf(int digit) {
        int range = 0;
        while (DIGITS.last(range) < digit) {
            range++;
        }
        return digit - (digit - DIGITS.first(range)) % 10;
    }

    /** The scripts, and the mixtures in which Japanese, Korean and Taiwanese Mandarin are written. */
    private static List<CodePointSet> writingSystems() {
        List<CodePointSet> systems = new ArrayList<>();
        for (String name : UnicodeData.namesStartingWith("scx=")) {
            if (!List.of("scx=unknown", "scx=common", "scx=inherited").contains(name)) {
                systems.add(UnicodeData.get(name));
            }
        }
        CodePointSet han = UnicodeData.get("scx=han");
        systems.add(han.union(UnicodeData.get("scx=hiragana")).union(UnicodeData.get("scx=katakana")));
        systems.add(han.union(UnicodeData.get("scx=hangul")));
        systems.add(han.union(UnicodeData.get("scx=bopomofo")));
        return List.copyOf(systems);
    }
}
