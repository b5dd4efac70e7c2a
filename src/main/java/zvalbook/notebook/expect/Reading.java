package zvalbook.notebook.expect;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.operators.FloatFormat;
import zvalbook.view.kit.Bytes;

/**
 * What one side of a claim comes to. Two are equal if their texts are, so nothing is converted as PHP's {@code ==} would.
 *
 * @param text in Latin-1, as a literal would be written
 * @param number null unless it can be put in order
 */
record Reading(String text, @Nullable Number number) {
    private static final int MAX_SHOWN = 200;

    static Reading of(long number) {
        return new Reading(Long.toString(number), number);
    }

    static Reading of(double number) {
        String digits = FloatFormat.format(number, FloatFormat.SHORTEST);
        boolean looksLikeFloat = digits.contains(".") || !Double.isFinite(number);
        return new Reading(looksLikeFloat ? digits : digits + ".0", Double.isNaN(number) ? null : number);
    }

    static Reading ofString(String latin1) {
        return new Reading('"' + latin1.replace("\\", "\\\\").replace("\"", "\\\"") + '"', null);
    }

    static Reading ofWord(String word) {
        return new Reading(word.toLowerCase(Locale.ROOT), null);
    }

    String shown() {
        return text.length() > MAX_SHOWN ? Bytes.readable(text.substring(0, MAX_SHOWN)) + "…" : Bytes.readable(text);
    }
}
