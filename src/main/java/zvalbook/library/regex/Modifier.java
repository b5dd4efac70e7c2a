package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;

/** The letters that may follow a pattern. Some can also be switched inside it, as in {@code (?i)}. */
enum Modifier {
    CASELESS('i', true),
    MULTILINE('m', true),
    DOT_ALL('s', true),
    EXTENDED('x', true),
    NO_AUTO_CAPTURE('n', true),
    UNGREEDY('U', true),
    DUPLICATE_NAMES('J', true),
    ANCHORED('A', false),
    DOLLAR_END_ONLY('D', false),
    UTF8('u', false);

    private final char letter;
    private final boolean inline;

    Modifier(char letter, boolean inline) {
        this.letter = letter;
        this.inline = inline;
    }

    boolean isInline() {
        return inline;
    }

    static @Nullable Modifier of(int letter) {
        for (Modifier modifier : values()) {
            if (modifier.letter == letter) {
                return modifier;
            }
        }
        return null;
    }
}
