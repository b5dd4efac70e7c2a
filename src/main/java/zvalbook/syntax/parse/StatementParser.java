package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses lists of statements, decides what each one is, and parses those that contain no others. */
final class StatementParser {
    /** Where a statement stands, which decides what it may be. */
    enum Level {
        /** Outside all braces. */
        FILE,
        /** Directly in the braces of a namespace. */
        NAMESPACE,
        /** In any other list: no {@code namespace}, {@code use} or {@code const}. */
        BLOCK,
        /** Alone after an {@code if} or a loop: no functions or classes either. */
        BODY;

        boolean isTop() {
            return this == FILE || this == NAMESPACE;
        }
    }

    private final Parser parser;
    private final TokenCursor tokens;
    private final boolean isCell;

    StatementParser(Parser parser, TokenCursor tokens, boolean isCell) {
        this.parser = parser;
        this.tokens = tokens;
        this.isCell = isCell;
    }

    /** Statements in braces. */
    Stmt.Block block() {
        tokens.expect(TokenKind.OPEN_BRACE);
        return listUntil(TokenKind.CLOSE_BRACE);
    }

    /** Statements, and the token that closes them. */
    Stmt.Block listUntil(TokenKind close) {
        Stmt.Block block = list(Level.BLOCK);
        tokens.require(close);
        return block;
    }

    /** Statements up to the first token that starts none. */
    Stmt.Block list(Level level) {
        int line = tokens.line();
        List<Stmt> statements = new ArrayList<>();
        for (Stmt next = statement(level); next != null; next = statement(level)) {
            statements.add(next);
        }
        return new Stmt.Block(statements, line);
    }

    /** The one statement that an {@code if} or a loop governs. */
    Stmt body() {
        Stmt body = statement(Level.BODY);
        if (body == null) {
            throw tokens.unexpected();
        }
        return body;
    }

    private @Nullable Stmt statement(Level level) {
        tokens.enter();
        Stmt statement = level == Level.BODY ? null : declaration(level);
        if (statement == null) {
            statement = plainStatement(level);
        }
        tokens.leave();
        return statement;
    }

    private @Nullable Stmt declaration(Level level) {
        List<AttributeGroup> attributes = parser.lists.attributes();
        Stmt declaration =
                switch (tokens.peek()) {
                    case FUNCTION -> {
                        Node function = parser.functions.declarationOrClosure(attributes);
                        yield function instanceof Expr closure ? startingWith(closure, level) : (Stmt) function;
                    }
                    case ABSTRACT, FINAL, CLASS, INTERFACE, TRAIT, ENUM -> parser.classes.declaration(attributes);
                    case READONLY ->
                        attributes.isEmpty() && tokens.peekSecond() == TokenKind.OPEN_PAREN
                                ? null
                                : parser.classes.declaration(attributes);
                    case CONST -> level.isTop() ? constants(attributes) : null;
                    default -> null;
                };
        if (declaration != null || attributes.isEmpty()) {
            return declaration;
        }
        if (!tokens.at(TokenKind.FN) && !tokens.at(TokenKind.STATIC)) {
            throw tokens.unexpected();
        }
        return startingWith(parser.functions.closure(attributes), level);
    }

    private @Nullable Stmt plainStatement(Level level) {
        return switch (tokens.peek()) {
            case NAMESPACE -> level.isTop() ? parser.namespaces.namespace() : null;
            case USE -> level.isTop() ? parser.namespaces.use() : null;
            case HALT_COMPILER -> level == Level.BODY ? null : haltCompiler(level);
            case OPEN_BRACE -> block();
            case SEMICOLON -> new Stmt.Nop(tokens.advance().line());
            case INLINE_HTML -> {
                Token html = tokens.advance();
                yield new Stmt.InlineHtml(html.text(), html.line());
            }
            case IF -> parser.controlFlow.ifStatement();
            case WHILE -> parser.controlFlow.whileLoop();
            case DO -> parser.controlFlow.doWhileLoop();
            case FOR -> parser.controlFlow.forLoop();
            case FOREACH -> parser.controlFlow.foreachLoop();
            case SWITCH -> parser.controlFlow.switchStatement();
            case TRY -> parser.controlFlow.tryStatement();
            case DECLARE -> parser.controlFlow.declare();
            case BREAK, CONTINUE, RETURN -> jump();
            case GOTO -> gotoLabel();
            case ECHO -> echo();
            case GLOBAL -> global();
            case UNSET -> unset();
            case STATIC -> tokens.peekSecond() == TokenKind.VARIABLE ? staticVariables() : expressionStatement(level);
            case IDENTIFIER -> tokens.peekSecond() == TokenKind.COLON ? label() : expressionStatement(level);
            case VOID_CAST -> expressionStatement(level);
            default -> parser.expressions.atExpression() ? expressionStatement(level) : null;
        };
    }

    private Stmt expressionStatement(Level level) {
        return endExpression(parser.expressions.discardedExpression(), level);
    }

    private Stmt startingWith(Expr operand, Level level) {
        return endExpression(parser.expressions.continueFrom(operand), level);
    }

    private Stmt endExpression(Expr expr, Level level) {
        if (isCell && level == Level.FILE && tokens.at(TokenKind.END)) {
            return expr instanceof Expr.VoidCast
                    ? new Stmt.Expression(expr, expr.line())
                    : new Stmt.CellResult(expr, expr.line());
        }
        tokens.require(TokenKind.SEMICOLON);
        return new Stmt.Expression(expr, expr.line());
    }

    private Stmt jump() {
        TokenKind keyword = tokens.advance().kind();
        Expr operand = parser.expressions.optionalExpression();
        tokens.expect(TokenKind.SEMICOLON);
        int line = operand == null ? tokens.line() : operand.line();
        return switch (keyword) {
            case BREAK -> new Stmt.Break(operand, line);
            case CONTINUE -> new Stmt.Continue(operand, line);
            default -> new Stmt.Return(operand, line);
        };
    }

    private Stmt gotoLabel() {
        tokens.advance();
        Token label = tokens.expect(TokenKind.IDENTIFIER);
        tokens.expect(TokenKind.SEMICOLON);
        return new Stmt.Goto(label.text(), label.line());
    }

    private Stmt label() {
        Token name = tokens.advance();
        tokens.advance();
        return new Stmt.Label(name.text(), name.line());
    }

    private Stmt echo() {
        tokens.advance();
        List<Expr> values = new ArrayList<>();
        do {
            values.add(parser.expressions.expression());
        } while (tokens.continuesUntilSemicolon());
        return new Stmt.Echo(values, values.get(0).line());
    }

    private Stmt global() {
        tokens.advance();
        List<Expr.Variable> variables = new ArrayList<>();
        do {
            variables.add(parser.chains.simpleVariable());
        } while (tokens.continuesUntilSemicolon());
        return new Stmt.Global(variables, variables.get(0).line());
    }

    private Stmt staticVariables() {
        tokens.advance();
        List<Stmt.StaticVar> variables = new ArrayList<>();
        do {
            Token name = tokens.expect(TokenKind.VARIABLE);
            Expr initializer = tokens.accept(TokenKind.ASSIGN) ? parser.expressions.initializer() : null;
            variables.add(new Stmt.StaticVar(name.value(), initializer, name.line()));
        } while (tokens.continuesUntilSemicolon());
        return new Stmt.Static(variables, variables.get(0).line());
    }

    private Stmt unset() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        List<Expr> variables = new ArrayList<>();
        do {
            variables.add(parser.chains.variableBefore(TokenKind.COMMA, TokenKind.CLOSE_PAREN));
        } while (tokens.accept(TokenKind.COMMA) && ChainParser.startsChain(tokens.peek()));
        tokens.expect(TokenKind.CLOSE_PAREN);
        tokens.expect(TokenKind.SEMICOLON);
        return new Stmt.Unset(variables, variables.get(0).line());
    }

    private Stmt constants(List<AttributeGroup> attributes) {
        tokens.advance();
        List<Constant> constants = new ArrayList<>();
        do {
            constants.add(constant(tokens.expect(TokenKind.IDENTIFIER)));
        } while (tokens.continuesUntilSemicolon());
        return new Stmt.Const(attributes, constants, constants.get(0).line());
    }

    /** The {@code = value} after a constant's name. */
    Constant constant(Token name) {
        tokens.expect(TokenKind.ASSIGN);
        Expr value = parser.expressions.initializer();
        int line = name.kind().isKeyword() ? tokens.line() : name.line();
        return new Constant(name.text(), value, tokens.takeDocComment(), line);
    }

    private Stmt haltCompiler(Level level) {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        tokens.expect(TokenKind.CLOSE_PAREN);
        Token semicolon = tokens.expect(TokenKind.SEMICOLON);
        if (!level.isTop()) {
            throw tokens.error(
                    SyntaxError.Kind.COMPILE_ERROR, "__HALT_COMPILER() can only be used from the outermost scope");
        }
        parser.source.skipRest();
        return new Stmt.HaltCompiler(semicolon.end(), semicolon.line());
    }
}
