package zvalbook.library.strings.multibyte;

import java.util.Locale;

/** What is written for malformed bytes, and for a character that the target encoding lacks. */
record SubstitutePolicy(Mode mode, int character) {
    static final SubstitutePolicy QUESTION_MARK = new SubstitutePolicy(Mode.CHARACTER, '?');
    static final SubstitutePolicy NOTHING = new SubstitutePolicy(Mode.NONE, '?');
    static final SubstitutePolicy FOR_SEARCHING = new SubstitutePolicy(Mode.INVALID_BYTE, '?');

    enum Mode {
        CHARACTER,
        NONE,
        LONG,
        ENTITY,
        /** A byte that is never in UTF-8, so that a malformed character matches no question mark. */
        INVALID_BYTE
    }

    /** As mb_illegal_marker. */
    int[] markerFor(int code) {
        if (mode == Mode.NONE) {
            return new int[0];
        }
        if (mode == Mode.CHARACTER || code == TextEncoding.MALFORMED) {
            return new int[] {character};
        }
        String hex = Integer.toHexString(code).toUpperCase(Locale.ROOT);
        return (mode == Mode.LONG ? "U+" + hex : "&#x" + hex + ";").chars().toArray();
    }

    /** What is written if the encoding lacks the marker too. */
    SubstitutePolicy fallback() {
        return mode == Mode.CHARACTER && character != '?' ? QUESTION_MARK : NOTHING;
    }
}
