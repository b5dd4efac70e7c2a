package zvalbook.notebook.cell;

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
 * Finds what slides and word processors put in place of spaces, quotes and minus signs. PHP takes every byte above 127
 * for a letter, so these end in a puzzling error, or silently in another variable.
 */
public final class Lookalikes {
    /** The two joiners are left out, since emoji and some scripts are spelt with them. */
    private static final Pattern LOOKALIKE =
            Pattern.compile("(?<space>[\\p{Z}&&[^ ]])|(?<invisible>[\\p{Cf}&&[^\\u200c\\u200d]])"
                    + "|(?<single>[\u2018-\u201b])|(?<double>[\u201c-\u201f])|(?<dash>[\u2010-\u2015\u2212])");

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
        return found.group("single") != null ? "Type ' instead." : "Type \" instead.";
    }
}
