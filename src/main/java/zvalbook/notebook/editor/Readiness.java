package zvalbook.notebook.editor;

import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.cell.Cell;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/** Whether a console should run what has been typed. If it should wait, the next line starts with {@code indent}. */
public record Readiness(State state, String indent) {
    private static final String STEP = "    ";

    /** What the parser makes of the code. */
    public enum State {
        COMPLETE,
        INCOMPLETE,
        INVALID
    }

    public static Readiness of(String code) {
        Cell cell = Cell.split(code, MagicCatalog::exists);
        String lastLine = code.substring(code.lastIndexOf('\n') + 1);
        try {
            // With the line break that is being typed, without which <<<TEXT is not yet the start of a heredoc.
            Parser.parseCell(Bytes.encode(cell.php() + "\n"));
            // A cell magic applies to several statements, so only an empty line ends it.
            boolean open = !lastLine.isBlank()
                    && cell.before().stream().anyMatch(magic -> magic.name().startsWith("%%"));
            return new Readiness(open ? State.INCOMPLETE : State.COMPLETE, "");
        } catch (SyntaxError error) {
            return error.isIncomplete()
                    ? new Readiness(State.INCOMPLETE, indentAfter(lastLine))
                    : new Readiness(State.INVALID, "");
        }
    }

    private static String indentAfter(String line) {
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String text = line.strip();
        return text.endsWith("{") || text.endsWith("[") || text.endsWith("(") ? indent + STEP : indent;
    }
}
