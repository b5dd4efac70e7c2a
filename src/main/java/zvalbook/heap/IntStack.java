package zvalbook.heap;

import java.util.Arrays;

/** A stack of unboxed integers, for the free lists that every allocation touches. */
final class IntStack {
    private int[] items = new int[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return items[index];
    }

    void push(int item) {
        int[] room = items;
        int at = size;
        if (at >= room.length) {
            room = Arrays.copyOf(room, 2 * at);
            items = room;
        }
        room[at] = item;
        size = at + 1;
    }

    int pop() {
        return items[--size];
    }

    void clear() {
        size = 0;
    }
}
