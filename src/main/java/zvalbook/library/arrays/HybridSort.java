package zvalbook.library.arrays;

import zvalbook.heap.PhpArray;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Call;

/**
 * The algorithm is php-src's {@code zend_sort}, because PHP's results depend on it: quicksort down to runs of sixteen, then insertion. It asks the same questions in the same order
 * as PHP, which a callback can see, and which decides the result when the answers contradict each other, as loose
 * comparison of mixed types does. Java's own sorts would throw then.
 */
final class HybridSort {
    /** Compares the elements at two positions. */
    @FunctionalInterface
    interface Order {
        int compare(int left, int right);
    }

    private static final int LONGEST_INSERTION_RUN = 16;
    private static final int LONGEST_FIXED_RUN = 5;
    private static final int FIVE_SAMPLES_FROM = 1024;

    private final Call call;
    private final int[] items;
    private final Order order;

    /** Whether ties are broken by position, which is all that makes PHP's sorts stable. */
    private final boolean isStable;

    private HybridSort(Call call, int[] items, Order order, boolean isStable) {
        this.isStable = isStable;
        this.call = call;
        this.items = items;
        this.order = order;
    }

    /** The positions of the array's elements, sorted. The array itself is left alone. */
    static int[] positions(Call call, PhpArray array, Order order) {
        int[] positions = Elements.positions(array);
        new HybridSort(call, positions, order, false).sort(0, positions.length);
        return positions;
    }

    /** Sorts positions as the sorting functions do: equal elements keep their order, where the version of PHP promises that. */
    static int[] stably(Call call, int[] positions, Order order) {
        new HybridSort(call, positions, order, !call.has(Behaviour.SORTS_ARE_UNSTABLE)).sort(0, positions.length);
        return positions;
    }

    private void sort(int from, int to) {
        int start = from;
        int end = to;
        while (end - start > LONGEST_INSERTION_RUN) {
            int pivot = partition(start, end);
            // Recursing into the smaller side keeps the depth logarithmic.
            if (pivot - start < end - pivot - 1) {
                sort(start, pivot);
                start = pivot + 1;
            } else {
                sort(pivot + 1, end);
                end = pivot;
            }
        }
        if (end - start > LONGEST_FIXED_RUN) {
            insertEach(start, end);
        } else if (end - start > 2) {
            sortThree(start, start + 1, start + 2);
            for (int next = start + 3; next < end; next++) {
                for (int at = next; at > start && isAfter(at - 1, at); at--) {
                    swap(at - 1, at);
                }
            }
        } else if (end - start == 2) {
            orderPair(start, start + 1);
        }
    }

    /** Splits a run around the median of a few samples, and returns where that ends up. */
    private int partition(int start, int end) {
        int half = (end - start) / 2;
        int middle = start + half;
        if (end - start >= FIVE_SAMPLES_FROM) {
            sortSamples(start, start + half / 2, middle, middle + half / 2, end - 1);
        } else {
            sortThree(start, middle, end - 1);
        }
        int pivot = start + 1;
        swap(pivot, middle);
        int low = pivot + 1;
        int high = end - 1;
        while (low < high) {
            if (isAfter(pivot, low)) {
                low++;
                continue;
            }
            do {
                high--;
            } while (low < high && isAfter(high, pivot));
            if (low < high) {
                swap(low++, high);
            }
        }
        swap(pivot, low - 1);
        return low - 1;
    }

    private void sortSamples(int... samples) {
        sortThree(samples[0], samples[1], samples[2]);
        for (int next = 3; next < samples.length; next++) {
            for (int i = next; i > 0 && isAfter(samples[i - 1], samples[i]); i--) {
                swap(samples[i - 1], samples[i]);
            }
        }
    }

    private void sortThree(int first, int second, int third) {
        if (!isAfter(first, second)) {
            if (orderPair(second, third)) {
                orderPair(first, second);
            }
        } else if (isAfter(third, second)) {
            swap(first, second);
            orderPair(second, third);
        } else {
            swap(first, third);
        }
    }

    private void insertEach(int start, int end) {
        for (int next = start + 1; next < end; next++) {
            if (isAfter(next - 1, next)) {
                int place = next - start <= LONGEST_FIXED_RUN ? placeBySteps(start, next) : placeByLeaps(start, next);
                int item = items[next];
                System.arraycopy(items, place, items, place + 1, next - place);
                items[place] = item;
            }
        }
    }

    /** Where an item belongs in the sorted run before it, given that it belongs before the last of them. */
    private int placeBySteps(int start, int item) {
        int place = item - 1;
        while (place > start && isAfter(place - 1, item)) {
            place--;
        }
        return place;
    }

    /** As {@link #placeBySteps}, looking at every other one. */
    private int placeByLeaps(int start, int item) {
        int place = item - 1;
        for (; place - start >= 2; place -= 2) {
            if (!isAfter(place - 2, item)) {
                return isAfter(place - 1, item) ? place - 1 : place;
            }
        }
        return place == start || isAfter(item, start) ? place : start;
    }

    /** Returns whether the two had to be swapped. */
    private boolean orderPair(int left, int right) {
        boolean swaps = isAfter(left, right);
        if (swaps) {
            swap(left, right);
        }
        return swaps;
    }

    private boolean isAfter(int left, int right) {
        call.pollInterrupt();
        int sign = order.compare(items[left], items[right]);
        return sign > 0 || (sign == 0 && isStable && items[left] > items[right]);
    }

    private void swap(int left, int right) {
        int item = items[left];
        items[left] = items[right];
        items[right] = item;
    }
}
