package zvalbook.syntax.parse;

import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.lex.TokenKind;

/** How tightly operators bind, loosest first, and which token is which operator. */
enum Precedence {
    /** Also that of {@code throw}, {@code include} and an arrow function's body. */
    LOWEST,
    OR,
    XOR,
    AND,
    /** Also that of {@code print} and {@code yield}. */
    ASSIGNMENT,
    TERNARY,
    COALESCE,
    BOOLEAN_OR,
    BOOLEAN_AND,
    BITWISE_OR,
    BITWISE_XOR,
    BITWISE_AND,
    EQUALITY,
    COMPARISON,
    PIPE,
    CONCAT,
    SHIFT,
    SUM,
    PRODUCT,
    NOT,
    INSTANCEOF,
    UNARY,
    POWER,
    CLONE;

    boolean isTighterThan(Precedence other) {
        return compareTo(other) > 0;
    }

    /** Only operators tighter than this one may stand in the right operand: for right-associative ones, itself too. */
    Precedence ofRightOperand() {
        return switch (this) {
            case COALESCE -> TERNARY;
            case POWER -> UNARY;
            default -> this;
        };
    }

    /** Whether {@code a op b op c} is a syntax error. */
    boolean isNonAssociative() {
        return this == EQUALITY || this == COMPARISON;
    }

    /** The precedence of a token after an operand; LOWEST if it is no operator there. */
    static Precedence ofInfix(TokenKind kind) {
        return switch (kind) {
            case OR -> OR;
            case XOR -> XOR;
            case AND -> AND;
            case QUESTION -> TERNARY;
            case COALESCE -> COALESCE;
            case BOOLEAN_OR -> BOOLEAN_OR;
            case BOOLEAN_AND -> BOOLEAN_AND;
            case BAR -> BITWISE_OR;
            case CARET -> BITWISE_XOR;
            case AMPERSAND, AMPERSAND_BEFORE_VARIABLE -> BITWISE_AND;
            case EQUAL, NOT_EQUAL, IDENTICAL, NOT_IDENTICAL, SPACESHIP -> EQUALITY;
            case SMALLER, SMALLER_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> COMPARISON;
            case PIPE -> PIPE;
            case DOT -> CONCAT;
            case SHIFT_LEFT, SHIFT_RIGHT -> SHIFT;
            case PLUS, MINUS -> SUM;
            case STAR, SLASH, PERCENT -> PRODUCT;
            case INSTANCEOF -> INSTANCEOF;
            case POWER -> POWER;
            default -> LOWEST;
        };
    }

    /** The operator of an infix or compound assignment token. */
    static BinaryOperator operator(TokenKind kind) {
        return switch (kind) {
            case PLUS, PLUS_ASSIGN -> BinaryOperator.ADD;
            case MINUS, MINUS_ASSIGN -> BinaryOperator.SUBTRACT;
            case STAR, STAR_ASSIGN -> BinaryOperator.MULTIPLY;
            case SLASH, SLASH_ASSIGN -> BinaryOperator.DIVIDE;
            case PERCENT, PERCENT_ASSIGN -> BinaryOperator.MODULO;
            case POWER, POWER_ASSIGN -> BinaryOperator.POWER;
            case DOT, DOT_ASSIGN -> BinaryOperator.CONCAT;
            case SHIFT_LEFT, SHIFT_LEFT_ASSIGN -> BinaryOperator.SHIFT_LEFT;
            case SHIFT_RIGHT, SHIFT_RIGHT_ASSIGN -> BinaryOperator.SHIFT_RIGHT;
            case AMPERSAND, AMPERSAND_BEFORE_VARIABLE, AMPERSAND_ASSIGN -> BinaryOperator.BITWISE_AND;
            case BAR, BAR_ASSIGN -> BinaryOperator.BITWISE_OR;
            case CARET, CARET_ASSIGN -> BinaryOperator.BITWISE_XOR;
            case COALESCE, COALESCE_ASSIGN -> BinaryOperator.COALESCE;
            case BOOLEAN_AND, AND -> BinaryOperator.BOOLEAN_AND;
            case BOOLEAN_OR, OR -> BinaryOperator.BOOLEAN_OR;
            case XOR -> BinaryOperator.BOOLEAN_XOR;
            case EQUAL -> BinaryOperator.EQUAL;
            case NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
            case IDENTICAL -> BinaryOperator.IDENTICAL;
            case NOT_IDENTICAL -> BinaryOperator.NOT_IDENTICAL;
            case SMALLER -> BinaryOperator.SMALLER;
            case SMALLER_OR_EQUAL -> BinaryOperator.SMALLER_OR_EQUAL;
            case GREATER -> BinaryOperator.GREATER;
            case GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
            case SPACESHIP -> BinaryOperator.SPACESHIP;
            case PIPE -> BinaryOperator.PIPE;
            default -> throw new IllegalArgumentException("Not a binary operator: " + kind);
        };
    }
}
