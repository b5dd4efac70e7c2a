package zvalbook.notebook.editor;

import static zvalbook.syntax.lex.TokenKind.AS;
import static zvalbook.syntax.lex.TokenKind.BACKSLASH;
import static zvalbook.syntax.lex.TokenKind.COMMA;
import static zvalbook.syntax.lex.TokenKind.CONST;
import static zvalbook.syntax.lex.TokenKind.FUNCTION;
import static zvalbook.syntax.lex.TokenKind.NAMESPACE;
import static zvalbook.syntax.lex.TokenKind.OPEN_BRACE;
import static zvalbook.syntax.lex.TokenKind.OPEN_PAREN;
import static zvalbook.syntax.lex.TokenKind.SEMICOLON;
import static zvalbook.syntax.lex.TokenKind.USE;

import java.util.NavigableMap;
import java.util.TreeMap;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.syntax.ast.Name;

/** The namespace and the imports that hold at each token of a cell. */
final class CellNames {
    private final CodeTokens tokens;
    private final NavigableMap<Integer, NameScope> scopes = new TreeMap<>();

    /** Whether a token is in a {@code use} statement, from that token on. */
    private final NavigableMap<Integer, Boolean> importing = new TreeMap<>();

    CellNames(CodeTokens tokens, NameScope inherited) {
        this.tokens = tokens;
        scopes.put(Integer.MIN_VALUE, inherited);
        importing.put(Integer.MIN_VALUE, false);
        int at = 0;
        while (at < tokens.size()) {
            if (tokens.is(at, NAMESPACE) && !tokens.isMember(at)) {
                scopes.put(at, NameScope.of(tokens.kind(at + 1).isName() ? tokens.text(at + 1) : ""));
                at = tokens.find(at, SEMICOLON, OPEN_BRACE);
            } else if (tokens.is(at, USE) && !tokens.is(at + 1, OPEN_PAREN)) {
                int end = tokens.find(at, SEMICOLON);
                scopes.put(end, importAll(at + 1, end, "", kindAt(at + 1, Symbol.Kind.CLASS), scopeAt(at)));
                importing.put(at, true);
                importing.put(end, false);
                at = end;
            }
            at = tokens.is(at, OPEN_BRACE) && opensNamespace(at) ? at + 1 : tokens.endOf(at) + 1;
        }
    }

    private boolean opensNamespace(int brace) {
        return tokens.is(brace - 1, NAMESPACE) || tokens.is(brace - 2, NAMESPACE);
    }

    private NameScope importAll(int from, int to, String prefix, Symbol.Kind kind, NameScope before) {
        NameScope scope = before;
        for (int item = from; item < to; item = tokens.find(item, COMMA, SEMICOLON) + 1) {
            int at = tokens.is(item, FUNCTION, CONST) ? item + 1 : item;
            String name = prefix + nameAt(at).text();
            if (prefix.isEmpty() && tokens.is(at + 1, BACKSLASH) && tokens.is(at + 2, OPEN_BRACE)) {
                scope = importAll(at + 3, tokens.endOf(at + 2), name + "\\", kind, scope);
            } else if (tokens.kind(at).isName()) {
                String alias = tokens.is(at + 1, AS) ? tokens.text(at + 2) : NameScope.lastPart(name);
                scope = scope.withImport(kindAt(item, kind), alias, name);
            }
        }
        return scope;
    }

    private Symbol.Kind kindAt(int at, Symbol.Kind otherwise) {
        return switch (tokens.kind(at)) {
            case FUNCTION -> Symbol.Kind.FUNCTION;
            case CONST -> Symbol.Kind.CONSTANT;
            default -> otherwise;
        };
    }

    NameScope scopeAt(int at) {
        return scopes.floorEntry(at).getValue();
    }

    boolean isInImport(int at) {
        return importing.floorEntry(at).getValue();
    }

    /** The full name that a token stands for. A function or a constant may yet fall back to the global one. */
    String resolve(Symbol.Kind kind, int at) {
        return isInImport(at) ? nameAt(at).text() : scopeAt(at).resolve(kind, nameAt(at));
    }

    boolean fallsBack(Symbol.Kind kind, int at) {
        return scopeAt(at).fallsBack(kind, nameAt(at));
    }

    private Name nameAt(int at) {
        String text = tokens.text(at);
        String unprefixed = text.substring(text.indexOf('\\') + 1);
        return switch (tokens.kind(at)) {
            case FULLY_QUALIFIED_NAME -> new Name(unprefixed, Name.Kind.FULLY_QUALIFIED, 0);
            case RELATIVE_NAME -> new Name(unprefixed, Name.Kind.RELATIVE, 0);
            case QUALIFIED_NAME -> new Name(text, Name.Kind.QUALIFIED, 0);
            default -> new Name(text, Name.Kind.UNQUALIFIED, 0);
        };
    }
}
