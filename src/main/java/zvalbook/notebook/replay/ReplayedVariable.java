package zvalbook.notebook.replay;

import java.util.List;
import java.util.Locale;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.vm.Superglobals;

/**
 * A row of the table, in the words in which the replay script reports on PHP's.
 *
 * @param type that of the value, behind any reference
 * @param refcount the value's: a number, {@code uncounted}, or {@link #NONE} if it lives in the zval
 * @param referenceCount 0 if the variable is no reference
 * @param small whether {@code debug_zval_dump()}, which has to print all of a value to give its count, can be afforded
 */
record ReplayedVariable(String name, String type, String refcount, int referenceCount, boolean small) {
    /** In place of a count that does not exist, or that PHP did not give. */
    static final String NONE = "-";

    private static final long MAX_OWN_BYTES = 2 << 20;
    private static final long MAX_REACHED_BYTES = 1 << 18;

    static List<ReplayedVariable> in(Report report) {
        return report.rows().stream()
                .filter(row -> row.symbol().isVariable()
                        && !Superglobals.isPredefined(row.symbol().name()))
                .map(row -> of(row, report.after().graph()))
                .toList();
    }

    /** PHP shows a script no difference between a plain value and a reference with one holder. */
    boolean isSharedReference() {
        return referenceCount > 1;
    }

    private static ReplayedVariable of(Report.Row row, SnapshotGraph graph) {
        BlockCopy value = graph.nodeOf(graph.deref(row.symbol().zval()));
        String refcount = NONE;
        if (value != null) {
            refcount =
                    value.header().isCounted() ? Integer.toString(value.header().refcount()) : "uncounted";
        }
        Amount reached = row.reached();
        return new ReplayedVariable(
                row.symbol().name(),
                graph.deref(row.symbol().zval()).type().name().toLowerCase(Locale.ROOT),
                refcount,
                graph.nodeOf(row.symbol().zval()) instanceof BlockCopy.OfReference reference
                        ? reference.header().refcount()
                        : 0,
                value != null
                        && value.header().ownBytes() <= MAX_OWN_BYTES
                        && !reached.lowerBound()
                        && reached.bytes() <= MAX_REACHED_BYTES);
    }
}
