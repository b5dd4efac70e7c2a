package zvalbook.inspect.diagram;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.Zval;

/** A static's value, and as much of what that leads to as a diagram could show. */
final class StaticState {
    private final @Nullable Value value;
    private final List<BlockCopy> copies;
    private final IdentityHashMap<Block, List<Element>> elements = new IdentityHashMap<>();

    /** An entry in a form that two captures can compare. */
    private record Element(
            long index,
            @Nullable String name,
            Type type,
            long bits,
            @Nullable Block target) {
        static Element of(Entry entry, BoxChoice boxes) {
            Zval zval = entry.zval();
            Block target = zval.hasNode() ? boxes.blockOf(zval.node()) : null;
            return new Element(entry.index(), entry.name(), zval.type(), zval.bits(), target);
        }
    }

    StaticState(@Nullable Value slot, BoxChoice boxes) {
        value = slot == null ? null : slot.deref();
        boxes.enqueue(boxes.add(value));
        boxes.openQueued();
        copies = boxes.graph().nodes();
        for (int node = 1; node <= copies.size(); node++) {
            if (boxes.opened(node) != null) {
                List<Entry> entries = boxes.opened(node).entries();
                elements.put(
                        boxes.blockOf(node),
                        entries.stream().map(entry -> Element.of(entry, boxes)).toList());
            }
        }
    }

    boolean hasValueOf(StaticState other) {
        return Objects.equals(value, other.value);
    }

    boolean looksLike(StaticState other) {
        return hasValueOf(other) && copies.equals(other.copies);
    }

    /** Whether an entry of a later diagram is in a block that this reached, and was not there then. */
    boolean lacks(Block holder, Entry entry, BoxChoice later) {
        return elements.containsKey(holder) && !elements.get(holder).contains(Element.of(entry, later));
    }
}
