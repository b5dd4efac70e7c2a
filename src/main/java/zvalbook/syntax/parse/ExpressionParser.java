package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.CastType;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.UnaryOperator;
import zvalbook.syntax.lex.NumberLexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses operators by precedence climbing, and the expressions that start with a keyword. */
final class ExpressionParser {
    private final Parser parser;
    private final TokenCursor tokens;
    private @Nullable Token statementStart;

    ExpressionParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    boolean atExpression() {
        return startsExpression(tokens.peek());
    }

    static boolean startsExpression(TokenKind kind) {
        return switch (kind) {
            case INTEGER, FLOAT, HEREDOC_START, BACKTICK -> true;
            case PLUS, MINUS, BANG, TILDE, AT, INCREMENT, DECREMENT -> true;
            case INT_CAST, FLOAT_CAST, STRING_CAST, BOOL_CAST, ARRAY_CAST, OBJECT_CAST, UNSET_CAST -> true;
            case INCLUDE, INCLUDE_ONCE, REQUIRE, REQUIRE_ONCE, EVAL, ISSET, EMPTY, EXIT, CLONE, LIST, MATCH -> true;
            case PRINT, THROW, YIELD, YIELD_FROM, FUNCTION, FN, ATTRIBUTE -> true;
            default -> ChainParser.startsChain(kind);
        };
    }

    /** The first value of a constant, a property, a parameter or a static variable. */
    Expr initializer() {
        tokens.setInInitializer(true);
        Expr value = expression();
        tokens.setInInitializer(false);
        return value;
    }

    Expr expression() {
        return expression(Precedence.LOWEST);
    }

    @Nullable
    Expr optionalExpression() {
        return atExpression() ? expression() : null;
    }

    /** {@code (expr)} after a keyword such as {@code if}. */
    Expr inParentheses() {
        tokens.expect(TokenKind.OPEN_PAREN);
        Expr inner = expression();
        tokens.require(TokenKind.CLOSE_PAREN);
        return inner;
    }

    /** An expression whose value is dropped, which is the only place for {@code (void)}. */
    Expr discardedExpression() {
        statementStart = tokens.token();
        if (tokens.accept(TokenKind.VOID_CAST)) {
            Expr operand = expression();
            return new Expr.VoidCast(operand, operand.line());
        }
        return expression();
    }

    /** The rest of an expression whose first operand another rule has had to parse. */
    Expr continueFrom(Expr operand) {
        return operators(operand, Precedence.LOWEST);
    }

    /** An expression that takes in every operator tighter than the floor. */
    private Expr expression(Precedence floor) {
        tokens.enter();
        Expr result = operators(operand(), floor);
        tokens.leave();
        return result;
    }

    private Expr operators(Expr first, Precedence floor) {
        Expr left = first;
        while (true) {
            Precedence precedence = Precedence.ofInfix(tokens.peek());
            if (!precedence.isTighterThan(floor)) {
                return left;
            }
            tokens.noteIf(
                    floor == Precedence.CONCAT && (precedence == Precedence.SUM || precedence == Precedence.SHIFT),
                    Construct.SUM_BEFORE_CONCATENATION);
            left = switch (precedence) {
                case TERNARY -> ternary(left);
                case INSTANCEOF -> instanceOf(left);
                case CONCAT -> isJoinable(left) ? joinLiterals(left) : binary(left, precedence);
                default -> binary(left, precedence);
            };
        }
    }

    private Expr binary(Expr left, Precedence precedence) {
        BinaryOperator operator = Precedence.operator(tokens.advance().kind());
        Expr right = expression(precedence.ofRightOperand());
        if (precedence.isNonAssociative() && Precedence.ofInfix(tokens.peek()) == precedence) {
            throw tokens.unexpected();
        }
        return new Expr.Binary(operator, left, right, left.line());
    }

    private Expr ternary(Expr condition) {
        tokens.advance();
        Expr then = tokens.at(TokenKind.COLON) ? null : expression();
        tokens.require(TokenKind.COLON);
        return new Expr.Ternary(condition, then, expression(Precedence.TERNARY), false, condition.line());
    }

    private Expr instanceOf(Expr operand) {
        tokens.advance();
        return new Expr.Instanceof(operand, parser.chains.classReference(), operand.line());
    }

    /** Floats are left to the compiler, because their text depends on the precision setting. */
    private static boolean isJoinable(Expr expr) {
        return expr instanceof Expr.StringLiteral || expr instanceof Expr.IntLiteral;
    }

    /** Zend's parser joins literals, which shows: <code>${'a' . 'b'}</code> is a compiled variable like {@code $ab}. */
    private Expr joinLiterals(Expr first) {
        Expr.StringLiteral start = asString(first);
        StringBuilder joined = new StringBuilder(start.value());
        int allocated = start.allocatedLength();
        int line = first.line();
        for (int count = 1; tokens.accept(TokenKind.DOT); count++) {
            Expr right = expression(Precedence.CONCAT);
            if (!isJoinable(right)) {
                Expr left = count == 1 ? first : new Expr.StringLiteral(joined.toString(), allocated, line);
                return new Expr.Binary(BinaryOperator.CONCAT, left, right, line);
            }
            // Joining with an empty string keeps the other one's block.
            Expr.StringLiteral next = asString(right);
            if (joined.isEmpty()) {
                allocated = next.allocatedLength();
            } else if (!next.value().isEmpty()) {
                allocated = joined.length() + next.value().length();
            }
            joined.append(next.value());
            line = tokens.line();
        }
        return new Expr.StringLiteral(joined.toString(), allocated, line);
    }

    private static Expr.StringLiteral asString(Expr literal) {
        return literal instanceof Expr.IntLiteral number
                ? new Expr.StringLiteral(Long.toString(number.value()), number.line())
                : (Expr.StringLiteral) literal;
    }

    private Expr operand() {
        Token token = tokens.token();
        return switch (token.kind()) {
            case INTEGER ->
                new Expr.IntLiteral(NumberLexer.intValue(tokens.advance().text()), token.line());
            case FLOAT ->
                new Expr.FloatLiteral(NumberLexer.floatValue(tokens.advance().text()), token.line());
            case HEREDOC_START -> parser.strings.heredoc();
            case BACKTICK -> parser.strings.shellExec();
            case PLUS -> unary(UnaryOperator.PLUS, Precedence.UNARY);
            case MINUS -> unary(UnaryOperator.MINUS, Precedence.UNARY);
            case TILDE -> unary(UnaryOperator.BITWISE_NOT, Precedence.UNARY);
            case AT -> unary(UnaryOperator.SILENCE, Precedence.UNARY);
            case BANG -> unary(UnaryOperator.BOOLEAN_NOT, Precedence.NOT);
            case INCREMENT -> preIncrement(UnaryOperator.PRE_INCREMENT);
            case DECREMENT -> preIncrement(UnaryOperator.PRE_DECREMENT);
            case INT_CAST -> cast(CastType.INT);
            case FLOAT_CAST -> cast(CastType.FLOAT);
            case STRING_CAST -> cast(CastType.STRING);
            case BOOL_CAST -> cast(CastType.BOOL);
            case ARRAY_CAST -> cast(CastType.ARRAY);
            case OBJECT_CAST -> cast(CastType.OBJECT);
            case UNSET_CAST -> cast(CastType.UNSET);
            case INCLUDE -> include(Expr.IncludeKind.INCLUDE);
            case INCLUDE_ONCE -> include(Expr.IncludeKind.INCLUDE_ONCE);
            case REQUIRE -> include(Expr.IncludeKind.REQUIRE);
            case REQUIRE_ONCE -> include(Expr.IncludeKind.REQUIRE_ONCE);
            case EVAL -> include(Expr.IncludeKind.EVAL);
            case PRINT -> {
                Expr operand = afterPrefix(Precedence.ASSIGNMENT);
                yield new Expr.Print(operand, operand.line());
            }
            case THROW -> {
                tokens.noteIf(token != statementStart, Construct.THROW_EXPRESSION);
                Expr operand = afterPrefix(Precedence.LOWEST);
                yield new Expr.Throw(operand, operand.line());
            }
            case YIELD -> yieldValue();
            case YIELD_FROM -> yieldFrom();
            case ISSET -> isset();
            case EMPTY -> empty();
            case EXIT -> exit();
            case CLONE -> cloneCall();
            case MATCH -> match();
            case LIST -> destructuring(parser.lists.listPattern());
            case FUNCTION, FN -> parser.functions.closure(List.of());
            case ATTRIBUTE -> parser.functions.closure(parser.lists.attributes());
            case STATIC ->
                tokens.peekSecond() == TokenKind.FUNCTION || tokens.peekSecond() == TokenKind.FN
                        ? parser.functions.closure(List.of())
                        : assignment(parser.chains.chain());
            default -> assignment(parser.chains.chain());
        };
    }

    private Expr afterPrefix(Precedence precedence) {
        tokens.advance();
        return expression(precedence);
    }

    private Expr unary(UnaryOperator operator, Precedence precedence) {
        Expr operand = afterPrefix(precedence);
        return new Expr.Unary(operator, operand, operand.line());
    }

    private Expr preIncrement(UnaryOperator operator) {
        tokens.advance();
        Expr variable = parser.chains.variable();
        return new Expr.Unary(operator, variable, variable.line());
    }

    private Expr cast(CastType type) {
        Expr operand = afterPrefix(Precedence.UNARY);
        return new Expr.Cast(type, operand, operand.line());
    }

    /**
     * An assignment belongs to the variable before it whatever operator precedes that, which is why {@code !$a = f()}
     * and {@code $x && $a = 1} parse.
     */
    private Expr assignment(ChainParser.Chain chain) {
        Expr target = chain.expr();
        if (chain.shape() == ChainParser.Shape.SHORT_ARRAY && tokens.at(TokenKind.ASSIGN)) {
            return destructuring(target);
        }
        if (chain.shape() != ChainParser.Shape.VARIABLE) {
            return target;
        }
        TokenKind kind = tokens.peek();
        return switch (kind) {
            case ASSIGN -> {
                tokens.advance();
                yield tokens.acceptAmpersand()
                        ? new Expr.AssignRef(target, parser.chains.variable(), target.line())
                        : new Expr.Assign(target, expression(Precedence.ASSIGNMENT), target.line());
            }
            case PLUS_ASSIGN,
                    MINUS_ASSIGN,
                    STAR_ASSIGN,
                    SLASH_ASSIGN,
                    PERCENT_ASSIGN,
                    POWER_ASSIGN,
                    DOT_ASSIGN,
                    SHIFT_LEFT_ASSIGN,
                    SHIFT_RIGHT_ASSIGN,
                    AMPERSAND_ASSIGN,
                    BAR_ASSIGN,
                    CARET_ASSIGN,
                    COALESCE_ASSIGN ->
                new Expr.AssignOp(Precedence.operator(kind), target, afterPrefix(Precedence.ASSIGNMENT), target.line());
            case INCREMENT -> postIncrement(UnaryOperator.POST_INCREMENT, target);
            case DECREMENT -> postIncrement(UnaryOperator.POST_DECREMENT, target);
            default -> target;
        };
    }

    private Expr postIncrement(UnaryOperator operator, Expr variable) {
        tokens.advance();
        return new Expr.Unary(operator, variable, variable.line());
    }

    /** The {@code = value} after a pattern. */
    Expr destructuring(Expr pattern) {
        tokens.expect(TokenKind.ASSIGN);
        return new Expr.Assign(pattern, expression(Precedence.ASSIGNMENT), pattern.line());
    }

    private Expr include(Expr.IncludeKind kind) {
        tokens.advance();
        Expr operand = kind == Expr.IncludeKind.EVAL ? inParentheses() : expression();
        return new Expr.Include(kind, operand, operand.line());
    }

    private Expr yieldValue() {
        tokens.advance();
        parser.functions.markGenerator();
        if (!atExpression()) {
            return new Expr.Yield(null, null, tokens.line());
        }
        Expr first = expression(Precedence.ASSIGNMENT);
        if (!tokens.at(TokenKind.DOUBLE_ARROW)) {
            return new Expr.Yield(null, first, first.line());
        }
        Expr value = afterPrefix(Precedence.ASSIGNMENT);
        return new Expr.Yield(first, value, value.line());
    }

    private Expr yieldFrom() {
        parser.functions.markGenerator();
        Expr operand = afterPrefix(Precedence.ASSIGNMENT);
        return new Expr.YieldFrom(operand, operand.line());
    }

    private Expr isset() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        Expr first = expression();
        Expr all = new Expr.Isset(first, first.line());
        while (tokens.accept(TokenKind.COMMA) && atExpression()) {
            Expr next = expression();
            all = new Expr.Binary(BinaryOperator.BOOLEAN_AND, all, new Expr.Isset(next, next.line()), all.line());
        }
        tokens.expect(TokenKind.CLOSE_PAREN);
        return all;
    }

    private Expr empty() {
        tokens.advance();
        Expr operand = inParentheses();
        return new Expr.Empty(operand, operand.line());
    }

    private Expr exit() {
        tokens.advance();
        return keywordCall("exit", parser.lists.optionalArguments());
    }

    /** {@code clone($a, [...])} is a call, but in {@code clone ($a)->b} the parentheses only start the operand. */
    private Expr cloneCall() {
        tokens.advance();
        if (!tokens.accept(TokenKind.OPEN_PAREN)) {
            return cloneOf(expression(Precedence.CLONE));
        }
        if (!atExpression() || parser.lists.atNamedArgument()) {
            return keywordCall("clone", parser.lists.argumentsAfterParenthesis());
        }
        Expr first = expression();
        if (tokens.at(TokenKind.COMMA)) {
            if (!ListParser.startsArgument(tokens.peekSecond()) && tokens.peekSecond() != TokenKind.CLOSE_PAREN) {
                tokens.advance();
                throw tokens.unexpected();
            }
            return keywordCall("clone", parser.lists.argumentsAfter(new Argument(null, first, false, first.line())));
        }
        return cloneOf(assignment(parser.chains.chainAfterParenthesized(first)));
    }

    private Expr cloneOf(Expr operand) {
        List<Argument> list = List.of(new Argument(null, operand, false, operand.line()));
        return keywordCall("clone", new Arguments(list, false, tokens.line()));
    }

    Expr keywordCall(String function, Arguments arguments) {
        return new Expr.FuncCall(
                new Name(function, Name.Kind.FULLY_QUALIFIED, tokens.line()), arguments, tokens.line());
    }

    private Expr match() {
        tokens.note(Construct.MATCH);
        tokens.advance();
        Expr subject = inParentheses();
        tokens.expect(TokenKind.OPEN_BRACE);
        List<Expr.MatchArm> arms = new ArrayList<>();
        while (tokens.at(TokenKind.DEFAULT) || atExpression()) {
            arms.add(matchArm());
            if (!tokens.accept(TokenKind.COMMA)) {
                break;
            }
        }
        tokens.expect(TokenKind.CLOSE_BRACE);
        return new Expr.Match(subject, arms, subject.line());
    }

    private Expr.MatchArm matchArm() {
        List<Expr> conditions = new ArrayList<>();
        if (tokens.accept(TokenKind.DEFAULT)) {
            tokens.accept(TokenKind.COMMA);
        } else {
            do {
                conditions.add(expression());
            } while (tokens.accept(TokenKind.COMMA) && atExpression());
        }
        tokens.expect(TokenKind.DOUBLE_ARROW);
        Expr body = expression();
        return new Expr.MatchArm(conditions, body, (conditions.isEmpty() ? body : conditions.get(0)).line());
    }
}
