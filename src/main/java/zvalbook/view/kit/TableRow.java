package zvalbook.view.kit;

import java.util.List;

/** One row of the table in words, a text for each heading, and what its value opens to. */
public record TableRow(List<Text> cells, List<Outline> contents, boolean changed, boolean unset) {
    public static final List<String> HEADINGS =
            List.of("Symbol", "zval type", "Value", "Refcount", "Heap bytes", "Block", "This cell");
    static final int VALUE = HEADINGS.indexOf("Value");
    public static final int BLOCK = HEADINGS.indexOf("Block");
    static final int CHANGE = HEADINGS.indexOf("This cell");

    Text symbol() {
        return cells.get(0);
    }

    List<String> headings() {
        return HEADINGS.subList(0, cells.size());
    }
}
