package zvalbook.library.arrays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.vm.runtime.bind.Call;

/**
 * Differences and intersections where keys cannot be looked up, because a comparison says what is equal. Every array
 * is sorted, by key if keys are compared and else by value, and the sorted lists are walked side by side while
 * elements are struck from a copy of the first.
 */
final class SortedSets {
    /** An array's elements in sorted order, and how far the walk has come. */
    private static final class Run {
        final PhpArray.Entry[] entries;
        int next;

        Run(PhpArray.Entry[] entries) {
            this.entries = entries;
        }

        boolean isDone() {
            return next == entries.length;
        }

        PhpArray.Entry head() {
            return entries[next];
        }
    }

    private final Call call;
    private final @Nullable Comparator<Value> values;
    private final @Nullable Comparator<Value> keys;
    private final PhpArray firstArray;
    private final Run first;
    private final List<Run> others = new ArrayList<>();

    private SortedSets(
            SetArguments arguments,
            @Nullable Comparator<Value> values,
            @Nullable Comparator<Value> keys,
            ScratchList scratch) {
        this.call = arguments.call();
        this.values = values;
        this.keys = keys;
        this.firstArray = arguments.arrays().get(0);
        // For each array, php_array_diff() and php_array_intersect() allocate two pointers and a copy of its buckets,
        // plus one.
        scratch.add((long) arguments.arrays().size() * Long.BYTES);
        scratch.add((long) arguments.arrays().size() * Long.BYTES);
        for (PhpArray array : arguments.arrays()) {
            scratch.add((array.count() + 1L) * ArrayStorage.BUCKET_BYTES);
            others.add(sorted(array));
        }
        this.first = others.remove(0);
    }

    /** Follows php_array_diff. */
    static PhpArray difference(
            SetArguments arguments, @Nullable Comparator<Value> values, @Nullable Comparator<Value> keys) {
        try (ScratchList scratch = arguments.call().heap().scratchList()) {
            return new SortedSets(arguments, values, keys, scratch).strikeFound();
        }
    }

    /** Follows php_array_intersect. */
    static PhpArray intersection(
            SetArguments arguments, @Nullable Comparator<Value> values, @Nullable Comparator<Value> keys) {
        try (ScratchList scratch = arguments.call().heap().scratchList()) {
            return new SortedSets(arguments, values, keys, scratch).strikeLacking();
        }
    }

    private Run sorted(PhpArray array) {
        HybridSort.Order order = keys != null ? Comparators.byKey(array, keys) : Comparators.byValue(array, values);
        int[] positions = HybridSort.positions(call, array, order);
        PhpArray.Entry[] entries = new PhpArray.Entry[positions.length];
        Arrays.setAll(entries, i -> new PhpArray.Entry(array.keyAt(positions[i]), array.valueAt(positions[i])));
        return new Run(entries);
    }

    private PhpArray strikeFound() {
        PhpArray result = call.hold(call.heap().duplicate(firstArray));
        while (!first.isDone()) {
            boolean isFound = keys == null ? isValueInAnother() : isKeyInAnother();
            do {
                if (isFound) {
                    result.remove(first.head().key());
                }
            } while (advanceAmongEqualValues());
        }
        return result.retain();
    }

    private boolean isValueInAnother() {
        for (Run other : others) {
            if (skipSmaller(other) == 0) {
                other.next++;
                return true;
            }
        }
        return false;
    }

    private boolean isKeyInAnother() {
        for (Run other : others) {
            int at = 0;
            while (at < other.entries.length && compare(first.head(), other.entries[at]) != 0) {
                at++;
            }
            if (at < other.entries.length && valuesAgree(other.entries[at])) {
                return true;
            }
        }
        return false;
    }

    private PhpArray strikeLacking() {
        PhpArray result = Elements.reuseOrCopy(call, firstArray);
        while (!first.isDone()) {
            Run lacking = firstLacking();
            if (lacking == null) {
                boolean isEqual = true;
                while (isEqual) {
                    isEqual = advanceAmongEqualValues();
                }
            } else {
                do {
                    result.remove(first.head().key());
                    first.next++;
                } while (!first.isDone()
                        && (lacking.isDone() || (keys == null && compare(first.head(), lacking.head()) < 0)));
            }
        }
        return result.retain();
    }

    /** The first of the other arrays that lacks the element at hand; those before it move past their match. */
    private @Nullable Run firstLacking() {
        for (Run other : others) {
            if (skipSmaller(other) != 0 || (keys != null && !valuesAgree(other.head()))) {
                return other;
            }
            other.next++;
        }
        return null;
    }

    /** Moves a run past all that is less than the element at hand, and returns how that compares with what is next. */
    private int skipSmaller(Run other) {
        for (; !other.isDone(); other.next++) {
            int comparison = compare(first.head(), other.head());
            if (comparison <= 0) {
                return comparison;
            }
        }
        return 1;
    }

    /** Moves to the next element, and tells whether it has the same value and so the same fate. */
    private boolean advanceAmongEqualValues() {
        PhpArray.Entry previous = first.entries[first.next++];
        return keys == null && !first.isDone() && compare(previous, first.head()) == 0;
    }

    private boolean valuesAgree(PhpArray.Entry other) {
        return values == null || values.compare(first.head().value(), other.value()) == 0;
    }

    private int compare(PhpArray.Entry left, PhpArray.Entry right) {
        call.pollInterrupt();
        return keys != null ? keys.compare(left.key(), right.key()) : values.compare(left.value(), right.value());
    }
}
