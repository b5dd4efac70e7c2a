package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.inspect.changes.Checkpoint.Tracked;
import zvalbook.inspect.changes.TrackedSymbols.Rank;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.GarbageSearch;
import zvalbook.vm.Vm;

/** Makes the report between two checkpoints: chooses the symbols that get a row, and counts the others. */
public final class Reporter {
    /** The rows for symbols that have changed, but are otherwise among too many. */
    private static final int MAX_EXTRA_ROWS = 100;

    private final Vm vm;
    private final Checkpoint before;
    private final Checkpoint after;
    private final BlockNumbers numbers;
    private final GarbageSearch garbage;
    private final Changes changes;
    private final List<NamedZval> unlisted = new ArrayList<>();
    private int extraRowsLeft = MAX_EXTRA_ROWS;
    private int changedUnlisted;
    private int uncomparedUnlisted;

    public Reporter(Vm vm, Checkpoint before, Checkpoint after, Map<Block, Block> originals, BlockNumbers numbers) {
        this.vm = vm;
        this.before = before;
        this.after = after;
        this.numbers = numbers;
        after.copyTexts(before);
        garbage = GarbageSearch.forTable(vm, after.alive());
        changes = new Changes(before, after, originals, numbers, garbage);
    }

    /** {@code earlier} is the snapshot of the report that ended with the first checkpoint. */
    public Report report(Snapshot earlier, List<UnseenMemory.Growth> growth) {
        List<Tracked> listed = after.symbols().stream().filter(this::takesRow).toList();
        Snapshot snapshot = snapshotOf(vm, listed, numbers);
        Set<String> shown = earlier.symbols().stream().map(NamedZval::identity).collect(Collectors.toSet());
        List<Report.Row> rows = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            NamedZval symbol = snapshot.symbols().get(i);
            rows.add(changes.rowOf(listed.get(i), symbol, shown.contains(symbol.identity())));
        }
        for (Tracked old : before.symbols()) {
            if (old.rank() != Rank.NEVER && isGone(old.symbol())) {
                if (shown.contains(old.symbol().identity()) || extraRowsLeft-- > 0) {
                    rows.add(changes.rowOfUnset(old));
                } else {
                    changedUnlisted++;
                }
            }
        }
        boolean interrupted = after.wasInterrupted() || garbage.wasInterrupted();
        Set<String> included = listed.stream()
                .filter(Tracked::included)
                .map(tracked -> tracked.symbol().identity())
                .collect(Collectors.toSet());
        return new Report(earlier, snapshot, rows, included, omitted(), garbage.result(), growth, interrupted);
    }

    /** Copies some symbols, with as much of their contents as a row opens to. */
    public static Snapshot snapshotOf(Vm vm, List<Tracked> listed, @Nullable BlockNumbers numbers) {
        Capture capture = new Capture(vm.heap(), Limits.TABLE, numbers);
        List<NamedZval> symbols = new ArrayList<>();
        for (Tracked tracked : listed) {
            symbols.add(new NamedZval(tracked.symbol().kind(), tracked.symbol().name(), capture.add(tracked.value())));
        }
        return new Snapshot(symbols, capture.finish(), Snapshot.Totals.of(vm));
    }

    /** A new symbol is only counted, or a cell that makes thousands would list them by the hundred. */
    private boolean takesRow(Tracked now) {
        if (now.rank() != Rank.IF_CHANGED) {
            return now.rank().hasRow();
        }
        Tracked old = before.find(now.symbol());
        ReachableSet.Comparison comparison = old != null
                ? changes.compare(old, now)
                : before.tracksAllOfKind(now.symbol())
                        ? ReachableSet.Comparison.DIFFERENT
                        : ReachableSet.Comparison.UNKNOWN;
        if (comparison == ReachableSet.Comparison.DIFFERENT && old != null && extraRowsLeft-- > 0) {
            return true;
        }
        changedUnlisted += comparison == ReachableSet.Comparison.DIFFERENT ? 1 : 0;
        uncomparedUnlisted += comparison == ReachableSet.Comparison.UNKNOWN ? 1 : 0;
        unlisted.add(new NamedZval(now.symbol().kind(), now.symbol().name(), Zval.UNDEF));
        return false;
    }

    private boolean isGone(NamedZval symbol) {
        return after.find(symbol) == null
                && (after.tracksAllOfKind(symbol)
                        || (symbol.isVariable() && vm.globals().get(PhpString.permanent(symbol.name())) == null));
    }

    private Report.Omitted omitted() {
        int variables = (int) unlisted.stream().filter(NamedZval::isVariable).count();
        TrackedSymbols.Counts counts = after.counts();
        return new Report.Omitted(
                unlisted,
                variables + counts.unfollowedVariables(),
                unlisted.size() - variables + counts.unfollowedStatics(),
                changedUnlisted,
                uncomparedUnlisted + counts.unfollowedVariables() + counts.unfollowedStatics());
    }
}
