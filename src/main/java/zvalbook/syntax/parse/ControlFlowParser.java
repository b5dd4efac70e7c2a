package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.TokenKind;

/** Parses the statements that govern others, in both the brace syntax and the alternative one with colons. */
final class ControlFlowParser {
    private record Target(Expr expr, boolean byRef) {}

    private final Parser parser;
    private final TokenCursor tokens;

    ControlFlowParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Stmt ifStatement() {
        tokens.advance();
        Expr condition = parser.expressions.inParentheses();
        if (tokens.accept(TokenKind.COLON)) {
            return alternativeIf(condition);
        }
        List<Stmt.Branch> branches = new ArrayList<>();
        branches.add(new Stmt.Branch(condition, parser.statements.body()));
        while (tokens.accept(TokenKind.ELSEIF)) {
            branches.add(new Stmt.Branch(parser.expressions.inParentheses(), parser.statements.body()));
        }
        Stmt otherwise = tokens.accept(TokenKind.ELSE) ? parser.statements.body() : null;
        return new Stmt.If(branches, otherwise, condition.line());
    }

    private Stmt alternativeIf(Expr first) {
        List<Stmt.Branch> branches = new ArrayList<>();
        branches.add(new Stmt.Branch(first, parser.statements.list(StatementParser.Level.BLOCK)));
        while (tokens.accept(TokenKind.ELSEIF)) {
            Expr condition = parser.expressions.inParentheses();
            tokens.expect(TokenKind.COLON);
            branches.add(new Stmt.Branch(condition, parser.statements.list(StatementParser.Level.BLOCK)));
        }
        Stmt otherwise = null;
        if (tokens.accept(TokenKind.ELSE)) {
            tokens.expect(TokenKind.COLON);
            otherwise = parser.statements.listUntil(TokenKind.ENDIF);
        } else {
            tokens.expectListing(TokenKind.ENDIF, TokenKind.ELSEIF, TokenKind.ELSE, TokenKind.ENDIF);
        }
        tokens.expect(TokenKind.SEMICOLON);
        return new Stmt.If(branches, otherwise, first.line());
    }

    /** One statement, or a colon and statements up to a keyword such as {@code endwhile}. */
    private Stmt body(TokenKind end) {
        if (!tokens.accept(TokenKind.COLON)) {
            return parser.statements.body();
        }
        Stmt body = parser.statements.listUntil(end);
        tokens.expect(TokenKind.SEMICOLON);
        return body;
    }

    Stmt whileLoop() {
        tokens.advance();
        Expr condition = parser.expressions.inParentheses();
        return new Stmt.While(condition, body(TokenKind.ENDWHILE), condition.line());
    }

    Stmt doWhileLoop() {
        tokens.advance();
        Stmt body = parser.statements.body();
        tokens.expect(TokenKind.WHILE);
        Expr condition = parser.expressions.inParentheses();
        tokens.expect(TokenKind.SEMICOLON);
        return new Stmt.DoWhile(body, condition, body instanceof Stmt.Nop ? condition.line() : body.line());
    }

    Stmt forLoop() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        List<Expr> init = forExpressions();
        tokens.expect(TokenKind.SEMICOLON);
        List<Expr> conditions = forExpressions();
        if (!conditions.isEmpty() && conditions.get(conditions.size() - 1) instanceof Expr.VoidCast) {
            // The last condition decides, so it needs a value.
            throw tokens.unexpected(TokenKind.COMMA);
        }
        tokens.expect(TokenKind.SEMICOLON);
        List<Expr> step = forExpressions();
        tokens.expect(TokenKind.CLOSE_PAREN);
        Stmt body = body(TokenKind.ENDFOR);
        List<Expr> first = !init.isEmpty() ? init : !conditions.isEmpty() ? conditions : step;
        return new Stmt.For(init, conditions, step, body, (first.isEmpty() ? body : first.get(0)).line());
    }

    private List<Expr> forExpressions() {
        List<Expr> expressions = new ArrayList<>();
        if (tokens.at(TokenKind.VOID_CAST) || parser.expressions.atExpression()) {
            do {
                expressions.add(parser.expressions.discardedExpression());
            } while (tokens.accept(TokenKind.COMMA));
        }
        return expressions;
    }

    Stmt foreachLoop() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        Expr subject = parser.expressions.expression();
        tokens.require(TokenKind.AS);
        Target key = null;
        Target value = foreachTarget();
        if (tokens.accept(TokenKind.DOUBLE_ARROW)) {
            key = value;
            value = foreachTarget();
            tokens.expect(TokenKind.CLOSE_PAREN);
        } else {
            tokens.expectListing(TokenKind.CLOSE_PAREN, TokenKind.DOUBLE_ARROW, TokenKind.CLOSE_PAREN);
        }
        return new Stmt.Foreach(
                subject,
                key == null ? null : key.expr(),
                key != null && key.byRef(),
                value.expr(),
                value.byRef(),
                body(TokenKind.ENDFOREACH),
                subject.line());
    }

    private Target foreachTarget() {
        if (tokens.acceptAmpersand()) {
            return new Target(parser.chains.variableBefore(TokenKind.DOUBLE_ARROW, TokenKind.CLOSE_PAREN), true);
        }
        if (tokens.at(TokenKind.LIST)) {
            return new Target(parser.lists.listPattern(), false);
        }
        ChainParser.Chain chain = parser.chains.chain();
        Expr target = chain.shape() == ChainParser.Shape.SHORT_ARRAY ? chain.expr() : parser.chains.asVariable(chain);
        return new Target(parser.chains.checkFollower(target, TokenKind.DOUBLE_ARROW, TokenKind.CLOSE_PAREN), false);
    }

    Stmt switchStatement() {
        tokens.advance();
        Expr subject = parser.expressions.inParentheses();
        boolean alternative = tokens.accept(TokenKind.COLON);
        if (!alternative) {
            tokens.expectListing(TokenKind.OPEN_BRACE, TokenKind.COLON, TokenKind.OPEN_BRACE);
        }
        tokens.accept(TokenKind.SEMICOLON);
        List<Stmt.Case> cases = new ArrayList<>();
        while (tokens.at(TokenKind.CASE) || tokens.at(TokenKind.DEFAULT)) {
            cases.add(switchCase());
        }
        if (alternative) {
            tokens.expectListing(TokenKind.ENDSWITCH, TokenKind.ENDSWITCH, TokenKind.CASE, TokenKind.DEFAULT);
            tokens.expect(TokenKind.SEMICOLON);
        } else {
            tokens.expectListing(TokenKind.CLOSE_BRACE, TokenKind.CASE, TokenKind.DEFAULT, TokenKind.CLOSE_BRACE);
        }
        return new Stmt.Switch(subject, cases, subject.line());
    }

    private Stmt.Case switchCase() {
        Expr value = tokens.advance().kind() == TokenKind.CASE ? parser.expressions.expression() : null;
        boolean endsInSemicolon = tokens.accept(TokenKind.SEMICOLON);
        if (!endsInSemicolon && !tokens.accept(TokenKind.COLON)) {
            throw value == null ? tokens.unexpected(TokenKind.COLON, TokenKind.SEMICOLON) : tokens.unexpected();
        }
        Stmt.Block body = parser.statements.list(StatementParser.Level.BLOCK);
        return new Stmt.Case(value, body, endsInSemicolon, value == null ? body.line() : value.line());
    }

    Stmt tryStatement() {
        tokens.advance();
        Stmt.Block body = parser.statements.block();
        List<Stmt.Catch> catches = new ArrayList<>();
        while (tokens.accept(TokenKind.CATCH)) {
            tokens.expect(TokenKind.OPEN_PAREN);
            List<Name> types = tokens.classNames(TokenKind.BAR);
            String variable = tokens.at(TokenKind.VARIABLE) ? tokens.advance().value() : null;
            tokens.noteIf(variable == null, Construct.CATCH_WITHOUT_VARIABLE);
            tokens.expect(TokenKind.CLOSE_PAREN);
            catches.add(new Stmt.Catch(
                    types, variable, parser.statements.block(), types.get(0).line()));
        }
        Stmt.Block finallyBody = tokens.accept(TokenKind.FINALLY) ? parser.statements.block() : null;
        return new Stmt.Try(body, catches, finallyBody, body.line());
    }

    Stmt declare() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        List<Constant> directives = new ArrayList<>();
        do {
            directives.add(parser.statements.constant(tokens.expect(TokenKind.IDENTIFIER)));
        } while (tokens.accept(TokenKind.COMMA));
        tokens.expectListing(TokenKind.CLOSE_PAREN, TokenKind.COMMA, TokenKind.CLOSE_PAREN);
        for (Constant directive : directives) {
            checkEncoding(directive);
        }
        Stmt body = body(TokenKind.ENDDECLARE);
        return new Stmt.Declare(
                directives,
                body instanceof Stmt.Nop ? null : body,
                directives.get(0).line());
    }

    /** This is the one directive that PHP acts on while parsing. */
    private void checkEncoding(Constant directive) {
        if (!directive.name().equalsIgnoreCase("encoding")) {
            return;
        }
        Expr value = directive.value();
        if (!(value instanceof Expr.StringLiteral
                || value instanceof Expr.IntLiteral
                || value instanceof Expr.FloatLiteral)) {
            throw tokens.error(SyntaxError.Kind.COMPILE_ERROR, "Encoding must be a literal");
        }
        parser.source.warn(
                PhpMessage.of(
                        Severity.COMPILE_WARNING,
                        "declare(encoding=...) ignored because Zend multibyte feature is turned off by settings"),
                tokens.line());
    }
}
