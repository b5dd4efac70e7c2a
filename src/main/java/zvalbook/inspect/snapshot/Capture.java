package zvalbook.inspect.snapshot;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.LazyObject;

/** Copies values, and the blocks that they reach, into a {@link SnapshotGraph}. */
public final class Capture {
    private final Heap heap;
    private final Limits limits;
    private final @Nullable BlockNumbers numbers;
    private final IdentityHashMap<Block, Integer> ids = new IdentityHashMap<>();
    private final List<Found> queue = new ArrayList<>();
    private int entriesLeft;

    private record Found(Block block, int depth) {}

    public Capture(Heap heap, Limits limits, @Nullable BlockNumbers numbers) {
        this.heap = heap;
        this.limits = limits;
        this.numbers = numbers;
        entriesLeft = limits.totalEntries();
    }

    /** Copies a zval; its block follows in {@link #finish}. */
    public Zval add(@Nullable Value value) {
        return copy(value, 0);
    }

    public Set<Block> blocks() {
        return ids.keySet();
    }

    public SnapshotGraph finish() {
        List<BlockCopy> nodes = new ArrayList<>();
        while (nodes.size() < queue.size()) {
            Found next = queue.get(nodes.size());
            nodes.add(describe(next.block(), next.depth()));
        }
        return new SnapshotGraph(nodes);
    }

    /** The block behind a zval that this capture has copied. */
    public Block blockOf(int node) {
        return queue.get(node - 1).block();
    }

    /** Copies one block with its entries, for a caller that chooses for itself which blocks to open. */
    public BlockCopy open(int node) {
        return describe(blockOf(node), 0);
    }

    /** As {@link #finish()}, where only the given nodes have entries. */
    public SnapshotGraph finish(Map<Integer, BlockCopy> opened) {
        List<BlockCopy> nodes = new ArrayList<>();
        for (int id = 1; id <= queue.size(); id++) {
            nodes.add(opened.containsKey(id) ? opened.get(id) : describe(blockOf(id), limits.depth()));
        }
        return new SnapshotGraph(nodes);
    }

    private Zval copy(@Nullable Value value, int depth) {
        if (value instanceof Block block) {
            Integer id = ids.get(block);
            if (id == null) {
                queue.add(new Found(block, depth));
                id = queue.size();
                ids.put(block, id);
            }
            return new Zval(block.type(), 0, id);
        }
        if (value instanceof PhpInt number) {
            return new Zval(Type.LONG, number.value(), 0);
        }
        if (value instanceof PhpFloat number) {
            return new Zval(Type.DOUBLE, Double.doubleToRawLongBits(number.value()), 0);
        }
        return value == null ? Zval.UNDEF : new Zval(value.type(), 0, 0);
    }

    private BlockCopy describe(Block block, int depth) {
        BlockCopy.Header header = new BlockCopy.Header(
                numbers != null && block.isCounted() ? numbers.assign(block) : 0,
                block.refcount(),
                Blocks.bytesAt(heap, block.address()),
                Blocks.dataBytes(heap, block),
                block instanceof Container container && container.isPossibleRoot());
        if (block instanceof PhpString string) {
            return new BlockCopy.OfString(header, string.length(), prefix(string, limits.textBytes()));
        }
        if (block instanceof Ref ref) {
            if (numbers != null && ref.get().isCounted()) {
                // One row shows both, so their numbers should be neighbours.
                numbers.assign((Block) ref.get());
            }
            return new BlockCopy.OfReference(header, copy(ref.get(), depth));
        }
        if (block instanceof PhpResource resource) {
            return new BlockCopy.OfResource(header, resource.id(), resource.typeName(), resource.isClosed());
        }
        Listing listing = new Listing(depth);
        return block instanceof PhpArray array
                ? describeArray(array, header, listing)
                : describeObject((PhpObject) block, header, listing);
    }

    private static BlockCopy describeArray(PhpArray array, BlockCopy.Header header, Listing listing) {
        listing.addAll(Entry.Kind.ELEMENT, array);
        BlockCopy.Layout stored = array.isPacked() ? BlockCopy.Layout.PACKED : BlockCopy.Layout.HASHED;
        BlockCopy.Layout layout = array.hasStorage() ? stored : BlockCopy.Layout.NO_STORAGE;
        return new BlockCopy.OfArray(header, layout, array.count(), array.capacity(), array.used(), listing.entries());
    }

    private BlockCopy describeObject(PhpObject object, BlockCopy.Header header, Listing listing) {
        PhpClass type = PhpClass.of(object);
        int slots = type.slotCount();
        int properties = 0;
        // Where the instance of a proxy is listed, its own empty slots would only hide it.
        boolean forwards = limits.state() && LazyObject.behind(object) != object;
        for (int slot = 0; slot < slots && !forwards; slot++) {
            Value value = object.valueAt(slot);
            properties += value == null ? 0 : 1;
            DeclaredType declared = value == null ? type.typeOfSlot(slot) : null;
            listing.add(Entry.Kind.PROPERTY, type.slotName(slot), 0, value, declared == null ? null : declared.text());
        }
        PhpArray table = object.propertyTable();
        if (table != null) {
            properties += Math.max(0, table.count() - slots);
            listing.addAll(Entry.Kind.PROPERTY, table);
        }
        if (limits.state()) {
            new HiddenState(listing::addState).list(object);
        }
        String enumCase = type.isEnum() ? String.valueOf(object.valueAt(0)) : null;
        return new BlockCopy.OfObject(
                header,
                type.displayName(),
                object.handle(),
                LazyObject.prefixOf(object),
                enumCase,
                object instanceof PhpObject.Summarized valued ? valued.summary() : null,
                type.isReplaced(),
                properties,
                listing.entries(),
                listing.cut);
    }

    public static String prefix(PhpString string, int maxBytes) {
        return new String(string.bytes(), 0, Math.min(string.length(), maxBytes), StandardCharsets.ISO_8859_1);
    }

    /** The entries of one container, for as long as the limits leave room. */
    private final class Listing {
        private final List<Entry> entries = new ArrayList<>();
        private final int depth;
        private boolean cut;

        Listing(int depth) {
            this.depth = depth;
        }

        /** A property table's links lead to declared properties, which are listed on their own. */
        void addAll(Entry.Kind kind, PhpArray table) {
            for (int at = table.firstFrom(0); at != PhpArray.NONE && !cut; at = table.firstFrom(at + 1)) {
                if (!(table.rawAt(at) instanceof Indirect)) {
                    add(kind, table.nameAt(at), table.indexAt(at), table.valueAt(at), null);
                }
            }
        }

        void add(Entry.Kind kind, @Nullable PhpString name, long index, @Nullable Value value, @Nullable String type) {
            if (takeRoom()) {
                String key = name == null ? null : prefix(name, limits.keyBytes());
                entries.add(new Entry(kind, key, name == null ? index : 0, copy(value, depth + 1), type));
            }
        }

        boolean addState(String label, Value value) {
            return takeRoom() && entries.add(new Entry(Entry.Kind.STATE, label, 0, copy(value, depth + 1), null));
        }

        List<Entry> entries() {
            return List.copyOf(entries);
        }

        private boolean takeRoom() {
            cut = depth >= limits.depth() || entries.size() >= limits.entries() || entriesLeft == 0;
            entriesLeft -= cut ? 0 : 1;
            return !cut;
        }
    }
}
