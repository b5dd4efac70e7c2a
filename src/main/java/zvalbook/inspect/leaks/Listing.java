package zvalbook.inspect.leaks;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The first rows of a table, with the totals of all of them.
 *
 * @param omitted the number of the other rows
 */
public record Listing<T>(List<T> rows, int omitted, long omittedBytes, int count, long bytes) {
    static final int MAX_ROWS = 10;

    public Listing {
        rows = List.copyOf(rows);
    }

    /** Describes only the items with the most bytes, gained or lost. Among equals, the order stays. */
    static <I, T> Listing<T> of(Collection<I> items, Function<I, Tally> tally, Function<I, T> describe) {
        Comparator<I> largestFirst =
                Comparator.comparingLong(item -> -Math.abs(tally.apply(item).bytes()));
        return ofSorted(items.stream().sorted(largestFirst).toList(), tally, describe);
    }

    static <I, T> Listing<T> ofSorted(List<I> items, Function<I, Tally> tally, Function<I, T> describe) {
        int shown = Math.min(items.size(), MAX_ROWS);
        Tally all = new Tally();
        items.stream().map(tally).forEach(each -> all.add(each.count(), each.bytes()));
        return new Listing<>(
                items.stream().limit(shown).map(describe).toList(),
                items.size() - shown,
                items.stream().skip(shown).map(tally).mapToLong(Tally::bytes).sum(),
                all.count(),
                all.bytes());
    }
}
