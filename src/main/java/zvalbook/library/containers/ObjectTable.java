package zvalbook.library.containers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.operators.Comparison;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.ownership.StatePart;

/** The contents of an SplObjectStorage: a hash table whose buckets each point at a block with an object and its info. */
final class ObjectTable implements StatePart {
    private static final PhpString OBJECT = PhpString.permanent("object");
    private static final PhpString INFO = PhpString.permanent("info");
    private static final int ENTRY_BYTES = 24;

    /** An object and its info, both counted. */
    static final class Entry {
        private final int address;
        private final PhpObject object;
        private Value info;

        private Entry(int address, PhpObject object, Value info) {
            this.address = address;
            this.object = object;
            this.info = info;
        }

        PhpObject object() {
            return object;
        }

        Value info() {
            return info;
        }
    }

    private final Heap heap;
    private final Map<Integer, Entry> byAddress = new HashMap<>();

    /** Gives the entries their keys, order and bytes. Its values are their addresses. */
    private PhpArray order;

    ObjectTable(Heap heap) {
        this.heap = heap;
        order = heap.newEmbeddedArray(0);
    }

    int count() {
        return order.count();
    }

    /** The first position from one on that has an entry, or the position that the next entry will get. */
    int settle(int position) {
        int found = order.firstFrom(position);
        return found == PhpArray.NONE ? Math.max(position, order.used()) : found;
    }

    /** The first entry from a position on. */
    @Nullable
    Entry from(int position) {
        int found = order.firstFrom(position);
        return found == PhpArray.NONE ? null : byAddress.get((int) order.bitsAt(found));
    }

    /** A key is an object's handle, or what getHash() has made of it. */
    @Nullable
    Entry find(Value key) {
        int position = order.find(key);
        return position == PhpArray.NONE ? null : from(position);
    }

    /** All three are borrowed. Under a key that is taken, only the info changes. */
    Entry put(Value key, PhpObject object, Value info) {
        Entry known = find(key);
        if (known != null) {
            setInfo(known, info);
            return known;
        }
        // PHP grows the table before it allocates the spl_SplObjectStorageElement, which shows in the peak.
        int position = order.findOrAdd(key);
        int address;
        try {
            address = heap.allocator().allocate(ENTRY_BYTES);
        } catch (MemoryExhausted refused) {
            order.removeAt(position);
            throw refused;
        }
        order.setAt(position, PhpInt.of(address));
        Entry entry = new Entry(address, object.retain(), info.retain());
        byAddress.put(address, entry);
        return entry;
    }

    void setInfoIfPresent(Entry entry, Value borrowed) {
        if (byAddress.get(entry.address) == entry) {
            setInfo(entry, borrowed);
        }
    }

    void setInfo(Entry entry, Value borrowed) {
        Value old = entry.info;
        entry.info = borrowed.retain();
        heap.release(old);
    }

    boolean remove(Value key) {
        Entry entry = find(key);
        if (entry != null) {
            order.remove(key);
            byAddress.remove(entry.address);
            release(entry);
        }
        return entry != null;
    }

    /** Shows each entry to a visitor, which may run code that adds and removes entries. */
    void forEach(Consumer<Entry> visitor) {
        for (int at = settle(0); at < order.used(); at = settle(at + 1)) {
            visitor.accept(from(at));
        }
    }

    int compareTo(Host host, ObjectTable other) {
        int result = Integer.compare(count(), other.count());
        for (int at = settle(0); result == 0 && at < order.used(); at = settle(at + 1)) {
            host.pollInterrupt();
            Entry twin = other.find(order.keyAt(at));
            result = twin == null
                    ? Comparison.UNCOMPARABLE
                    : Comparison.compare(host, from(at).info.deref(), twin.info.deref());
        }
        return result;
    }

    private void release(Entry entry) {
        heap.release(entry.object);
        heap.release(entry.info);
        heap.allocator().free(entry.address);
    }

    @Override
    public void free() {
        List<Entry> entries = new ArrayList<>();
        forEach(entries::add);
        byAddress.clear();
        PhpArray old = order;
        order = PhpArray.EMPTY;
        entries.forEach(this::release);
        heap.releaseTemporary(old);
    }

    @Override
    public void listEdges(Edges edges) {
        if (order != PhpArray.EMPTY) {
            edges.addTable(Edges.Kind.INTERNAL, null, order);
        }
        int index = 0;
        for (int at = settle(0); at < order.used(); at = settle(at + 1), index++) {
            Entry entry = from(at);
            edges.addAllocation(entry.address);
            edges.add(Edges.Kind.STORED, OBJECT, index, entry.object);
            edges.add(Edges.Kind.STORED, INFO, index, entry.info);
        }
    }
}
