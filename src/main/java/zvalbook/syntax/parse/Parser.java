package zvalbook.syntax.parse;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.SourceKind;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.Source;
import zvalbook.syntax.lex.TokenKind;

/**
 * Parses PHP source, given in ISO 8859-1 with one char a byte. Each method throws {@link SyntaxError}.
 *
 * <p>The parser descends recursively, so code nested near {@link #MAX_DEPTH} needs a thread with a stack of some 32 MB.
 * A left-associative chain such as {@code $a . $b . $c} does not count as nesting, however deep its tree.
 */
public final class Parser {
    /** How deep expressions and statements may nest. PHP's own parser runs out of stack at about the same depth. */
    public static final int MAX_DEPTH = 10_000;

    // The grammar is split by job; its parts reach the tokens and each other through these fields.
    final Source source;
    final TokenCursor tokens;
    final StatementParser statements;
    final ControlFlowParser controlFlow;
    final NamespaceParser namespaces;
    final ClassParser classes;
    final FunctionParser functions;
    final TypeParser types;
    final ExpressionParser expressions;
    final ChainParser chains;
    final ListParser lists;
    final StringParser strings;

    private Parser(String text, SourceKind kind, @Nullable Runnable onToken) {
        source = new Source(text, false);
        tokens = new TokenCursor(source, kind, onToken);
        statements = new StatementParser(this, tokens, kind == SourceKind.CELL);
        controlFlow = new ControlFlowParser(this, tokens);
        namespaces = new NamespaceParser(this, tokens);
        classes = new ClassParser(this, tokens);
        functions = new FunctionParser(this, tokens);
        types = new TypeParser(tokens);
        expressions = new ExpressionParser(this, tokens);
        chains = new ChainParser(this, tokens);
        lists = new ListParser(this, tokens);
        strings = new StringParser(this, tokens);
    }

    /** Parses a file, which starts as HTML. A first line that starts with {@code #!} is skipped. */
    public static Program parseFile(String source) {
        return new Parser(source, SourceKind.FILE, null).program();
    }

    /** Parses code as {@code eval} does, starting in PHP mode. */
    public static Program parseCode(String source) {
        return new Parser(source, SourceKind.CODE, null).program();
    }

    /** Parses a notebook cell: {@code <?php} is optional, and it may end in a {@link Stmt.CellResult}. */
    public static Program parseCell(String source) {
        return new Parser(source, SourceKind.CELL, null).program();
    }

    /** {@code onToken} runs before each token is read, and may throw to stop the parser. */
    public static Program parse(String source, SourceKind kind, Runnable onToken) {
        return new Parser(source, kind, onToken).program();
    }

    /** Parses a file, and gives the offsets of the keywords that serve as identifiers in it. */
    public static BitSet keywordsUsedAsNames(String source, Runnable onToken) {
        Parser parser = new Parser(source, SourceKind.FILE, onToken);
        parser.program();
        return parser.tokens.keywordsAsNames();
    }

    private Program program() {
        try {
            List<Stmt> body = statements.list(StatementParser.Level.FILE).statements();
            tokens.expect(TokenKind.END);
            return new Program(body, source.warnings(), tokens.constructs(), tokens.line());
        } catch (SyntaxError error) {
            throw error.in(source.text, source.warnings());
        }
    }
}
