package zvalbook.inspect.whatif;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.EnoughEdges;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Closure;
import zvalbook.vm.runtime.objects.Generator;
import zvalbook.vm.runtime.objects.ObjectIterator;

/**
 * Releases and frees on paper: it keeps its own counts beside those of the heap, and adds up the bytes that the engine
 * would give back. Destructors are taken to change nothing.
 */
final class PaperHeap implements Edges {
    private static final int MAX_EDGES = 20_000_000;

    private final Heap heap;
    private final Runnable interruptCheck;
    private final int maxEdges;

    /** The counts that have been taken off each block that is not freed. */
    private final IdentityHashMap<Block, Integer> dropped = new IdentityHashMap<>();

    private final BlockSet freed = new BlockSet();
    private final Deque<Doomed> doomed = new ArrayDeque<>();
    private final Map<FunctionCode, Integer> droppedOfCode = new HashMap<>();
    private final Map<Ref, Integer> droppedTypes = new HashMap<>();
    private final Map<PhpObject, Integer> droppedPointers = new HashMap<>();
    private final Set<WeakTable.Entry> removedEntries = new HashSet<>();
    private final Set<PhpObject> destructed = new HashSet<>();
    private final Set<Container> suspected = new LinkedHashSet<>();
    private final Map<Sort, Tally> tallies = new LinkedHashMap<>();
    private final Set<String> destructors = new TreeSet<>();
    private @Nullable Doomed current;
    private boolean closingFrame;
    private int edges;
    private boolean cut;

    private record Sort(Type type, String className) {}

    private static final class Tally {
        int blocks;
        long bytes;
    }

    /** A block whose contents are still to be released. The bytes of a table go to the tally of its owner. */
    private record Doomed(Block block, Tally tally) {}

    /** For a view, which an interrupt ends. */
    PaperHeap(Vm vm) {
        this(vm.heap(), vm::pollInterrupt, MAX_EDGES);
    }

    /** The table passes a check that does nothing, since it is drawn in spite of an interrupt. */
    PaperHeap(Heap heap, Runnable interruptCheck, int maxEdges) {
        this.maxEdges = maxEdges;
        this.heap = heap;
        this.interruptCheck = interruptCheck;
    }

    int refcount(Block block) {
        interruptCheck.run();
        return block.refcount() - (dropped.isEmpty() ? 0 : dropped.getOrDefault(block, 0));
    }

    boolean isFreed(Block block) {
        interruptCheck.run();
        return freed.contains(block);
    }

    /** Whether a block has lost a count, and lives on. */
    boolean hasSurvivors() {
        return !dropped.isEmpty();
    }

    boolean isRemoved(WeakTable.Entry entry) {
        return removedEntries.contains(entry);
    }

    boolean awaitsDestructor(PhpObject object) {
        return object.awaitsDestructor() && !destructed.contains(object);
    }

    /** Whether an edge that a block lists is still there: a generator's destructor closes its frame. */
    boolean stillHolds(Block holder, Kind kind, @Nullable PhpString name) {
        return !isClosed(holder) || Generator.outlivesFrame(kind, name);
    }

    /** The arrays and objects that would have become possible roots. */
    List<Container> suspects() {
        return suspected.stream().filter(root -> !isFreed(root)).toList();
    }

    /** Takes one count off a block. */
    void release(Block block) {
        work(() -> drop(block, false));
    }

    /** Frees blocks whatever their counts, as the collector frees garbage. */
    void destroy(List<? extends Block> garbage) {
        work(() -> garbage.forEach(block -> doom(block, false)));
    }

    /** Runs the destructor of an object that stays for now. */
    void destruct(PhpObject object) {
        if (isFreed(object)) {
            return;
        }
        noteDestructor(object);
        if (object instanceof Generator) {
            dropped.merge(object, -1, Integer::sum);
            work(() -> {
                current = new Doomed(object, tallyOf(object));
                closingFrame = true;
                object.listEdges(this);
                closingFrame = false;
            });
            dropped.merge(object, 1, Integer::sum);
        }
        destructed.add(object);
    }

    /** What has been freed since the last call. */
    Freed takeFreed() {
        List<Freed.Share> shares = new ArrayList<>();
        tallies.forEach((sort, tally) -> {
            if (tally.bytes > 0) {
                shares.add(new Freed.Share(sort.type(), sort.className(), tally.blocks, tally.bytes));
            }
        });
        shares.sort(Comparator.comparingLong(Freed.Share::bytes).reversed());
        long bytes = shares.stream().mapToLong(Freed.Share::bytes).sum();
        Freed result = new Freed(new Amount(bytes, cut), shares, List.copyOf(destructors));
        tallies.clear();
        destructors.clear();
        return result;
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (!target.isCounted() || !isReleasedNow(kind, name)) {
            return;
        }
        if (kind == Kind.PROPERTY && target instanceof Ref ref && ref.isTyped()) {
            dropType(ref, (int) index);
        }
        drop((Block) target, false);
        if (target.deref() instanceof Container survivor && survivor.isCollectable() && !isFreed((Block) target)) {
            suspected.add(survivor);
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (!table.isCounted() || !isReleasedNow(kind, name)) {
            return;
        }
        if (kind == Kind.SYMBOL_TABLE) {
            // The engine keeps the emptied table for the next function that needs one.
            freed.add(table);
            doomed.add(new Doomed(table, new Tally()));
        } else {
            drop(table, true);
        }
    }

    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        if (removedEntries.add(entry)) {
            Edges.super.addWeakEntry(entry);
        }
    }

    @Override
    public void addWeakTarget(PhpObject target) {
        if (droppedPointers.merge(target, 1, Integer::sum)
                == heap.weakHolders().of(target).size()) {
            dropPointerTable(target);
        }
    }

    @Override
    public void addAllocation(int address) {
        boolean goneEarlier = current.block() instanceof Ref ref ? hasLostAllTypes(ref) : isClosed(current.block());
        if (!goneEarlier) {
            count(address);
        }
    }

    private boolean isReleasedNow(Kind kind, @Nullable PhpString name) {
        return closingFrame ? !Generator.outlivesFrame(kind, name) : stillHolds(current.block(), kind, name);
    }

    private boolean isClosed(Block block) {
        return block instanceof Generator && destructed.contains(block);
    }

    private void work(Runnable start) {
        try {
            start.run();
            while (!doomed.isEmpty()) {
                current = doomed.poll();
                free(current.block());
            }
        } catch (EnoughEdges enough) {
            cut = true;
            doomed.clear();
        }
    }

    private void drop(Block block, boolean isTable) {
        if (++edges > maxEdges) {
            throw new EnoughEdges();
        }
        if (isFreed(block)) {
            return;
        }
        if (refcount(block) == 1) {
            doom(block, isTable);
        } else {
            dropped.merge(block, 1, Integer::sum);
        }
    }

    private void doom(Block block, boolean isTable) {
        if (freed.add(block)) {
            if (!dropped.isEmpty()) {
                dropped.remove(block);
            }
            Tally tally = isTable ? current.tally() : tallyOf(block);
            tally.blocks += !isTable && Allocator.isOnHeap(block.address()) ? 1 : 0;
            doomed.add(new Doomed(block, tally));
        }
    }

    private void free(Block block) {
        count(block.address());
        block.listEdges(this);
        if (block instanceof PhpObject object) {
            noteDestructor(object);
            heap.weakHolders().entriesKeyedBy(object).forEach(this::addWeakEntry);
            dropPointerTable(object);
        }
        if (block instanceof Closure closure) {
            dropCode(closure.function().code());
        }
    }

    /** The literals of a closure's code go with the last closure that was made from it. */
    private void dropCode(FunctionCode code) {
        add(Kind.INTERNAL, null, 0, code.header().name());
        if (droppedOfCode.merge(code, 1, Integer::sum) == code.holders()) {
            code.listValues(this, code.header().name());
            for (FunctionCode nested : code.nested()) {
                if (nested.header().kind() != FunctionCode.Kind.INITIALIZER) {
                    dropCode(nested);
                }
            }
        }
    }

    private void dropPointerTable(PhpObject target) {
        PhpArray table = heap.weakHolders().tableOf(target);
        if (table != null) {
            doom(table, true);
        }
    }

    /** A reference lists the typed properties that hold it, and that list goes with the last of them. */
    private void dropType(Ref ref, int slot) {
        if (PhpClass.of((PhpObject) current.block()).typeOfSlot(slot) != null && !isFreed(ref)) {
            droppedTypes.merge(ref, 1, Integer::sum);
            if (hasLostAllTypes(ref)) {
                count(ref.typeListAddress());
            }
        }
    }

    private boolean hasLostAllTypes(Ref ref) {
        return ref.isTyped()
                && droppedTypes.getOrDefault(ref, 0) == ref.typeSources().size();
    }

    private void noteDestructor(PhpObject object) {
        boolean runsCode =
                object instanceof Generator generator ? generator.mayRunFinally() : !(object instanceof ObjectIterator);
        if (awaitsDestructor(object) && runsCode) {
            destructors.add(object.layout().displayName());
        }
    }

    private void count(int address) {
        current.tally().bytes += heap.allocator().usedBy(address);
    }

    private Tally tallyOf(Block block) {
        String className = block instanceof PhpObject object ? object.layout().displayName() : "";
        return tallies.computeIfAbsent(new Sort(block.type(), className), sort -> new Tally());
    }
}
