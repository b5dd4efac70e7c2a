package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses {@code namespace} and {@code use}. */
final class NamespaceParser {
    private final Parser parser;
    private final TokenCursor tokens;
    private boolean inNamedOne;

    NamespaceParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    boolean isInNamedOne() {
        return inNamedOne;
    }

    Stmt namespace() {
        tokens.advance();
        Token name = null;
        if (tokens.at(TokenKind.QUALIFIED_NAME)) {
            name = tokens.advance();
        } else if (tokens.peek().isMemberName()) {
            name = tokens.memberName();
        }
        inNamedOne = name != null;
        boolean hasBody = name == null || !tokens.accept(TokenKind.SEMICOLON);
        // A comment on the namespace must not go to the first declaration in it.
        tokens.takeDocComment();
        Stmt.Block body = null;
        if (hasBody) {
            tokens.expect(TokenKind.OPEN_BRACE);
            body = parser.statements.list(StatementParser.Level.NAMESPACE);
            tokens.require(TokenKind.CLOSE_BRACE);
        }
        int line = name != null ? name.line() : Objects.requireNonNull(body).line();
        return new Stmt.Namespace(name == null ? null : name.text(), body, line);
    }

    Stmt use() {
        tokens.advance();
        Stmt.UseKind kind = useKind();
        if (kind == Stmt.UseKind.CLASS && !atUnprefixedName() && !tokens.at(TokenKind.FULLY_QUALIFIED_NAME)) {
            throw tokens.unexpected();
        }
        Name first = importedName();
        if (tokens.accept(TokenKind.BACKSLASH)) {
            return new Stmt.Use(first.text(), group(kind), first.line());
        }
        List<Stmt.UseItem> items = new ArrayList<>();
        items.add(item(kind, first));
        while (tokens.continuesUntilSemicolon()) {
            items.add(item(kind, importedName()));
        }
        return new Stmt.Use(null, items, first.line());
    }

    /** In a group that does not say {@code function} or {@code const}, each item may. */
    private List<Stmt.UseItem> group(Stmt.UseKind groupKind) {
        boolean mixed = groupKind == Stmt.UseKind.CLASS;
        tokens.expect(TokenKind.OPEN_BRACE);
        if (mixed && !atGroupItem(true)) {
            throw tokens.unexpected(
                    TokenKind.IDENTIFIER, TokenKind.QUALIFIED_NAME, TokenKind.FUNCTION, TokenKind.CONST);
        }
        List<Stmt.UseItem> items = new ArrayList<>();
        do {
            Stmt.UseKind kind = mixed ? useKind() : groupKind;
            if (!atUnprefixedName()) {
                throw tokens.unexpected(TokenKind.IDENTIFIER, TokenKind.QUALIFIED_NAME);
            }
            items.add(item(kind, tokens.name()));
        } while (tokens.accept(TokenKind.COMMA) && atGroupItem(mixed));
        tokens.expect(TokenKind.CLOSE_BRACE);
        tokens.expect(TokenKind.SEMICOLON);
        return items;
    }

    private boolean atGroupItem(boolean mixed) {
        return atUnprefixedName() || (mixed && (tokens.at(TokenKind.FUNCTION) || tokens.at(TokenKind.CONST)));
    }

    private boolean atUnprefixedName() {
        return tokens.at(TokenKind.IDENTIFIER) || tokens.at(TokenKind.QUALIFIED_NAME);
    }

    private Name importedName() {
        if (!atUnprefixedName() && !tokens.at(TokenKind.FULLY_QUALIFIED_NAME)) {
            throw tokens.unexpected(TokenKind.IDENTIFIER, TokenKind.FULLY_QUALIFIED_NAME, TokenKind.QUALIFIED_NAME);
        }
        return tokens.name();
    }

    private Stmt.UseKind useKind() {
        if (tokens.accept(TokenKind.FUNCTION)) {
            return Stmt.UseKind.FUNCTION;
        }
        return tokens.accept(TokenKind.CONST) ? Stmt.UseKind.CONSTANT : Stmt.UseKind.CLASS;
    }

    private Stmt.UseItem item(Stmt.UseKind kind, Name name) {
        String alias = tokens.accept(TokenKind.AS)
                ? tokens.expect(TokenKind.IDENTIFIER).text()
                : null;
        return new Stmt.UseItem(kind, name.text(), alias, name.line());
    }
}
