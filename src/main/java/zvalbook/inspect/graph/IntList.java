package zvalbook.inspect.graph;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A list of unboxed ints. It reads as 0 beyond its end and grows when set, so it also serves as a column by node. */
public final class IntList {
    private int[] items = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return index < size ? items[index] : 0;
    }

    public void set(int index, int value) {
        if (index >= items.length) {
            items = Arrays.copyOf(items, index + index / 2);
        }
        items[index] = value;
        size = Math.max(size, index + 1);
    }

    /** Adds to an item, and returns the sum. */
    public int increase(int index, int amount) {
        set(index, get(index) + amount);
        return items[index];
    }

    public void add(int value) {
        set(size, value);
    }

    public int removeLast() {
        int last = items[--size];
        items[size] = 0;
        return last;
    }

    public IntList reversed() {
        IntList reversed = new IntList();
        for (int i = size - 1; i >= 0; i--) {
            reversed.add(items[i]);
        }
        return reversed;
    }

    public IntStream stream() {
        return Arrays.stream(items, 0, size);
    }
}
