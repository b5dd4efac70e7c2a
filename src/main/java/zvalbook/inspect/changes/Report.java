package zvalbook.inspect.changes;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.inspect.whatif.Garbage;

/**
 * Memory after a cell, set against memory before it: all that the table is drawn from.
 *
 * @param rows the symbols of {@code after}, then those that the cell unset
 * @param included the {@linkplain NamedZval#identity identities} of the statics and constants that included files declare
 * @param growth the parts of the heap's change that no variable shows
 * @param interrupted whether an interrupt cut its walks short. The figures that this touches are marked.
 */
public record Report(
        Snapshot before,
        Snapshot after,
        List<Row> rows,
        Set<String> included,
        Omitted omitted,
        Garbage garbage,
        List<UnseenMemory.Growth> growth,
        boolean interrupted) {
    public Report {
        rows = List.copyOf(rows);
        included = Set.copyOf(included);
        growth = List.copyOf(growth);
    }

    /**
     * One symbol.
     *
     * @param before what it held, without a container's contents; null if that is not known, or was nothing
     * @param reached the bytes that it leads to besides its own
     * @param difference where its string is not as it was; null unless it is an edit of the one before
     */
    public record Row(
            NamedZval symbol,
            @Nullable ValueSnapshot before,
            Amount reached,
            List<Change> changes,
            @Nullable TextDifference difference) {
        public Row {
            changes = List.copyOf(changes);
        }

        public Row(NamedZval symbol, @Nullable ValueSnapshot before, Amount reached, List<Change> changes) {
            this(symbol, before, reached, changes, null);
        }

        public boolean isChanged() {
            return changes.stream()
                    .anyMatch(change ->
                            change.kind() != Change.Kind.FIRST_SHOWN && change.kind() != Change.Kind.NOT_COMPARED);
        }

        public boolean isNew() {
            return changes.stream().anyMatch(change -> change.kind() == Change.Kind.NEW);
        }

        /** Whether it has changed, or too little of it was compared to say that it has not. */
        public boolean mayHaveChanged() {
            return changes.stream().anyMatch(change -> change.kind() != Change.Kind.FIRST_SHOWN);
        }
    }

    /**
     * The symbols that are set, but have no row because there are too many.
     *
     * @param names the first thousands of them, without their zvals
     * @param changed how many symbols without a row are new, changed or unset
     * @param uncompared how many more may be
     */
    public record Omitted(List<NamedZval> names, int variables, int statics, int changed, int uncompared) {
        static final Omitted NONE = new Omitted(List.of(), 0, 0, 0, 0);

        public Omitted {
            names = List.copyOf(names);
        }

        public int total() {
            return variables + statics;
        }
    }

    /** Rows that are compared with nothing. */
    public static Report of(Snapshot snapshot, List<Row> rows) {
        return new Report(
                snapshot, snapshot, rows, Set.of(), Omitted.NONE, new Garbage(0, Amount.NONE), List.of(), false);
    }

    public int omittedVariables() {
        return omitted.variables();
    }

    /** Without compiled code, and so exact. */
    public long heapChange() {
        return after.totals().usedBytes() - before.totals().usedBytes() - codeChange();
    }

    public long codeChange() {
        return after.totals().codeBytes() - before.totals().codeBytes();
    }
}
