package zvalbook.syntax.ast;

/** An operator between two expressions. {@code and} and {@code or} differ from {@code &&} and {@code ||} only in parsing. */
public enum BinaryOperator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    MODULO("%"),
    POWER("**"),
    CONCAT("."),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    BITWISE_AND("&"),
    BITWISE_OR("|"),
    BITWISE_XOR("^"),
    BOOLEAN_AND("&&"),
    BOOLEAN_OR("||"),
    BOOLEAN_XOR("xor"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    IDENTICAL("==="),
    NOT_IDENTICAL("!=="),
    SMALLER("<"),
    SMALLER_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    SPACESHIP("<=>"),
    COALESCE("??"),
    PIPE("|>");

    private final String symbol;

    BinaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
