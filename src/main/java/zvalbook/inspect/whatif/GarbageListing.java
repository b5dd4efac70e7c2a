package zvalbook.inspect.whatif;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.vm.Vm;

/**
 * Lists garbage as the collector does, which decides what gc_collect_cycles() returns: arrays and objects count, but
 * not an array that is first met as some object's table.
 */
final class GarbageListing implements Edges {
    private final Vm vm;
    private final PaperHeap paper;
    private final GarbageSearch search;
    private final BlockSet met = new BlockSet();
    private final Set<Container> condemned = new LinkedHashSet<>();
    private final Deque<Block> stack = new ArrayDeque<>();
    private @Nullable Block holder;
    private @Nullable Block firstChild;
    private boolean sparing;
    private int count;

    /** Gathers from the slots of a root buffer. The rest is garbage to which only a WeakMap leads. */
    GarbageListing(
            Vm vm, PaperHeap paper, GarbageSearch search, List<@Nullable Container> slots, List<Container> rest) {
        this.vm = vm;
        this.paper = paper;
        this.search = search;
        List<@Nullable Container> roots = compacted(slots);
        roots.replaceAll(root -> search.isGarbage(root) ? root : null);
        List<Container> starts = compacted(roots);
        condemned.addAll(starts);
        starts.addAll(rest);
        for (Container start : starts) {
            if (met.add(start)) {
                walk(start);
            }
        }
    }

    /** What the collector is about to free, or to run the destructors of. */
    List<Container> condemned() {
        return List.copyOf(condemned);
    }

    boolean isCondemned(Container block) {
        return condemned.contains(block);
    }

    int count() {
        return count;
    }

    /** Takes these objects out of the garbage, with all that their destructors could reach. */
    void spare(List<PhpObject> objects) {
        sparing = true;
        objects.forEach(condemned::remove);
        count -= objects.size();
        objects.forEach(this::walk);
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        boolean traced = target instanceof Container || target instanceof Ref;
        if (traced && paper.stillHolds(holder, kind, name) && enter((Block) target)) {
            // The engine takes the first child at once, and the others last to first.
            if (firstChild == null) {
                firstChild = (Block) target;
            } else {
                stack.push((Block) target);
            }
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (paper.stillHolds(holder, kind, name) && (sparing || enter(table))) {
            Block owner = holder;
            holder = table;
            table.listEdges(this);
            holder = owner;
        }
    }

    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        if (!paper.isRemoved(entry)) {
            Edges.super.addWeakEntry(entry);
        }
    }

    private boolean enter(Block block) {
        if (!sparing) {
            return search.isGarbage(block) && met.add(block);
        }
        boolean spared = block instanceof Container container && condemned.remove(container);
        count -= spared ? 1 : 0;
        return spared || block instanceof Ref;
    }

    private void walk(Block start) {
        for (holder = start; holder != null; holder = firstChild != null ? firstChild : stack.poll()) {
            vm.pollInterrupt();
            firstChild = null;
            if (!sparing && holder instanceof Container garbage) {
                condemned.add(garbage);
                count++;
            }
            if (holder instanceof PhpObject key) {
                vm.heap().weakHolders().entriesKeyedBy(key).forEach(this::addWeakEntry);
            }
            if (!(holder instanceof OpaqueToCollector)) {
                holder.listEdges(this);
            }
        }
    }

    /** The buffer fills its gaps from the front with roots from the back. */
    private static List<Container> compacted(List<@Nullable Container> slots) {
        List<Container> roots = new ArrayList<>(slots);
        for (int gap = 0; gap < roots.size(); gap++) {
            while (gap < roots.size() && roots.get(gap) == null) {
                Container last = roots.remove(roots.size() - 1);
                if (gap < roots.size()) {
                    roots.set(gap, last);
                }
            }
        }
        return roots;
    }
}
