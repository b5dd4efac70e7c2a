package zvalbook.syntax.ast;

/**
 * A name as written, not yet resolved. {@code self}, {@code parent} and {@code static} are unqualified names.
 *
 * @param text the name without its leading {@code \} or {@code namespace\}
 */
public record Name(String text, Kind kind, int line) implements NameOrExpr {
    /** The four spellings: {@code A}, {@code A\B}, {@code \A} and {@code namespace\A}. */
    public enum Kind {
        UNQUALIFIED,
        QUALIFIED,
        FULLY_QUALIFIED,
        RELATIVE
    }

    /** The name with its prefix, as in the source. */
    public String spelling() {
        return switch (kind) {
            case FULLY_QUALIFIED -> "\\" + text;
            case RELATIVE -> "namespace\\" + text;
            default -> text;
        };
    }
}
