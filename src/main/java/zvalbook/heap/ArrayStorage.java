package zvalbook.heap;

import java.util.Arrays;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.MemoryExhausted;

/**
 * How an array's storage is laid out, grown, compacted and copied. Each step asks the allocator first, so an array is
 * whole even when the memory limit stops the step.
 */
public final class ArrayStorage {
    public static final int BUCKET_BYTES = 32;

    /** A hashed array has two 4-byte hash slots for each bucket; a packed one keeps just two. */
    private static final int HASH_SLOT_PAIR_BYTES = 8;

    private ArrayStorage() {}

    /** The capacity given for a number of elements: a power of two, and at least eight. */
    static int capacityFor(long elements) {
        if (elements <= PhpArray.MIN_CAPACITY) {
            return PhpArray.MIN_CAPACITY;
        }
        if (elements > PhpArray.MAX_CAPACITY) {
            throw MemoryExhausted.overflow(elements, BUCKET_BYTES, BUCKET_BYTES);
        }
        return Integer.highestOneBit((int) elements - 1) << 1;
    }

    /** The bytes that the array's storage asked for. */
    public static long askedBytes(PhpArray array) {
        if (!array.hasStorage()) {
            return 0;
        }
        return array.isPacked() ? packedBytes(array, array.capacity) : hashedBytes(array.capacity);
    }

    /** Gives packed storage to an array that has none, or resizes it. */
    static void allocatePacked(PhpArray array, int capacity) {
        long before = array.heap.heardSizeOf(array.dataAddress);
        array.dataAddress = array.heap.allocator().reallocate(array.dataAddress, packedBytes(array, capacity));
        resizeSlots(array, capacity);
        array.heap.announceResized(array, before, array.dataAddress);
    }

    /** Gives packed storage to an array that has none yet, at the capacity that it was made with. */
    public static void startPacked(PhpArray array) {
        if (!array.hasStorage()) {
            allocatePacked(array, array.capacity);
        }
    }

    /** Makes the array hashed, at its present capacity. */
    public static void makeHashed(PhpArray array) {
        if (array.buckets == null) {
            allocateHashed(array, array.capacity);
        }
    }

    /** Grows to hold this many elements at once, where a function knows the size of its result. */
    public static void reserve(PhpArray array, long elements, boolean packedIfNew) {
        if (elements == 0 || (array.hasStorage() && elements <= array.capacity)) {
            return;
        }
        int capacity = Math.max(array.capacity, capacityFor(elements));
        if (array.hasStorage() ? array.isPacked() : packedIfNew) {
            allocatePacked(array, capacity);
        } else {
            allocateHashed(array, capacity);
        }
    }

    /** Makes room for a new index. Returns false if the array had to become hashed for it. */
    static boolean makePackedRoom(PhpArray array, long index) {
        int capacity = array.capacity;
        if (!array.hasStorage()) {
            if (index >= 0 && index < capacity) {
                allocatePacked(array, capacity);
                return true;
            }
        } else if (index < 0 || index >= capacity) {
            boolean staysDense = index >= 0 && index / 2 < capacity && capacity / 2 < array.count;
            if (staysDense) {
                allocatePacked(array, capacityFor(2L * capacity));
                return true;
            }
            if (array.used == capacity) {
                capacity = capacityFor(2L * capacity);
            }
        }
        // What remains is far out, or would fill a hole and so break the order of insertion.
        allocateHashed(array, capacity);
        return false;
    }

    /** Makes room in a full hashed array: by closing its holes if that gains enough, else by doubling. */
    static void makeHashedRoom(PhpArray array) {
        if (array.used > array.count + array.count / 32) {
            compact(array);
        } else {
            allocateHashed(array, capacityFor(2L * array.capacity));
        }
    }

    private static void allocateHashed(PhpArray array, int capacity) {
        Allocator allocator = array.heap.allocator();
        int address = allocator.allocate(hashedBytes(capacity));
        long before = array.heap.heardSizeOf(array.dataAddress);
        allocator.freeIfAllocated(array.dataAddress);
        array.dataAddress = address;
        if (array.buckets == null && array.used == 0) {
            array.buckets = array.heap.shapes.empty(capacity);
        } else if (array.buckets == null) {
            array.buckets = new Buckets(capacity);
            for (int position = 0; position < array.used; position++) {
                array.buckets.hashes[position] = position;
            }
        } else {
            array.buckets = array.buckets.resized(capacity);
        }
        resizeSlots(array, capacity);
        if (array.used > 0) {
            compact(array);
        }
        array.heap.announceResized(array, before, address);
    }

    private static void resizeSlots(PhpArray array, int capacity) {
        array.capacity = capacity;
        if (array.values.length == 0) {
            array.values = new Value[capacity];
        } else if (array.values.length != capacity) {
            array.values = Arrays.copyOf(array.values, capacity);
            array.numbers = array.numbers == null ? null : Arrays.copyOf(array.numbers, capacity);
        }
    }

    /** Closes the holes of a hashed array and rebuilds its chains. */
    public static void compact(PhpArray array) {
        if (array.hasHoles()) {
            array.pointer = elementsBefore(array, array.pointer);
            for (ArrayCursor cursor : array.cursors()) {
                cursor.moveTo(elementsBefore(array, cursor.position()));
            }
        }
        Buckets buckets = array.ownBuckets();
        buckets.clearChains();
        int kept = 0;
        for (int position = 0; position < array.used; position++) {
            if (array.values[position] != null) {
                array.setRawAt(kept, array.values[position], array.bitsAt(position));
                buckets.insert(kept++, buckets.names[position], buckets.hashes[position]);
            }
        }
        Arrays.fill(array.values, kept, array.used, null);
        Arrays.fill(buckets.names, kept, array.used, null);
        array.used = kept;
    }

    static int elementsBefore(PhpArray array, int end) {
        int elements = 0;
        for (int position = 0; position < Math.min(end, array.used); position++) {
            if (array.values[position] != null) {
                elements++;
            }
        }
        return elements;
    }

    /** Fills a new array as a shallow copy: same layout and capacity, with each element counted once more. */
    static void copy(PhpArray source, PhpArray copy) {
        copy.nextIndex = source.nextIndex;
        if (source.count == 0) {
            return;
        }
        copy.dataAddress = copy.heap.allocator().allocate(askedBytes(source));
        copy.capacity = source.capacity;
        copy.used = source.used;
        copy.count = source.count;
        copy.pointer = source.pointer < source.used ? source.pointer : 0;
        copy.values = source.values.clone();
        copy.numbers = source.numbers == null ? null : source.numbers.clone();
        if (source.cursors != null) {
            for (ArrayCursor cursor : source.cursors) {
                cursor.addTwinIn(copy);
            }
        }
        if (source.buckets == null) {
            countCopiedElements(source, copy);
        } else {
            copyBuckets(source, copy);
        }
        copy.heap.announceResized(copy, 0, copy.dataAddress);
    }

    private static void countCopiedElements(PhpArray source, PhpArray copy) {
        Value[] elements = copy.values;
        int end = copy.used;
        for (int position = 0; position < end; position++) {
            Value element = elements[position];
            if (element instanceof Ref) {
                countCopiedElement(source, copy, position);
            } else if (element != null) {
                element.countUp();
            }
        }
    }

    private static void copyBuckets(PhpArray source, PhpArray copy) {
        source.buckets.shared = true;
        copy.buckets = source.buckets;
        for (int position = 0; position < copy.used; position++) {
            if (copy.values[position] instanceof Indirect link) {
                copy.setAt(position, link.get());
                if (copy.values[position] == null) {
                    copy.count--;
                    continue;
                }
            }
            countCopiedElement(source, copy, position);
            // A key may have no value: an arrow function keeps one for a variable that was undefined.
            if (copy.buckets.names[position] != null) {
                copy.buckets.names[position].countUp();
            }
        }
        if (copy.hasHoles()) {
            compact(copy);
        }
    }

    /** A reference that only the source holds ties no variables together, so the copy takes its value instead. */
    private static void countCopiedElement(PhpArray source, PhpArray copy, int position) {
        Value element = copy.values[position];
        if (element instanceof Ref ref && ref.refcount == 1 && ref.raw() != source) {
            element = ref.raw();
            copy.setRawAt(position, element, ref.bits());
        }
        if (element != null) {
            element.countUp();
        }
    }

    static long packedBytes(PhpArray array, int capacity) {
        return (long) capacity * array.heap.profile().packedSlotBytes() + HASH_SLOT_PAIR_BYTES;
    }

    public static long hashedBytes(int capacity) {
        return (long) capacity * (BUCKET_BYTES + HASH_SLOT_PAIR_BYTES);
    }
}
