package zvalbook.notebook.cell;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;

/**
 * Finds what slides, word processors and East Asian input methods put in place of spaces, quotes and other signs. PHP
 * takes every byte above 127 for a letter, so these end in a puzzling error, or silently in another variable.
 */
public final class Lookalikes {
    /** What a Chinese input method gives for the keys of {@link #THEIR_KEYS}, where that is no full-width form. */
    private static final String IDEOGRAPHIC_SIGNS = "\u3002\u3001\u3010\u3011\u300a\u300b\uffe5";

    private static final String THEIR_KEYS = ".,[]<>$";

    /** The two joiners are left out, since emoji and some scripts are spelt with them. */
    private static final Pattern LOOKALIKE =
            Pattern.compile("(?<space>[\\p{Z}&&[^ ]])|(?<invisible>[\\p{Cf}&&[^\\u200c\\u200d]])"
                    + "|(?<single>[\u2018-\u201b])|(?<double>[\u201c-\u201f])|(?<dash>[\u2010-\u2015\u2212])"
                    + "|(?<wide>[\uff01-\uff5e&&[^\\p{L}\\p{N}]])|[" + IDEOGRAPHIC_SIGNS + "]");

    private static final Set<TokenKind> NAMES = Set.of(
            TokenKind.IDENTIFIER,
            TokenKind.QUALIFIED_NAME,
            TokenKind.FULLY_QUALIFIED_NAME,
            TokenKind.RELATIVE_NAME,
            TokenKind.VARIABLE,
            TokenKind.STRING_VARIABLE_NAME);

    private Lookalikes() {}

    /** A line about the first one in a cell's names. In the text of a string or a comment they are at home. */
    public static Optional<String> hintFor(String cell) {
        if (!LOOKALIKE.matcher(cell).find()) {
            return Optional.empty();
        }
        boolean inString = false;
        for (Token token : Lexer.tokenize(Bytes.encode(cell))) {
            switch (token.kind()) {
                case DOUBLE_QUOTE -> inString = !inString;
                case HEREDOC_START, HEREDOC_END -> inString = token.kind() == TokenKind.HEREDOC_START;
                default -> {}
            }
            Matcher found = LOOKALIKE.matcher(NAMES.contains(token.kind()) ? Bytes.decode(token.text()) : "");
            if (found.find()) {
                int character = found.group().codePointAt(0);
                return Optional.of(String.format(
                        Locale.ROOT,
                        "Hint: line %d has U+%04X %s, which PHP reads as part of a name. %s\n",
                        token.line(),
                        character,
                        Character.getName(character),
                        inString ? "Put the variable before it in braces, as in {$a}." : remedy(found)));
            }
        }
        return Optional.empty();
    }

    private static String remedy(Matcher found) {
        if (found.group("invisible") != null) {
            return "It is invisible; delete it.";
        }
        if (found.group("space") != null) {
            return "Type a plain space instead.";
        }
        if (found.group("dash") != null) {
            return "Type - instead.";
        }
        if (found.group("wide") != null) {
            return "Type " + Normalizer.normalize(found.group(), Normalizer.Form.NFKC) + " instead.";
        }
        int sign = IDEOGRAPHIC_SIGNS.indexOf(found.group());
        if (sign >= 0) {
            return "Type " + THEIR_KEYS.charAt(sign) + " instead.";
        }
        return found.group("single") != null ? "Type ' instead." : "Type \" instead.";
    }
}
