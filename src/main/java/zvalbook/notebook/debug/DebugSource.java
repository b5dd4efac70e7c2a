package zvalbook.notebook.debug;

/** Code that can have breakpoints. */
public sealed interface DebugSource {
    /** Every run of a cell with this text, magics included. An edited cell is another source. */
    record CellText(String code) implements DebugSource {}

    /** An included file. */
    record FilePath(String path) implements DebugSource {}
}
