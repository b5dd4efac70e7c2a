package zvalbook.heap;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Slots.ZvalRow;

/** The contents of a WeakMap: values under objects that are not counted, and whose end removes their entry. */
public final class WeakTable {
    private final Heap heap;
    private final PhpObject owner;
    private final IdentityHashMap<PhpObject, Entry> entries = new IdentityHashMap<>();

    /** Gives the entries their order and their bytes. Its keys are {@link WeakHolders#keyOf}; its values are unused. */
    private final PhpArray order;

    private boolean freed;

    /** One key and its value. */
    public final class Entry implements WeakHolders.Holder {
        private final PhpObject key;
        private final ZvalRow cell = new ZvalRow(1);

        /** Whether the collector has taken this entry's count off its value. */
        boolean subtracted;

        private Entry(PhpObject key) {
            this.key = key;
            cell.setAt(0, Tag.NULL);
        }

        public PhpObject key() {
            return key;
        }

        public Value value() {
            return cell.valueAt(0);
        }

        public Indirect place() {
            return cell.placeAt(0);
        }

        public PhpObject owner() {
            return owner;
        }

        @Override
        public Value targetFreed() {
            entries.remove(key);
            order.remove(PhpInt.of(WeakHolders.keyOf(key)));
            return value();
        }
    }

    public WeakTable(Heap heap, PhpObject owner) {
        this.heap = heap;
        this.owner = owner;
        this.order = heap.newEmbeddedArray(0);
    }

    public int count() {
        return order.count();
    }

    public @Nullable Entry find(PhpObject key) {
        return entries.get(key);
    }

    /** The entry of a key, which is added with the value null if it is missing. */
    public Entry findOrAdd(PhpObject key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = new Entry(key);
            ArrayStorage.reserve(order, 1, false);
            heap.weakHolders().add(key, entry);
            entries.put(key, entry);
            order.put(WeakHolders.keyOf(key), PhpInt.of(key.handle()));
        }
        return entry;
    }

    public void remove(Entry entry) {
        heap.weakHolders().remove(entry.key, entry);
        heap.release(entry.targetFreed());
    }

    /** A position that stays valid while entries come and go. Close it after use. */
    public ArrayCursor openCursor() {
        return new ArrayCursor(order, 0);
    }

    /** Moves the cursor to the first entry from its position on, and returns that entry; null at the end. */
    public @Nullable Entry seek(ArrayCursor cursor) {
        int position = order.firstFrom(cursor.position());
        if (position == PhpArray.NONE) {
            return null;
        }
        cursor.moveTo(position);
        return entryAt(position);
    }

    public List<Entry> entries() {
        List<Entry> list = new ArrayList<>(count());
        for (int position = order.firstFrom(0); position != PhpArray.NONE; position = order.firstFrom(position + 1)) {
            list.add(entryAt(position));
        }
        return list;
    }

    public void listEdges(Edges edges) {
        if (freed) {
            return;
        }
        edges.addTable(Edges.Kind.INTERNAL, null, order);
        for (Entry entry : entries()) {
            edges.addWeakTarget(entry.key);
            edges.addWeakEntry(entry);
        }
    }

    public void free() {
        if (freed) {
            return;
        }
        freed = true;
        List<Entry> all = entries();
        for (Entry entry : all) {
            heap.weakHolders().remove(entry.key, entry);
        }
        entries.clear();
        heap.releaseTemporary(order);
        for (Entry entry : all) {
            heap.release(entry.value());
        }
    }

    private Entry entryAt(int position) {
        return entries.get(heap.objects().get((int) order.bitsAt(position)));
    }
}
