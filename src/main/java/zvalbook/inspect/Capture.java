package zvalbook.inspect;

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
import zvalbook.vm.classes.PhpClass;

/** Copies values, and the blocks that they reach, into a {@link Graph}. */
final class Capture {
    private final Heap heap;
    private final Limits limits;
    private final @Nullable BlockNumbers numbers;
    private final IdentityHashMap<Block, Integer> ids = new IdentityHashMap<>();
    private final List<Found> queue = new ArrayList<>();
    private int entriesLeft;

    private record Found(Block block, int depth) {}

    Capture(Heap heap, Limits limits, @Nullable BlockNumbers numbers) {
        this.heap = heap;
        this.limits = limits;
        this.numbers = numbers;
        entriesLeft = limits.totalEntries();
    }

    /** Copies a zval; its block follows in {@link #finish}. */
    Zval add(@Nullable Value value) {
        return copy(value, 0);
    }

    Set<Block> blocks() {
        return ids.keySet();
    }

    Graph finish() {
        List<Node> nodes = new ArrayList<>();
        while (nodes.size() < queue.size()) {
            Found next = queue.get(nodes.size());
            nodes.add(describe(next.block(), next.depth()));
        }
        return new Graph(nodes);
    }

    /** The block behind a zval that this capture has copied. */
    Block blockOf(int node) {
        return queue.get(node - 1).block();
    }

    /** Copies one block with its entries, for a caller that chooses for itself which blocks to open. */
    Node open(int node) {
        return describe(blockOf(node), 0);
    }

    /** As {@link #finish()}, where only the given nodes have entries. */
    Graph finish(Map<Integer, Node> opened) {
        List<Node> nodes = new ArrayList<>();
        for (int id = 1; id <= queue.size(); id++) {
            nodes.add(opened.containsKey(id) ? opened.get(id) : describe(blockOf(id), limits.depth()));
        }
        return new Graph(nodes);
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

    private Node describe(Block block, int depth) {
        Node.Header header = new Node.Header(
                numbers != null && block.isCounted() ? numbers.assign(block) : 0,
                block.refcount(),
                Blocks.bytesAt(heap, block.address()),
                Blocks.dataBytes(heap, block),
                block instanceof Container container && container.isPossibleRoot());
        if (block instanceof PhpString string) {
            return new Node.OfString(header, string.length(), prefix(string, limits.textBytes()));
        }
        if (block instanceof Ref ref) {
            if (numbers != null && ref.get().isCounted()) {
                // One row shows both, so their numbers should be neighbours.
                numbers.assign((Block) ref.get());
            }
            return new Node.OfReference(header, copy(ref.get(), depth));
        }
        if (block instanceof PhpResource resource) {
            return new Node.OfResource(header, resource.id(), resource.typeName(), resource.isClosed());
        }
        Listing listing = new Listing(depth);
        return block instanceof PhpArray array
                ? describeArray(array, header, listing)
                : describeObject((PhpObject) block, header, listing);
    }

    private static Node describeArray(PhpArray array, Node.Header header, Listing listing) {
        listing.addAll(Entry.Kind.ELEMENT, array);
        Node.Layout stored = array.isPacked() ? Node.Layout.PACKED : Node.Layout.HASHED;
        Node.Layout layout = array.hasStorage() ? stored : Node.Layout.NO_STORAGE;
        return new Node.OfArray(header, layout, array.count(), array.capacity(), array.used(), listing.entries());
    }

    private Node describeObject(PhpObject object, Node.Header header, Listing listing) {
        PhpClass type = PhpClass.of(object);
        int slots = type.slotCount();
        int properties = 0;
        for (int slot = 0; slot < slots; slot++) {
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
        return new Node.OfObject(
                header,
                type.displayName(),
                object.handle(),
                enumCase,
                type.isReplaced(),
                properties,
                listing.entries(),
                listing.cut);
    }

    static String prefix(PhpString string, int maxBytes) {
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
