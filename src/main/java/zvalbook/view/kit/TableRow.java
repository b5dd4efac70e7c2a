package zvalbook.view.kit;

import java.util.List;

/**
 * One row of the table in words.
 *
 * @param cells a text for each heading
 * @param contents what its value opens to
 * @param difference the lines that show where its string has changed
 */
public record TableRow(
        List<Text> cells, List<Outline> contents, List<Text> difference, boolean changed, boolean unset) {
    public static final List<String> HEADINGS =
            List.of("Symbol", "zval type", "Value", "Refcount", "Heap bytes", "Block", "This cell");
    static final int TYPE = HEADINGS.indexOf("zval type");
    static final int VALUE = HEADINGS.indexOf("Value");
    static final int REFCOUNT = HEADINGS.indexOf("Refcount");
    static final int BYTES = HEADINGS.indexOf("Heap bytes");
    public static final int BLOCK = HEADINGS.indexOf("Block");
    public static final int CHANGE = HEADINGS.indexOf("This cell");

    /** The first columns, for a view that compares nothing. */
    public TableRow upTo(int column) {
        return new TableRow(cells.subList(0, column), contents, List.of(), false, false);
    }

    Text symbol() {
        return cells.get(0);
    }

    List<String> headings() {
        return HEADINGS.subList(0, cells.size());
    }
}
