package zvalbook.syntax.lex;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.SourceKind;

/** Cuts PHP source into tokens. Whitespace and open tags make none; {@code ?>} is a semicolon and {@code <?=} an echo. */
public final class Lexer {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    private static final String OPEN_TAG = "<?php";

    private final Source source;
    private final LexerModes modes = new LexerModes();
    private final Brackets brackets;
    private final StringLexer strings;

    public Lexer(Source source, SourceKind kind) {
        this.source = source;
        this.brackets = new Brackets(source);
        this.strings = new StringLexer(source, modes, brackets, kind == SourceKind.CELL);
        if (kind == SourceKind.FILE) {
            modes.switchTo(LexerModes.Mode.HTML);
            if (source.text.startsWith("#!")) {
                source.skipTo(source.text.indexOf('\n') + 1);
            }
        } else if (kind == SourceKind.CELL) {
            // Text pasted from a file may bring its byte order mark along.
            source.skipTo(source.text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0);
            int first = source.endOfWhitespace(source.position());
            if (isOpenTagAt(first) || source.text.startsWith("<?=", first)) {
                source.skipTo(first);
                modes.switchTo(LexerModes.Mode.HTML);
            }
        }
    }

    /**
     * The tokens and comments of a notebook cell, without the END token. This never fails, so it suits code that is
     * still being typed: an unfinished string ends in a STRING_CONTENT token or its opening quote.
     */
    public static List<Token> tokenize(String cell) {
        Lexer lexer = new Lexer(new Source(cell, true), SourceKind.CELL);
        List<Token> tokens = new ArrayList<>();
        for (Token token = lexer.next(); token.kind() != TokenKind.END; token = lexer.next()) {
            tokens.add(token);
        }
        return tokens;
    }

    /** Reads a file as token_get_all() does: with a {@code #!} line as HTML. */
    public static Lexer ofWholeFile(Source source) {
        Lexer lexer = new Lexer(source, SourceKind.CODE);
        lexer.modes.switchTo(LexerModes.Mode.HTML);
        return lexer;
    }

    public Token next() {
        while (!source.atEnd()) {
            // A scanner gives null when it has only skipped text or changed the mode.
            Token token =
                    switch (modes.current()) {
                        case HTML -> html();
                        case CODE -> code();
                        case PROPERTY_NAME -> propertyName();
                        case DOUBLE_QUOTES -> strings.insideQuotes('"', TokenKind.DOUBLE_QUOTE);
                        case BACKTICKS -> strings.insideQuotes('`', TokenKind.BACKTICK);
                        case HEREDOC -> strings.insideHeredoc(true);
                        case NOWDOC -> strings.insideHeredoc(false);
                        case HEREDOC_END -> strings.heredocEnd();
                        case VARIABLE_NAME -> strings.variableName();
                        case VARIABLE_OFFSET -> strings.variableOffset();
                    };
            if (token != null) {
                return token;
            }
        }
        brackets.checkAllClosed();
        return source.take(TokenKind.END, source.position());
    }

    private @Nullable Token html() {
        int start = source.position();
        int tag = source.text.indexOf("<?", start);
        if (tag != start) {
            return source.take(TokenKind.INLINE_HTML, tag < 0 ? source.text.length() : tag);
        }
        modes.switchTo(LexerModes.Mode.CODE);
        if (source.at(start + 2) == '=') {
            return source.take(TokenKind.ECHO, start + 3);
        }
        // Without a php.ini, short_open_tag is on.
        source.skipTo(start + (isOpenTagAt(start) ? OPEN_TAG.length() : 2));
        return null;
    }

    private boolean isOpenTagAt(int offset) {
        char after = source.at(offset + OPEN_TAG.length());
        return source.matchesIgnoringCase(offset, OPEN_TAG) && (Source.isWhitespace(after) || after == Source.OUTSIDE);
    }

    private @Nullable Token code() {
        int start = source.position();
        char c = source.at(start);
        char next = source.at(start + 1);
        if (Source.isWhitespace(c)) {
            source.skipTo(source.endOfWhitespace(start));
            return null;
        }
        if (source.isVariableAt(start)) {
            return source.takeVariable();
        }
        Token string = strings.open();
        if (string != null) {
            return string;
        }
        if (Source.isLabelStart(c)) {
            return word(start);
        }
        if (c == '\\' && Source.isLabelStart(next)) {
            return source.take(TokenKind.FULLY_QUALIFIED_NAME, endOfName(start));
        }
        if (Source.isDigit(c, 10) || (c == '.' && Source.isDigit(next, 10))) {
            return NumberLexer.scan(source);
        }
        if (isCommentAt(start)) {
            return comment(start);
        }
        if (c == '?' && next == '>') {
            return closeTag(start);
        }
        Token cast = c == '(' ? cast(start) : null;
        return cast != null ? cast : symbol(start);
    }

    private @Nullable Token propertyName() {
        int start = source.position();
        char c = source.at(start);
        if (Source.isWhitespace(c)) {
            source.skipTo(source.endOfWhitespace(start));
            return null;
        }
        if (c == '#' || isCommentAt(start)) {
            return comment(start);
        }
        if (source.text.startsWith("->", start)) {
            return source.take(TokenKind.ARROW, start + 2);
        }
        if (source.text.startsWith("?->", start)) {
            return source.take(TokenKind.NULLSAFE_ARROW, start + 3);
        }
        modes.pop();
        return Source.isLabelStart(c) ? source.take(TokenKind.IDENTIFIER, source.endOfLabel(start)) : null;
    }

    /** The tag swallows one line break, but still counts as standing on its own line. */
    private Token closeTag(int start) {
        modes.switchTo(LexerModes.Mode.HTML);
        Token tag = source.take(TokenKind.SEMICOLON, source.endOfLineBreak(start + 2));
        return new Token(tag.kind(), tag.text(), tag.value(), start, tag.line(), tag.line());
    }

    private Token word(int start) {
        int end = source.endOfLabel(start);
        TokenKind kind = Vocabulary.word(source.text.substring(start, end));
        int nameEnd = endOfName(end);
        if (nameEnd > end) {
            return source.take(
                    kind == TokenKind.NAMESPACE ? TokenKind.RELATIVE_NAME : TokenKind.QUALIFIED_NAME, nameEnd);
        }
        return switch (kind) {
            case YIELD -> yieldOrYieldFrom(end);
            case ENUM -> source.take(isEnumNameAfter(end) ? kind : TokenKind.IDENTIFIER, end);
            case PUBLIC -> visibility(kind, TokenKind.PUBLIC_SET, end);
            case PROTECTED -> visibility(kind, TokenKind.PROTECTED_SET, end);
            case PRIVATE -> visibility(kind, TokenKind.PRIVATE_SET, end);
            default -> source.take(kind, end);
        };
    }

    /** The offset after any number of {@code \label}. */
    private int endOfName(int offset) {
        int end = offset;
        while (source.at(end) == '\\' && Source.isLabelStart(source.at(end + 1))) {
            end = source.endOfLabel(end + 1);
        }
        return end;
    }

    private Token yieldOrYieldFrom(int end) {
        int next = endOfTrivia(end);
        if (source.matchesIgnoringCase(next, "from") && !Source.isLabelPart(source.at(next + 4))) {
            return source.take(TokenKind.YIELD_FROM, next + 4);
        }
        return source.take(TokenKind.YIELD, end);
    }

    /** {@code enum} is a keyword only before a name, so that {@code class Enum extends A} still parses. */
    private boolean isEnumNameAfter(int end) {
        int next = endOfTrivia(end);
        return Source.isLabelStart(source.at(next))
                && !source.matchesIgnoringCase(next, "extends")
                && !source.matchesIgnoringCase(next, "implements");
    }

    private Token visibility(TokenKind plain, TokenKind forSetting, int end) {
        return source.matchesIgnoringCase(end, "(set)") ? source.take(forSetting, end + 5) : source.take(plain, end);
    }

    private boolean isCommentAt(int offset) {
        char next = source.at(offset + 1);
        return source.at(offset) == '#' ? next != '[' : source.at(offset) == '/' && (next == '/' || next == '*');
    }

    private Token comment(int start) {
        int end = endOfComment(start);
        if (end < 0) {
            source.failIncomplete("Unterminated comment starting line " + source.line());
            end = source.text.length();
        }
        boolean isDoc = source.text.startsWith("/**", start) && Source.isWhitespace(source.at(start + 3));
        return source.take(isDoc ? TokenKind.DOC_COMMENT : TokenKind.COMMENT, end);
    }

    /** The offset after the comment, or -1 if it is never closed. */
    private int endOfComment(int start) {
        if (source.text.startsWith("/*", start)) {
            int close = source.text.indexOf("*/", start + 2);
            return close < 0 ? -1 : close + 2;
        }
        int end = start;
        while (end < source.text.length()
                && !Source.isLineBreak(source.at(end))
                && !source.text.startsWith("?>", end)) {
            end++;
        }
        return end;
    }

    /** The offset after any whitespace and complete comments. */
    private int endOfTrivia(int offset) {
        int end = source.endOfWhitespace(offset);
        while (isCommentAt(end)) {
            int afterComment = endOfComment(end);
            if (afterComment < 0) {
                break;
            }
            end = source.endOfWhitespace(afterComment);
        }
        return end;
    }

    private @Nullable Token cast(int start) {
        int wordStart = source.endOfBlanks(start + 1);
        int wordEnd = source.endOfLabel(wordStart);
        int close = source.endOfBlanks(wordEnd);
        if (source.at(close) != ')') {
            return null;
        }
        String word = source.text.substring(wordStart, wordEnd).toLowerCase(Locale.ROOT);
        TokenKind kind = Vocabulary.cast(word);
        if (kind == null) {
            return null;
        }
        String spelling = "(" + word + ")";
        if (word.equals("real")) {
            source.fail("The (real) cast has been removed, use (float) instead");
        } else if (!spelling.equals(kind.label())) {
            source.warn(DeclarationMessages.nonCanonicalCast(spelling, kind.label()), source.line());
        }
        return source.take(kind, close + 1);
    }

    private Token symbol(int start) {
        TokenKind kind = Vocabulary.symbolAt(source.text, start);
        if (kind == null) {
            return source.take(TokenKind.BAD_CHARACTER, start + 1);
        }
        switch (kind) {
            case OPEN_PAREN -> brackets.open('(');
            case OPEN_BRACKET, ATTRIBUTE -> brackets.open('[');
            case CLOSE_PAREN -> brackets.close('(', ')');
            case CLOSE_BRACKET -> brackets.close('[', ']');
            case OPEN_BRACE -> {
                brackets.open('{');
                modes.push(LexerModes.Mode.CODE);
            }
            case CLOSE_BRACE -> {
                brackets.close('{', '}');
                modes.pop();
            }
            case ARROW, NULLSAFE_ARROW -> modes.push(LexerModes.Mode.PROPERTY_NAME);
            case BACKTICK -> modes.switchTo(LexerModes.Mode.BACKTICKS);
            case AMPERSAND -> {
                // This tells the reference in f(A &$a) from the intersection type in f(A&B $a).
                int next = endOfTrivia(start + 1);
                if (source.at(next) == '$' || source.text.startsWith("...", next)) {
                    kind = TokenKind.AMPERSAND_BEFORE_VARIABLE;
                }
            }
            default -> {}
        }
        return source.take(kind, start + kind.label().length());
    }
}
