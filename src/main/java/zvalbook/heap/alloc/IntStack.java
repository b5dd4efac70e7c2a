package zvalbook.heap.alloc;

import java.util.Arrays;

/** A stack of unboxed integers, for the free lists that every allocation touches. */
public sealed class IntStack permits FreeList {
    private int[] items = new int[16];
    private int size;

    public final boolean isEmpty() {
        return size == 0;
    }

    public final int size() {
        return size;
    }

    final int get(int index) {
        return items[index];
    }

    public final void push(int item) {
        int[] room = items;
        int at = size;
        if (at >= room.length) {
            room = Arrays.copyOf(room, 2 * at);
            items = room;
        }
        room[at] = item;
        size = at + 1;
    }

    public final int pop() {
        return items[--size];
    }

    public final void clear() {
        size = 0;
    }

    /** Empties this stack into a new one. */
    final IntStack takeAll() {
        IntStack all = new IntStack();
        int[] unused = all.items;
        all.items = items;
        all.size = size;
        items = unused;
        size = 0;
        return all;
    }
}
