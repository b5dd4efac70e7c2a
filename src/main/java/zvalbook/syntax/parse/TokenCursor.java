package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SourceKind;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Source;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/**
 * The parser's view of the tokens.
 *
 * <p>A token is read only when the parser first looks at it, as in Zend. That decides which of two errors comes first,
 * which declaration gets a doc comment, and the {@link #line} of nodes that have no child to take it from.
 */
final class TokenCursor {
    private record Lexed(Token token, @Nullable String docCommentBefore) {}

    private static final Set<TokenKind> COMPUTING = EnumSet.of(
            TokenKind.NEW,
            TokenKind.FUNCTION,
            TokenKind.FN,
            TokenKind.VARIABLE,
            TokenKind.ARROW,
            TokenKind.DOUBLE_QUOTE,
            TokenKind.INT_CAST,
            TokenKind.FLOAT_CAST,
            TokenKind.STRING_CAST,
            TokenKind.BOOL_CAST,
            TokenKind.ARRAY_CAST,
            TokenKind.OBJECT_CAST);

    private final Source source;
    private final Lexer lexer;
    private final @Nullable Runnable onToken;
    private final Map<Construct, Integer> constructs = new LinkedHashMap<>();
    private final BitSet keywordsAsNames = new BitSet();
    private @Nullable Token current;
    private @Nullable Lexed second;
    private @Nullable String docComment;
    private int line;
    private int offset;
    private int depth;
    private boolean inInitializer;
    private TokenKind previous = TokenKind.SEMICOLON;

    TokenCursor(Source source, SourceKind kind, @Nullable Runnable onToken) {
        this.onToken = onToken;
        this.source = source;
        this.lexer = new Lexer(source, kind);
        this.line = source.line();
    }

    /** The next token, not yet consumed. */
    Token token() {
        Token token = current;
        if (token == null) {
            Lexed lexed = second != null ? second : lex();
            second = null;
            token = lexed.token();
            current = token;
            line = token.endLine();
            offset = token.offset();
            if (token.kind() == TokenKind.CLOSE_BRACE) {
                docComment = null;
            } else if (lexed.docCommentBefore() != null) {
                docComment = lexed.docCommentBefore();
            }
        }
        return token;
    }

    TokenKind peek() {
        return token().kind();
    }

    /** The kind of the token after the next. */
    TokenKind peekSecond() {
        token();
        if (second == null) {
            second = lex();
            line = second.token().endLine();
        }
        return second.token().kind();
    }

    private Lexed lex() {
        if (onToken != null) {
            onToken.run();
        }
        String lastDocComment = null;
        while (true) {
            Token token = lexer.next();
            if (token.kind() == TokenKind.DOC_COMMENT) {
                lastDocComment = token.text();
            } else if (token.kind() != TokenKind.COMMENT) {
                noteToken(token);
                return new Lexed(token, lastDocComment);
            }
        }
    }

    private void noteToken(Token token) {
        switch (token.kind()) {
            case NULLSAFE_ARROW -> constructs.putIfAbsent(Construct.NULLSAFE, token.line());
            case PIPE -> constructs.putIfAbsent(Construct.PIPE, token.line());
            case VOID_CAST -> constructs.putIfAbsent(Construct.VOID_CAST, token.line());
            case INTEGER -> {
                if (token.text().regionMatches(true, 0, "0o", 0, 2)) {
                    constructs.putIfAbsent(Construct.OCTAL_PREFIX, token.line());
                }
            }
            default -> {}
        }
        if (inInitializer && computes(token.kind())) {
            constructs.putIfAbsent(Construct.COMPUTED_INITIALIZER, token.line());
        }
        previous = token.kind();
    }

    /** After {@code ::}, even {@code new} is just a constant's name. */
    private boolean computes(TokenKind kind) {
        return kind == TokenKind.OPEN_PAREN
                ? previous.isName()
                : COMPUTING.contains(kind) && (previous != TokenKind.DOUBLE_COLON || kind == TokenKind.VARIABLE);
    }

    /** Says whether the coming tokens are the first value of a constant, a property, a parameter or a static variable. */
    void setInInitializer(boolean inside) {
        inInitializer = inside;
    }

    /** Records that the code uses a construct, on the line of the last token read. */
    void note(Construct construct) {
        constructs.putIfAbsent(construct, line);
    }

    void noteIf(boolean used, Construct construct) {
        if (used) {
            note(construct);
        }
    }

    Map<Construct, Integer> constructs() {
        return Collections.unmodifiableMap(constructs);
    }

    boolean at(TokenKind kind) {
        return peek() == kind;
    }

    Token advance() {
        Token token = token();
        current = null;
        return token;
    }

    /** Consumes the next token if it is of this kind. */
    boolean accept(TokenKind kind) {
        if (at(kind)) {
            current = null;
            return true;
        }
        return false;
    }

    boolean acceptAmpersand() {
        return accept(TokenKind.AMPERSAND_BEFORE_VARIABLE) || accept(TokenKind.AMPERSAND);
    }

    /** Consumes a comma if there is one; ends the list with a semicolon if not. */
    boolean continuesUntilSemicolon() {
        if (accept(TokenKind.COMMA)) {
            return true;
        }
        expectListing(TokenKind.SEMICOLON, TokenKind.COMMA, TokenKind.SEMICOLON);
        return false;
    }

    /** Consumes a token of this kind, or fails saying that it was expected. */
    Token expect(TokenKind kind) {
        if (!at(kind)) {
            throw unexpected(kind);
        }
        return advance();
    }

    /** As {@link #expect}, where PHP names no token because too many could come, as after most expressions. */
    Token require(TokenKind kind) {
        if (!at(kind)) {
            throw unexpected();
        }
        return advance();
    }

    /** As {@link #expect}, where PHP names the listed tokens. */
    Token expectListing(TokenKind kind, TokenKind... listed) {
        if (!at(kind)) {
            throw unexpected(listed);
        }
        return advance();
    }

    /** Consumes an identifier, or a keyword that serves as one. */
    Token memberName() {
        if (!peek().isMemberName()) {
            throw unexpected();
        }
        if (token().text().equals("<?=")) {
            throw error(SyntaxError.Kind.PARSE_ERROR, "Cannot use \"<?=\" as an identifier");
        }
        if (peek().isKeyword()) {
            keywordsAsNames.set(token().offset());
        }
        return advance();
    }

    /** The offsets of the keywords that {@link #memberName} has taken. */
    BitSet keywordsAsNames() {
        return keywordsAsNames;
    }

    Name name() {
        if (!peek().isName()) {
            throw unexpected();
        }
        Token token = advance();
        String text = token.text();
        String afterPrefix = text.substring(text.indexOf('\\') + 1);
        return switch (token.kind()) {
            case FULLY_QUALIFIED_NAME -> new Name(afterPrefix, Name.Kind.FULLY_QUALIFIED, token.line());
            case RELATIVE_NAME -> new Name(afterPrefix, Name.Kind.RELATIVE, token.line());
            case QUALIFIED_NAME -> new Name(text, Name.Kind.QUALIFIED, token.line());
            default -> new Name(text, Name.Kind.UNQUALIFIED, token.line());
        };
    }

    boolean atClassName() {
        return peek().isName() || at(TokenKind.STATIC);
    }

    /** Consumes a name or {@code static}. */
    Name className() {
        return accept(TokenKind.STATIC) ? new Name("static", Name.Kind.UNQUALIFIED, line) : name();
    }

    /** Consumes class names with a separator between them. */
    List<Name> classNames(TokenKind separator) {
        List<Name> names = new ArrayList<>();
        do {
            names.add(className());
        } while (accept(separator));
        return names;
    }

    /** The line on which the last token read ends, whether it has been consumed or only looked at. */
    int line() {
        return line;
    }

    /** The last doc comment read, unless a declaration has taken it or a closing brace has come since. */
    @Nullable
    String takeDocComment() {
        String taken = docComment;
        docComment = null;
        return taken;
    }

    void restoreDocComment(@Nullable String taken) {
        docComment = taken;
    }

    /** Consumes a keyword whose node Zend dates by the lexer's line, which lookahead may have moved past it. */
    int advanceToLine() {
        advance();
        return line;
    }

    /** Called by every rule that can contain itself, and paired with {@link #leave}. */
    void enter() {
        if (++depth > Parser.MAX_DEPTH) {
            throw error(SyntaxError.Kind.PARSE_ERROR, "Code is nested more than " + Parser.MAX_DEPTH + " levels deep");
        }
    }

    void leave() {
        depth--;
    }

    /** The error for the next token. PHP lists what it expected only where at most four tokens could come. */
    SyntaxError unexpected(TokenKind... expected) {
        Token token = token();
        boolean unclosedString = token.kind() == TokenKind.STRING_CONTENT && token.end() == source.text.length();
        return new SyntaxError(
                SyntaxError.Kind.PARSE_ERROR,
                UnexpectedToken.message(token, expected),
                token.endLine(),
                offset,
                token.kind() == TokenKind.END || unclosedString);
    }

    /** An error at the last token read. */
    SyntaxError error(SyntaxError.Kind kind, String message) {
        return new SyntaxError(kind, message, line, offset, false);
    }
}
