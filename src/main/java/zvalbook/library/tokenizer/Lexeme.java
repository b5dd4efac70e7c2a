package zvalbook.library.tokenizer;

import org.jspecify.annotations.Nullable;

/**
 * One piece of source as PHP code sees it.
 *
 * @param id null for a token of one character
 */
record Lexeme(@Nullable TokenId id, String text, int line, int offset) {
    /** The last character is the token, since a quote may have a {@code b} before it. */
    int number() {
        return id == null ? text.charAt(text.length() - 1) : id.getAsInt();
    }
}
