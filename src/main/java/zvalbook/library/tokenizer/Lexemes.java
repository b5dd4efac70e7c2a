package zvalbook.library.tokenizer;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.SyntaxWarning;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Source;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Cuts a file into pieces that add up to all of it, by putting back the whitespace and tags that the lexer skips. */
final class Lexemes {
    /** The {@code ();} after {@code __halt_compiler}. */
    private static final int TOKENS_AFTER_HALT = 3;

    private final String text;
    private final Consumer<Lexeme> reader;
    private int offset;
    private int line = 1;

    private Lexemes(String text, Consumer<Lexeme> reader) {
        this.text = text;
        this.reader = reader;
    }

    /** {@code names} has the offsets of the keywords that are to count as identifiers. Errors are passed over. */
    static List<SyntaxWarning> read(String text, BitSet names, Consumer<Lexeme> reader) {
        Source source = new Source(text, true);
        new Lexemes(text, reader).readAll(Lexer.ofWholeFile(source), names);
        return source.warnings();
    }

    private void readAll(Lexer lexer, BitSet names) {
        int beforeData = -1;
        while (beforeData != 0) {
            Token token = lexer.next();
            readSkipped(token.offset());
            if (token.kind() == TokenKind.END) {
                return;
            }
            TokenId id = names.get(token.offset()) ? TokenId.T_STRING : idOf(token);
            take(id, token.end());
            if (beforeData > 0 && (id == null || !id.isIgnorable())) {
                beforeData--;
            } else if (beforeData < 0 && id == TokenId.T_HALT_COMPILER) {
                beforeData = TOKENS_AFTER_HALT;
            }
            if (beforeData == 0 && offset < text.length()) {
                // The engine leaves the line where the last token began.
                reader.accept(new Lexeme(TokenId.T_INLINE_HTML, text.substring(offset), token.line(), offset));
            }
        }
    }

    private static @Nullable TokenId idOf(Token token) {
        if (token.kind() == TokenKind.SEMICOLON && token.text().startsWith("?>")) {
            return TokenId.T_CLOSE_TAG;
        }
        if (token.kind() == TokenKind.ECHO && token.text().equals("<?=")) {
            return TokenId.T_OPEN_TAG_WITH_ECHO;
        }
        return TokenId.of(token.kind());
    }

    private void readSkipped(int end) {
        if (offset < end && text.startsWith("<?", offset)) {
            // The long tag takes one space or line break with it.
            int tagEnd = offset + "<?".length();
            if (tagEnd < end && Character.isLetter(text.charAt(tagEnd))) {
                tagEnd += "php".length();
                tagEnd += text.startsWith("\r\n", tagEnd) ? 2 : 1;
            }
            take(TokenId.T_OPEN_TAG, Math.min(tagEnd, end));
        }
        if (offset < end) {
            take(TokenId.T_WHITESPACE, end);
        }
    }

    private void take(@Nullable TokenId id, int end) {
        reader.accept(new Lexeme(id, text.substring(offset, end), line, offset));
        line += Source.countLineBreaks(text, offset, end);
        offset = end;
    }
}
