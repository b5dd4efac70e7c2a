package zvalbook.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.Behaviour;

/**
 * A zend_array: an ordered map that is <em>packed</em> while its keys are ascending small integers, which then need
 * not be stored, and <em>hashed</em> otherwise. Elements have <em>positions</em> in insertion order; removal leaves a
 * hole until the table is compacted.
 *
 * <p>Keys are taken as given: pass strings through {@code ArrayKeys} first where "12" must mean 12. Change only an
 * array that is not {@link #isShared shared}; {@link Heap#separate} gives one.
 */
public final class PhpArray extends Container {
    public static final int HEADER_BYTES = 56;
    public static final int MIN_CAPACITY = 8;
    public static final int MAX_CAPACITY = 1 << 30;

    /** The position of nothing. */
    public static final int NONE = -1;

    /** The immutable {@code []} that every empty literal shares. */
    public static final PhpArray EMPTY = new PhpArray();

    static final long NO_INDEX_YET = Long.MIN_VALUE;

    final @Nullable Heap heap;

    @Nullable
    Buckets buckets;

    int dataAddress = Allocator.NOWHERE;
    int capacity;
    int used;
    int count;
    int pointer;
    long nextIndex = NO_INDEX_YET;

    /** The heap's generation when it was last found to be writable. It fits in a gap between the other fields. */
    private short writableIn;

    @Nullable
    List<ArrayCursor> cursors;

    /** An element: its key is a PhpInt or a PhpString, its value may be a {@link Ref}, and both are borrowed. */
    public record Entry(Value key, Value value) {}

    private PhpArray() {
        super(Type.ARRAY, NOT_COUNTED, Allocator.NOWHERE, NO_VALUES);
        heap = null;
        capacity = MIN_CAPACITY;
        rootIndex = NEVER_BUFFERED;
    }

    PhpArray(Heap heap, int address, int capacity) {
        super(Type.ARRAY, 1, address, NO_VALUES);
        this.heap = heap;
        this.capacity = capacity;
    }

    @Override
    public PhpArray retain() {
        countUp();
        return this;
    }

    /** Whether a write must go to a copy. Every write asks first, which is how {@link #mayHaveChanged} knows. */
    public boolean isShared() {
        if (refcount != 1) {
            return true;
        }
        writableIn = heap.generation;
        return false;
    }

    /** For an array from an earlier {@linkplain Heap#endGeneration generation}: false if nothing has written to it in this one. */
    public boolean mayHaveChanged() {
        return writableIn == heap.generation;
    }

    public int count() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** The positions taken so far, holes included. */
    public int used() {
        return used;
    }

    public int capacity() {
        return capacity;
    }

    /** An array has no storage, and is neither packed nor hashed, until its first element. */
    public boolean hasStorage() {
        return dataAddress != Allocator.NOWHERE;
    }

    public int dataAddress() {
        return dataAddress;
    }

    public boolean isPacked() {
        return buckets == null && hasStorage();
    }

    public boolean hasHoles() {
        return used != count;
    }

    /** The key that {@code $array[] =} would use. */
    public long nextIndex() {
        return nextIndex == NO_INDEX_YET ? 0 : nextIndex;
    }

    public boolean hasHadIndex() {
        return nextIndex != NO_INDEX_YET;
    }

    public void setNextIndex(long index) {
        nextIndex = index;
    }

    /** Where {@code current()} starts looking; it may be a hole or past the end. */
    public int pointer() {
        return pointer;
    }

    public void setPointer(int position) {
        pointer = position;
    }

    /** The foreach loops that are walking this array by reference. */
    public List<ArrayCursor> cursors() {
        return cursors == null ? List.of() : cursors;
    }

    public int find(long index) {
        if (buckets != null) {
            return buckets.find(index);
        }
        return index >= 0 && index < used && values[(int) index] != null ? (int) index : NONE;
    }

    public int find(PhpString name) {
        return buckets == null ? NONE : buckets.find(name);
    }

    /** Whether this very string is the key at a position, which may be any number from zero up. */
    public boolean hasNameAt(int position, PhpString name) {
        return buckets != null && position < used && buckets.names[position] == name;
    }

    public int find(Value key) {
        return key instanceof PhpString name ? find(name) : find(((PhpInt) key).value());
    }

    public @Nullable Value get(long index) {
        int position = find(index);
        return position == NONE ? null : valueAt(position);
    }

    public @Nullable Value get(Value key) {
        int position = find(key);
        return position == NONE ? null : resolvedAt(position);
    }

    /** As {@link #valueAt}, but following the links that symbol tables and property tables hold. */
    public @Nullable Value resolvedAt(int position) {
        Value value = valueAt(position);
        return value instanceof Indirect link ? link.get() : value;
    }

    /** The string key at a position, or null if the key is an integer. */
    public @Nullable PhpString nameAt(int position) {
        return buckets == null ? null : buckets.names[position];
    }

    public long indexAt(int position) {
        return buckets == null ? position : buckets.hashes[position];
    }

    public Value keyAt(int position) {
        PhpString name = nameAt(position);
        return name != null ? name : PhpInt.of(indexAt(position));
    }

    /** The first position from {@code start} on that is no hole, or {@link #NONE}. */
    public int firstFrom(int start) {
        for (int position = start; position < used; position++) {
            if (values[position] != null) {
                return position;
            }
        }
        return NONE;
    }

    /** The last position before {@code end} that is no hole, or {@link #NONE}. */
    public int lastBefore(int end) {
        int position = end - 1;
        while (position >= 0 && values[position] == null) {
            position--;
        }
        return position;
    }

    /** The elements in order, read as the loop reaches them. Links are followed, and skipped if they lead to UNDEF. */
    public Iterable<Entry> entries() {
        return new ArrayEntries(this);
    }

    /** Whether the keys are 0, 1, 2 and so on, in that order. */
    public boolean isList() {
        if (buckets == null) {
            return !hasHoles();
        }
        long expected = 0;
        for (int position = firstFrom(0); position != NONE; position = firstFrom(position + 1)) {
            if (nameAt(position) != null || indexAt(position) != expected++) {
                return false;
            }
        }
        return true;
    }

    /** The position of an element, which is added as null if it is missing. */
    public int findOrAdd(long index) {
        int position = find(index);
        return position != NONE ? position : add(index);
    }

    public int findOrAdd(PhpString name) {
        int position = find(name);
        return position != NONE ? position : add(name);
    }

    public int findOrAdd(Value key) {
        return key instanceof PhpString name ? findOrAdd(name) : findOrAdd(((PhpInt) key).value());
    }

    /** Adds a null under the next index and returns its position, or {@link #NONE} if the indexes have run out. */
    public int addNext() {
        long index = nextIndex();
        return index == Long.MAX_VALUE && find(index) != NONE ? NONE : add(index);
    }

    /** Returns false, leaving the value with the caller, if the indexes have run out. */
    public boolean append(Value owned) {
        int position = addNext();
        if (position != NONE) {
            setAt(position, owned);
        }
        return position != NONE;
    }

    /** Appends to a list that is being built, whose indexes cannot run out. */
    public void push(Value owned) {
        setAt(claimNext(), owned);
    }

    /** As {@link #push}, with the halves of a slot, so that a number is not boxed. */
    public void pushRaw(Value owned, long bits) {
        setRawAt(claimNext(), owned, bits);
    }

    /** Appends copies of the last element of a packed array that has room for them, and counts each. */
    public void repeatLast(int times) {
        Value raw = values[used - 1];
        Arrays.fill(values, used, used + times, raw);
        if (numbers != null) {
            Arrays.fill(numbers, used, used + times, numbers[used - 1]);
        }
        if (raw.isCounted()) {
            raw.refcount += times;
        }
        used += times;
        count += times;
        nextIndex = used;
    }

    /** As {@link #push}, with what {@link #copyElement} copies. */
    public void pushCopy(PhpArray source, int position) {
        copyElement(claimNext(), source, position);
    }

    private int claimNext() {
        if (buckets == null && nextIndex == used && used < values.length) {
            count++;
            nextIndex++;
            return used++;
        }
        return add(nextIndex());
    }

    /** Stores under a key and releases what was there, without writing through a reference. */
    public void put(Value key, Value owned) {
        replaceAt(findOrAdd(key), owned);
    }

    public void put(long index, Value owned) {
        replaceAt(findOrAdd(index), owned);
    }

    public void replaceAt(int position, Value owned) {
        Value old = values[position];
        setAt(position, owned);
        heap.release(old);
    }

    public boolean remove(Value key) {
        int position = find(key);
        if (position != NONE) {
            removeAt(position);
        }
        return position != NONE;
    }

    public void removeAt(int position) {
        heap.release(takeAt(position));
    }

    /** Removes an element and hands its value, owned, to the caller. */
    public Value takeAt(int position) {
        Value taken = valueAt(position);
        values[position] = null;
        count--;
        if (buckets != null) {
            PhpString name = buckets.names[position];
            ownBuckets().remove(position);
            heap.release(name);
        }
        if (position == used - 1) {
            used = lastBefore(position) + 1;
            pointer = Math.min(pointer, used);
            for (ArrayCursor cursor : cursors()) {
                cursor.moveTo(Math.min(cursor.position(), used));
            }
        }
        return taken;
    }

    private int add(long index) {
        if (buckets == null) {
            if ((index >= used && index < values.length) || ArrayStorage.makePackedRoom(this, index)) {
                int position = (int) index;
                values[position] = Tag.NULL;
                used = position + 1;
                nextIndex = used;
                count++;
                return position;
            }
        }
        int position = addBucket(null, index);
        if (index >= nextIndex && (index >= 0 || !heap.profile().has(Behaviour.NEXT_INDEX_IS_NEVER_NEGATIVE))) {
            nextIndex = index == Long.MAX_VALUE ? index : index + 1;
        }
        return position;
    }

    private int add(PhpString name) {
        if (buckets == null) {
            ArrayStorage.makeHashed(this);
        }
        int position = addBucket(name, name.hashCode());
        name.countUp();
        return position;
    }

    private int addBucket(@Nullable PhpString name, long hash) {
        if (used == capacity) {
            ArrayStorage.makeHashedRoom(this);
        }
        if (buckets.shape != 0 && name != null && name.isInterned()) {
            buckets = heap.shapes.with(buckets, used, name);
        } else {
            ownBuckets().insert(used, name, hash);
        }
        values[used] = Tag.NULL;
        count++;
        return used++;
    }

    /** Its keys, for changing. Most separations change only values, so Java's copy of the keys waits until now. */
    Buckets ownBuckets() {
        if (buckets.shared) {
            buckets = buckets.copy();
        }
        return buckets;
    }

    void attach(ArrayCursor cursor) {
        if (isCounted()) {
            if (cursors == null) {
                cursors = new ArrayList<>(2);
            }
            cursor.listIndex = cursors.size();
            cursors.add(cursor);
        }
    }

    void detach(ArrayCursor cursor) {
        if (cursor.listIndex >= cursors().size() || cursors.get(cursor.listIndex) != cursor) {
            return;
        }
        ArrayCursor last = cursors.remove(cursors.size() - 1);
        if (last != cursor) {
            last.listIndex = cursor.listIndex;
            cursors.set(last.listIndex, last);
        } else if (cursors.isEmpty()) {
            cursors = null;
        }
    }

    @Override
    public void listEdges(Edges edges) {
        if (hasStorage()) {
            edges.addAllocation(dataAddress);
        }
        for (int position = 0; position < used; position++) {
            Value value = values[position];
            PhpString name = nameAt(position);
            if (value != null && value.isCounted()) {
                edges.add(Edges.Kind.ELEMENT, name, indexAt(position), value);
            }
            if (name != null && name.isCounted()) {
                edges.add(Edges.Kind.KEY, name, 0, name);
            }
        }
    }

    @Override
    void freeContents(Heap owner) {
        Value[] elements = values;
        Buckets keys = buckets;
        int end = used;
        values = NO_VALUES;
        numbers = null;
        buckets = null;
        used = 0;
        count = 0;
        if (keys == null || keys.shape != 0) {
            for (int position = dropSharedStrings(elements, 0, end);
                    position < end;
                    position = dropSharedStrings(elements, position + 1, end)) {
                owner.release(elements[position]);
            }
        } else {
            for (int position = 0; position < end; position++) {
                owner.release(elements[position]);
                owner.release(keys.names[position]);
            }
        }
        long before = owner.heardSizeOf(dataAddress);
        owner.allocator().freeIfAllocated(dataAddress);
        dataAddress = Allocator.NOWHERE;
        owner.announceResized(this, before, dataAddress);
    }

    /** Releases elements up to the first that needs more than a lower count. This keeps calls out of the loop. */
    private static int dropSharedStrings(Value[] elements, int from, int end) {
        for (int position = from; position < end; position++) {
            Value element = elements[position];
            if (element != null && element.refcount >= 0) {
                if (element.refcount <= 1 || !(element instanceof PhpString)) {
                    return position;
                }
                element.refcount--;
            }
        }
        return end;
    }
}
