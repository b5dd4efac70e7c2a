package zvalbook.syntax.parse;

import java.util.Locale;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Words PHP's message for a token that the grammar does not allow. */
final class UnexpectedToken {
    private static final int LONGEST_EXCERPT = 30;
    private static final String ELLIPSIS = "...";

    private UnexpectedToken() {}

    static String message(Token found, TokenKind... expected) {
        StringBuilder message = new StringBuilder("syntax error, unexpected ").append(describe(found));
        for (int i = 0; i < expected.length; i++) {
            message.append(i == 0 ? ", expecting " : " or ").append(describe(expected[i]));
        }
        return message.toString();
    }

    private static String describe(TokenKind kind) {
        if (kind == TokenKind.AMPERSAND) {
            return "token \"&\"";
        }
        return kind.form() == TokenKind.Form.VARYING ? kind.label() : '"' + kind.label() + '"';
    }

    private static String describe(Token token) {
        TokenKind kind = token.kind();
        String text = token.text();
        return switch (kind) {
            case END -> kind.label();
            case AMPERSAND -> describe(kind);
            case DOUBLE_QUOTE -> "double-quote mark";
            case BAD_CHARACTER ->
                "character 0x"
                        + Integer.toHexString(0x100 | text.charAt(0))
                                .substring(1)
                                .toUpperCase(Locale.ROOT);
            case QUOTED_STRING ->
                (text.startsWith("'") ? "single-" : text.startsWith("\"") ? "double-" : "")
                        + kind.label()
                        + excerpt(text);
            default -> kind.form() == TokenKind.Form.VARYING ? kind.label() + excerpt(text) : "token " + describe(kind);
        };
    }

    /** The start of the text's first line, without quotes of its own. */
    private static String excerpt(String text) {
        int end = text.indexOf('\n') < 0 ? text.length() : text.indexOf('\n');
        int start = end > 0 && isQuote(text.charAt(0)) ? 1 : 0;
        if (end > start && isQuote(text.charAt(end - 1))) {
            end--;
        }
        boolean cut = end - start > LONGEST_EXCERPT + ELLIPSIS.length();
        return " \"" + (cut ? text.substring(start, start + LONGEST_EXCERPT) + ELLIPSIS : text.substring(start, end))
                + '"';
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}
