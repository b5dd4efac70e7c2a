package zvalbook.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.inspect.Look.Held;
import zvalbook.inspect.Roster.Rank;
import zvalbook.vm.Vm;

/** Makes the report between two looks: chooses the symbols that get a row, and counts the others. */
final class Reporter {
    /** The rows for symbols that have changed, but are otherwise among too many. */
    private static final int MAX_EXTRA_ROWS = 100;

    private final Vm vm;
    private final Look before;
    private final Look after;
    private final BlockNumbers numbers;
    private final GarbageSearch garbage;
    private final Changes changes;
    private final List<Symbol> unlisted = new ArrayList<>();
    private int extraRowsLeft = MAX_EXTRA_ROWS;
    private int changedUnlisted;
    private int uncomparedUnlisted;

    Reporter(Vm vm, Look before, Look after, Map<Block, Block> originals, BlockNumbers numbers) {
        this.vm = vm;
        this.before = before;
        this.after = after;
        this.numbers = numbers;
        garbage = new GarbageSearch(vm, after.alive());
        changes = new Changes(before, after, originals, numbers, garbage);
    }

    /** {@code earlier} is the snapshot of the report that ended with the first look. */
    Report report(Snapshot earlier) {
        List<Held> listed = after.held().stream().filter(this::takesRow).toList();
        Snapshot snapshot = snapshotOf(vm, listed, numbers);
        Set<String> shown = earlier.symbols().stream().map(Symbol::identity).collect(Collectors.toSet());
        List<Report.Row> rows = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            Symbol symbol = snapshot.symbols().get(i);
            rows.add(changes.rowOf(listed.get(i), symbol, shown.contains(symbol.identity())));
        }
        for (Held old : before.held()) {
            if (old.rank() != Rank.NEVER && isGone(old.symbol())) {
                if (shown.contains(old.symbol().identity()) || extraRowsLeft-- > 0) {
                    rows.add(changes.rowOfUnset(old));
                } else {
                    changedUnlisted++;
                }
            }
        }
        boolean interrupted = after.wasInterrupted() || garbage.wasInterrupted();
        return new Report(earlier, snapshot, rows, omitted(), garbage.result(), interrupted);
    }

    /** Copies some symbols, with as much of their contents as a row opens to. */
    static Snapshot snapshotOf(Vm vm, List<Held> listed, @Nullable BlockNumbers numbers) {
        Capture capture = new Capture(vm.heap(), Limits.TABLE, numbers);
        List<Symbol> symbols = new ArrayList<>();
        for (Held held : listed) {
            symbols.add(new Symbol(held.symbol().kind(), held.symbol().name(), capture.add(held.value())));
        }
        return new Snapshot(symbols, capture.finish(), Snapshot.Totals.of(vm));
    }

    /** A new symbol is only counted, or a cell that makes thousands would list them by the hundred. */
    private boolean takesRow(Held now) {
        if (now.rank() != Rank.IF_CHANGED) {
            return now.rank().hasRow();
        }
        Held old = before.find(now.symbol());
        Reach.Comparison comparison = old != null
                ? changes.compare(old, now)
                : before.hasAllLike(now.symbol()) ? Reach.Comparison.DIFFERENT : Reach.Comparison.UNKNOWN;
        if (comparison == Reach.Comparison.DIFFERENT && old != null && extraRowsLeft-- > 0) {
            return true;
        }
        changedUnlisted += comparison == Reach.Comparison.DIFFERENT ? 1 : 0;
        uncomparedUnlisted += comparison == Reach.Comparison.UNKNOWN ? 1 : 0;
        unlisted.add(new Symbol(now.symbol().kind(), now.symbol().name(), Zval.UNDEF));
        return false;
    }

    private boolean isGone(Symbol symbol) {
        return after.find(symbol) == null
                && (after.hasAllLike(symbol)
                        || (symbol.isVariable() && vm.globals().get(PhpString.permanent(symbol.name())) == null));
    }

    private Report.Omitted omitted() {
        int variables = (int) unlisted.stream().filter(Symbol::isVariable).count();
        Roster.Counts counts = after.counts();
        return new Report.Omitted(
                unlisted,
                variables + counts.unfollowedVariables(),
                unlisted.size() - variables + counts.unfollowedStatics(),
                changedUnlisted,
                uncomparedUnlisted + counts.unfollowedVariables() + counts.unfollowedStatics());
    }
}
