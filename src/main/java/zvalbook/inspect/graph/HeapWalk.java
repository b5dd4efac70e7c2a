package zvalbook.inspect.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.EnoughEdges;
import zvalbook.vm.Vm;

/**
 * Walks the whole heap breadth first, so that the first link to each block ends a shortest way to it. Compiled code
 * comes after all other roots, since a variable is the better name for what both hold, and garbage comes last.
 */
public final class HeapWalk implements Edges {
    private static final int MAX_BLOCKS = 3_000_000;
    private static final int MAX_EDGES = 20_000_000;

    /** Is told of all that a survey meets. */
    public interface Observer {
        /** Every count, once. Returns whether the survey should go on to its target. */
        default boolean held(Link link) {
            return true;
        }

        /** The first link to each block. */
        default void reached(Link link) {}

        /** A WeakReference or a WeakMap, which points at an object without a count. */
        default void pointedAt(PhpObject target, Link pointer) {}

        /** Whether the rest of the heap can tell it nothing more. */
        default boolean isSatisfied() {
            return false;
        }

        /** Memory of the block at the end of a link, or of the VM itself. The purpose may be empty. */
        default void allocated(int address, @Nullable Link owner, String purpose) {}
    }

    private final Vm vm;
    private final Observer observer;
    private final BlockSet seen = new BlockSet();
    private final BlockSet wanted = new BlockSet();

    /** Of the wanted blocks, and of those that may be the keys of WeakMaps. */
    private final IdentityHashMap<Block, Link> firstLinks = new IdentityHashMap<>();

    private final Deque<Link> unlisted = new ArrayDeque<>();
    private final List<Link> ofCode = new ArrayList<>();

    /** The values of WeakMaps whose keys have not been reached yet, by those keys. */
    private final Map<PhpObject, List<Link>> awaitingKey = new HashMap<>();

    private @Nullable Link current;
    private int blocks;
    private int edges;
    private boolean cut;

    /** Prepares a walk, after which {@link #linkTo} knows the wanted blocks. */
    public HeapWalk(Vm vm, Observer observer, List<? extends Block> wantedBlocks) {
        this.vm = vm;
        this.observer = observer;
        wantedBlocks.forEach(wanted::add);
    }

    /** Walks all that is alive. */
    public void walkRoots() {
        walk(() -> {
            vm.listRoots(this);
            vm.heap().listOwnEdges(this);
        });
        walk(() -> ofCode.forEach(this::offer));
    }

    /** Goes on along a link at which the observer had stopped it. */
    public void resume(Link link) {
        walk(() -> reach(link));
    }

    /** Walks what is left: every cycle has an object or a possible root in it, or above it. */
    public void walkGarbage() {
        vm.heap().collector().roots(MAX_BLOCKS).forEach(this::enterGarbage);
        ObjectStore objects = vm.heap().objects();
        for (int handle = 1; handle < objects.top() && !cut && !observer.isSatisfied(); handle++) {
            if (objects.get(handle) != null) {
                enterGarbage(objects.get(handle));
            }
        }
    }

    /** The end of a shortest way to a wanted block, or null if the survey has not come to it. */
    @Nullable
    Link linkTo(Block block) {
        return firstLinks.get(block);
    }

    /** The blocks that it has come to. */
    public BlockSet seen() {
        return seen;
    }

    /** Whether the heap had more than a survey takes on. */
    public boolean isCut() {
        return cut;
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (target.isCounted()) {
            meet(new Link(current, kind, name, index, (Block) target, false));
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (table.isCounted()) {
            meet(new Link(current, kind, name, 0, table, true));
        }
    }

    /** A WeakMap's value is alive only if its key is, too. */
    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        if (seen.contains(entry.key())) {
            Edges.super.addWeakEntry(entry);
        } else if (entry.value() instanceof Block value && value.isCounted()) {
            Link link = new Link(current, Kind.WEAK_MAP_VALUE, null, entry.key().handle(), value, false);
            awaitingKey.computeIfAbsent(entry.key(), key -> new ArrayList<>()).add(link);
        }
    }

    @Override
    public void addWeakTarget(PhpObject target) {
        observer.pointedAt(target, current);
    }

    @Override
    public void addAllocation(int address) {
        addAllocation(address, "");
    }

    @Override
    public void addAllocation(int address, String purpose) {
        if (Allocator.isOnHeap(address)) {
            observer.allocated(address, current, purpose);
        }
    }

    private void enterGarbage(Block block) {
        if (!seen.contains(block)) {
            resume(Link.intoGarbage(block));
        }
    }

    private void walk(Runnable start) {
        if (cut || observer.isSatisfied()) {
            return;
        }
        try {
            start.run();
            while (!unlisted.isEmpty() && !observer.isSatisfied()) {
                list(unlisted.poll());
            }
        } catch (EnoughEdges enough) {
            cut = true;
        }
    }

    private void meet(Link link) {
        if (current == null && (link.kind == Kind.LITERAL || link.kind == Kind.DEFAULT)) {
            ofCode.add(link);
        } else {
            offer(link);
        }
    }

    private void offer(Link link) {
        vm.pollInterrupt();
        if (++edges > MAX_EDGES || blocks >= MAX_BLOCKS) {
            throw new EnoughEdges();
        }
        if (observer.held(link)) {
            reach(link);
        }
    }

    private void reach(Link link) {
        if (!seen.add(link.target)) {
            return;
        }
        blocks++;
        if (wanted.contains(link.target)
                || (link.target instanceof PhpObject object
                        && !vm.heap().weakHolders().of(object).isEmpty())) {
            firstLinks.put(link.target, link);
        }
        observer.reached(link);
        // Neither a table nor a reference makes a path any longer.
        if (link.isTable || link.target instanceof Ref) {
            list(link);
        } else {
            unlisted.add(link);
        }
    }

    private void list(Link link) {
        Link outer = current;
        current = link;
        addAllocation(link.target.address());
        link.target.listEdges(this);
        current = outer;
        if (link.target instanceof PhpObject key && !awaitingKey.isEmpty() && awaitingKey.containsKey(key)) {
            awaitingKey.remove(key).forEach(this::offer);
        }
    }
}
