package zvalbook.syntax.lex;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the kind of a keyword, symbol or cast from its spelling. */
final class Vocabulary {
    private static final Map<String, TokenKind> KEYWORDS = new HashMap<>(256);
    private static final Map<String, TokenKind> SYMBOLS = new HashMap<>(128);

    /** For each ASCII character, the length of the longest symbol that starts with it. */
    private static final int[] LONGEST_SYMBOL = new int[128];

    static {
        for (TokenKind kind : TokenKind.values()) {
            if (kind.isKeyword()) {
                KEYWORDS.put(kind.label().toLowerCase(Locale.ROOT), kind);
            } else if (kind.form() == TokenKind.Form.SYMBOL) {
                SYMBOLS.put(kind.label(), kind);
                char first = kind.label().charAt(0);
                LONGEST_SYMBOL[first] =
                        Math.max(LONGEST_SYMBOL[first], kind.label().length());
            }
        }
        KEYWORDS.put("die", TokenKind.EXIT);
        SYMBOLS.put("<>", TokenKind.NOT_EQUAL);
    }

    private Vocabulary() {}

    /** The keyword that a word spells in any case, or IDENTIFIER. */
    static TokenKind word(String word) {
        return KEYWORDS.getOrDefault(word.toLowerCase(Locale.ROOT), TokenKind.IDENTIFIER);
    }

    static @Nullable TokenKind symbol(String spelling) {
        return SYMBOLS.get(spelling);
    }

    /** The longest symbol at an offset. Its label is as long as its text. */
    static @Nullable TokenKind symbolAt(String text, int offset) {
        int longest = offset < text.length() && text.charAt(offset) < LONGEST_SYMBOL.length
                ? LONGEST_SYMBOL[text.charAt(offset)]
                : 0;
        for (int end = Math.min(offset + longest, text.length()); end > offset; end--) {
            TokenKind kind = SYMBOLS.get(text.substring(offset, end));
            if (kind != null) {
                return kind;
            }
        }
        return null;
    }

    /** The cast that a lower-case word makes in parentheses. */
    static @Nullable TokenKind cast(String word) {
        return switch (word) {
            case "int", "integer" -> TokenKind.INT_CAST;
            case "float", "double", "real" -> TokenKind.FLOAT_CAST;
            case "string", "binary" -> TokenKind.STRING_CAST;
            case "bool", "boolean" -> TokenKind.BOOL_CAST;
            case "array" -> TokenKind.ARRAY_CAST;
            case "object" -> TokenKind.OBJECT_CAST;
            case "unset" -> TokenKind.UNSET_CAST;
            case "void" -> TokenKind.VOID_CAST;
            default -> null;
        };
    }
}
