package zvalbook.syntax.lex;

/**
 * A piece of source text.
 *
 * @param value what the text stands for: a variable's name without its dollar sign, a string's bytes, or else the text
 * @param offset where the text starts, in bytes from 0
 * @param endLine the line that Zend's lexer is on once it has read the token, which is where it reports an error
 */
public record Token(TokenKind kind, String text, String value, int offset, int line, int endLine) {
    /** The offset of the first byte after the token. */
    public int end() {
        return offset + text.length();
    }
}
