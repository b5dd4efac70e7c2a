package zvalbook.syntax.ast;

/** An operator on one expression. */
public enum UnaryOperator {
    PLUS("+"),
    MINUS("-"),
    BOOLEAN_NOT("!"),
    BITWISE_NOT("~"),
    SILENCE("@"),
    PRE_INCREMENT("++"),
    PRE_DECREMENT("--"),
    POST_INCREMENT("++"),
    POST_DECREMENT("--");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
