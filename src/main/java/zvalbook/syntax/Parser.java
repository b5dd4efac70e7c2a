package zvalbook.syntax;

/** Parses PHP source, given in ISO 8859-1 with one char a byte. Each method throws {@link SyntaxError}. */
public final class Parser {
    private Parser() {}

    /** Parses a file, which starts as HTML. A first line that starts with {@code #!} is skipped. */
    public static Program parseFile(String source) {
        return parse(source);
    }

    /** Parses code as {@code eval} does, starting in PHP mode. */
    public static Program parseCode(String source) {
        return parse(source);
    }

    /** Parses a notebook cell: {@code <?php} is optional, and it may end in a {@link Stmt.CellResult}. */
    public static Program parseCell(String source) {
        return parse(source);
    }

    private static Program parse(String source) {
        throw new UnsupportedOperationException("The grammar is not implemented: " + source.length() + " bytes unread");
    }
}
