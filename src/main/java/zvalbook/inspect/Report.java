package zvalbook.inspect;

import java.util.List;

/**
 * Memory after a cell, set against memory before it: all that the table is drawn from.
 *
 * @param rows the symbols of {@code after}, then the variables that the cell unset
 * @param omittedVariables how many were left out because there are too many
 */
public record Report(
        Snapshot before, Snapshot after, List<Row> rows, int omittedVariables, int omittedStatics, Garbage garbage) {
    public Report {
        rows = List.copyOf(rows);
    }

    /**
     * One symbol.
     *
     * @param before its zval in the earlier snapshot's graph
     * @param reached the bytes that it leads to besides its own
     */
    public record Row(Symbol symbol, Zval before, Amount reached, List<Change> changes) {
        public Row {
            changes = List.copyOf(changes);
        }

        public boolean isChanged() {
            return !changes.isEmpty();
        }
    }

    public long heapChange() {
        return after.totals().usedBytes() - before.totals().usedBytes();
    }
}
