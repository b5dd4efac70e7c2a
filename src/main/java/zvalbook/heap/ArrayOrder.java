package zvalbook.heap;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;

/** Rearranges the elements of an unshared array in place, as sorting, shifting and splicing do. */
public final class ArrayOrder {
    private ArrayOrder() {}

    /**
     * Puts a hashed array's elements, with their keys, in a new order.
     *
     * @param order the present position of every element, in the order wanted
     */
    public static void permute(PhpArray array, int[] order) {
        Buckets old = array.buckets;
        array.buckets = new Buckets(array.capacity);
        for (int position = 0; position < order.length; position++) {
            array.buckets.insert(position, old.names[order[position]], old.hashes[order[position]]);
        }
        permuteValues(array, order);
    }

    /** As {@link #permute}, but for any array with storage, and dropping the keys: the array ends as a packed list. */
    public static void permuteIntoList(PhpArray array, int[] order) {
        Buckets old = array.buckets;
        int oldUsed = array.used;
        array.buckets = null;
        permuteValues(array, order);
        array.nextIndex = order.length;
        if (old != null) {
            // As in zend_hash_sort_ex, the keys go before the packed storage comes.
            for (int position = 0; position < oldUsed; position++) {
                array.heap.release(old.names[position]);
            }
            Allocator allocator = array.heap.allocator();
            int address = allocator.allocate(ArrayStorage.packedBytes(array, array.capacity));
            long before = array.heap.heardSizeOf(array.dataAddress);
            allocator.free(array.dataAddress);
            array.dataAddress = address;
            array.heap.announceResized(array, before, address);
        }
    }

    private static void permuteValues(PhpArray array, int[] order) {
        Value[] values = array.values;
        long[] numbers = array.numbers;
        array.values = new Value[array.capacity];
        array.numbers = null;
        for (int position = 0; position < order.length; position++) {
            array.setRawAt(position, values[order[position]], numbers == null ? 0 : numbers[order[position]]);
        }
        array.used = order.length;
        array.pointer = 0;
    }

    /** Numbers the integer keys from 0 again. String keys stay, and so does the layout. */
    public static void renumber(PhpArray array) {
        if (array.buckets == null) {
            closePackedHoles(array);
            array.nextIndex = array.count;
            return;
        }
        long next = 0;
        boolean changed = false;
        for (int position = 0; position < array.used; position++) {
            if (array.values[position] != null && array.buckets.names[position] == null) {
                changed |= array.buckets.hashes[position] != next;
                array.ownBuckets().hashes[position] = next++;
            }
        }
        array.nextIndex = next;
        if (changed) {
            ArrayStorage.compact(array);
        }
    }

    private static void closePackedHoles(PhpArray array) {
        for (ArrayCursor cursor : array.cursors()) {
            cursor.moveTo(ArrayStorage.elementsBefore(array, cursor.position()));
        }
        int first = array.used - array.count;
        if (array.firstFrom(0) == first) {
            // The usual case, a queue that lost its head, is one block move.
            System.arraycopy(array.values, first, array.values, 0, array.count);
            if (array.numbers != null) {
                System.arraycopy(array.numbers, first, array.numbers, 0, array.count);
            }
        } else {
            int kept = 0;
            for (int position = array.firstFrom(0);
                    position != PhpArray.NONE;
                    position = array.firstFrom(position + 1)) {
                array.setRawAt(kept++, array.values[position], array.bitsAt(position));
            }
        }
        Arrays.fill(array.values, array.count, array.used, null);
        array.used = array.count;
    }

    /** Puts borrowed values in front, in new storage, and numbers the integer keys from 0 again. */
    public static void prepend(PhpArray array, List<Value> values) {
        PhpArray rebuilt = array.heap.newEmbeddedArray((long) array.count + values.size());
        copyAfter(values, array, 0, rebuilt);
        progressOfLoops(array).forEach((cursor, passed) -> cursor.moveTo(passed + values.size()));
        moveStorage(rebuilt, array);
    }

    /**
     * Replaces a run of elements by others, in new storage, and numbers the integer keys from 0 again, as php_splice
     * does. Loops by reference keep their place.
     *
     * @param inserted borrowed values, each of which is counted once more
     * @param removed receives the elements taken out; with null they are released at once, which may run destructors
     * @return false if such a destructor has made the array's holder let go of it
     */
    public static boolean splice(
            PhpArray array, int offset, int length, List<Value> inserted, @Nullable PhpArray removed) {
        // Where nothing is removed, the engine leaves the old elements out of its estimate.
        PhpArray rebuilt = array.heap.newEmbeddedArray((length > 0 ? array.count - length : 0L) + inserted.size());
        int position = array.firstFrom(0);
        for (int i = 0; i < offset; i++, position = array.firstFrom(position + 1)) {
            copyRenumbered(array, position, rebuilt);
        }
        IdentityHashMap<ArrayCursor, Integer> progress = progressOfLoops(array);
        array.retain();
        for (int i = 0; i < length; i++, position = array.firstFrom(position + 1)) {
            if (removed != null) {
                copyRenumbered(array, position, removed);
            }
            array.removeAt(position);
        }
        boolean isHeld = array.refcount > 1;
        copyAfter(inserted, array, position == PhpArray.NONE ? array.used : position, rebuilt);
        progress.forEach((cursor, passed) ->
                cursor.moveTo(passed < offset ? passed : Math.max(passed - length, offset) + inserted.size()));
        moveStorage(rebuilt, array);
        array.heap.releaseTemporary(array);
        return isHeld;
    }

    /** Appends the borrowed values, and after them the source's elements from a position on. */
    private static void copyAfter(List<Value> values, PhpArray source, int start, PhpArray target) {
        for (Value value : values) {
            target.push(value.retain());
        }
        for (int position = source.firstFrom(start);
                position != PhpArray.NONE;
                position = source.firstFrom(position + 1)) {
            copyRenumbered(source, position, target);
        }
    }

    /** For each loop over an array, how many elements it has passed. */
    private static IdentityHashMap<ArrayCursor, Integer> progressOfLoops(PhpArray array) {
        IdentityHashMap<ArrayCursor, Integer> progress = new IdentityHashMap<>(0);
        for (ArrayCursor cursor : array.cursors()) {
            progress.put(cursor, ArrayStorage.elementsBefore(array, cursor.position()));
        }
        return progress;
    }

    /** Counts the copy, so that the heap is true at whichever allocation the memory limit stops a splice. */
    private static void copyRenumbered(PhpArray source, int position, PhpArray target) {
        PhpString name = source.nameAt(position);
        int place = name == null ? target.addNext() : target.findOrAdd(name);
        target.setRawAt(place, source.values[position].retain(), source.bitsAt(position));
    }

    /** Gives the target the donor's storage. Whatever the target held must have another holder by now. */
    private static void moveStorage(PhpArray donor, PhpArray target) {
        Heap heap = target.heap;
        for (int position = 0; position < target.used; position++) {
            heap.releaseTemporary(target.values[position]);
            heap.releaseTemporary(target.nameAt(position));
        }
        long before = heap.heardSizeOf(target.dataAddress);
        heap.allocator().freeIfAllocated(target.dataAddress);
        target.values = donor.values;
        target.numbers = donor.numbers;
        target.buckets = donor.buckets;
        target.dataAddress = donor.dataAddress;
        target.capacity = donor.capacity;
        target.used = donor.used;
        target.count = donor.count;
        target.nextIndex = donor.nextIndex;
        target.pointer = 0;
        donor.used = 0;
        donor.dataAddress = Allocator.NOWHERE;
        heap.announceResized(target, before, target.dataAddress);
        heap.announceResized(donor, heap.heardSizeOf(target.dataAddress), Allocator.NOWHERE);
        heap.releaseTemporary(donor);
    }
}
