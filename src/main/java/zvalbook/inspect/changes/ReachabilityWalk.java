package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.IntStack;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.StepBudget;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.objects.Closure;

/** Walks all that one block leads to, breadth first, and makes a {@link ReachableSet} of it. */
final class ReachabilityWalk implements Edges {
    private static final int BLOCK_STEPS = 8;
    private static final int BYTES_PER_STEP = 32;
    private static final long LINK_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Heap heap;
    private final Block start;
    private final Value value;
    private final StepBudget budget;
    private final Fingerprint fingerprint;
    private final BlockSet seen = new BlockSet();
    private final List<Block> blocks = new ArrayList<>();
    private final List<PhpObject> weakTargets = new ArrayList<>();
    private final Set<FunctionCode> closureCode = new LinkedHashSet<>();
    private final BlockDigests digests = new BlockDigests();
    private long totalBytes;
    private long listedBytes;
    private int listed;
    private long textSteps;

    /** A hash of the blocks that the one being listed leads to. */
    private long links;

    /** Whether it only looks again at single blocks of an earlier walk, and follows no edge. */
    private boolean isRecheck;

    /** The value's own property table, while that only links to its slots. To get one changes no contents. */
    private @Nullable PhpArray bareTable;

    /** Whether there is a block that is changed in place even while it is shared: anything but a string or an array. */
    private boolean hasSharedMutables;

    /** Whether code can change something without holding a count of it. */
    private boolean changesWithoutCount;

    private boolean passesWeakEntry;

    /** The counts on containers that come from elsewhere, apart from the one that leads to the first block. */
    private long outsideCounts;

    private ReachabilityWalk(Vm vm, Block start, long budget, Fingerprint.Checksums checksums) {
        heap = vm.heap();
        this.start = start;
        this.budget = new StepBudget(vm, budget);
        value = start.deref();
        fingerprint = new Fingerprint(checksums);
    }

    static ReachableSet from(Vm vm, Block start, long budget, Fingerprint.Checksums checksums) {
        return new ReachabilityWalk(vm, start, budget, checksums).walk();
    }

    /**
     * What a new walk would find, from only the strings and the arrays that were written. Null if that is not enough,
     * because they have other sizes or lead to other blocks. The earlier set must be {@link ReachableSet#isPlainData}.
     *
     * <p>An array that was not written still holds its elements, so nothing below it can have been written or freed.
     */
    static @Nullable ReachableSet recheck(Vm vm, ReachableSet earlier, Fingerprint.Checksums checksums) {
        List<Block> blocks = earlier.blocks();
        ReachabilityWalk walk =
                new ReachabilityWalk(vm, blocks.get(0), earlier.effort().budget(), checksums);
        walk.isRecheck = true;
        BlockDigests digests = earlier.digests();
        IntStack suspects = new IntStack();
        if (isSuspect(blocks.get(0))) {
            suspects.push(0);
        }
        while (!suspects.isEmpty()) {
            int place = suspects.pop();
            Block block = blocks.get(place);
            if (Blocks.isFreed(block) || !walk.renew(block, place, digests)) {
                return null;
            }
            for (int child = digests.firstChildOf(place), end = digests.firstChildOf(place + 1); child < end; child++) {
                if (isSuspect(blocks.get(child))) {
                    suspects.push(child);
                }
            }
        }
        return earlier.rehashed();
    }

    private static boolean isSuspect(Block block) {
        return !(block instanceof PhpArray array) || array.mayHaveChanged() || Blocks.isFreed(array);
    }

    private boolean renew(Block block, int place, BlockDigests earlier) {
        long size = list(block);
        addContents(block, size);
        return !budget.isCut() && earlier.renew(place, size, links, fingerprint.endBlock(place));
    }

    /** The walk starts behind a reference, since putting a value there does not change the value. */
    private ReachableSet walk() {
        if (value.isCounted()) {
            follow((Block) value);
        }
        if (value instanceof PhpObject object && isBare(object.propertyTable())) {
            bareTable = object.propertyTable();
        }
        listAll();
        ReachableSet.Contents contents =
                new ReachableSet.Contents(blocks.size(), List.copyOf(weakTargets), digests.hash());
        addWrappers();
        boolean isolated = !changesWithoutCount && (!hasSharedMutables || outsideCounts == 0);
        long own = Blocks.ownBytes(heap, start)
                + (value != start && value instanceof Block inner ? Blocks.ownBytes(heap, inner) : 0);
        Amount beyondOwn = new Amount(Math.max(0, totalBytes - own), budget.isCut());
        addClosureCode();
        return new ReachableSet(
                new ReachableSet.Members(blocks, digests, seen, passesWeakEntry, !hasSharedMutables),
                contents,
                beyondOwn,
                new ReachableSet.Effort(budget.spent(), budget.limit(), budget.isCut(), budget.wasInterrupted()),
                isolated);
    }

    private void listAll() {
        while (listed < blocks.size()) {
            Block block = blocks.get(listed);
            long size = list(block);
            noteSharing(block);
            if (!budget.isCut()) {
                addContents(block, size);
            }
            record(block, size);
        }
    }

    /** Follows a block's edges, or as many as the steps allow, and returns the bytes of the block's allocations. */
    private long list(Block block) {
        listedBytes = Blocks.bytesAt(heap, block.address());
        links = 0;
        if (block instanceof PhpArray array) {
            addAllocation(array.dataAddress());
            budget.run(() -> listArray(array));
        } else {
            budget.run(() -> {
                budget.spend(0);
                block.listEdges(this);
            });
        }
        return listedBytes;
    }

    /** An array's own listing leaves out what is not counted, which must be hashed and paid for too. */
    private void listArray(PhpArray array) {
        for (int position = 0; position < array.used(); position++) {
            budget.spend(1);
            addElement(array, position);
            if (array.rawAt(position) != null) {
                followIfCounted(array.rawAt(position));
                followIfCounted(array.nameAt(position));
            }
        }
    }

    private void followIfCounted(@Nullable Value target) {
        if (target != null && target.isCounted()) {
            budget.spend(StepBudget.EDGE_STEPS);
            follow((Block) target);
        }
    }

    /** The reference in front of the value, and its bare table, which have bytes but are not compared. */
    private void addWrappers() {
        if (start instanceof Ref ref) {
            // The count that was taken for the symbol's is this reference's, if the walk has not come back to it.
            boolean isNew = addUnlisted(ref, Blocks.ownBytes(heap, ref) + Blocks.bytesAt(heap, ref.typeListAddress()));
            outsideCounts -= isNew ? 1 : 0;
        }
        if (bareTable != null) {
            addUnlisted(bareTable, Blocks.ownBytes(heap, bareTable));
            outsideCounts--;
        }
    }

    private boolean addUnlisted(Block block, long size) {
        boolean isNew = seen.add(block);
        if (isNew) {
            blocks.add(block);
            noteSharing(block);
            record(block, size);
        }
        return isNew;
    }

    /** No zval leads to the literals of a closure's code, but they are freed with the last closure made from it. */
    private void addClosureCode() {
        for (FunctionCode code : List.copyOf(closureCode)) {
            budget.run(() -> listCode(code));
        }
        listAll();
    }

    private void listCode(FunctionCode code) {
        code.listValues(this, code.header().name());
        code.nested().forEach(this::listCode);
    }

    private void record(Block block, long size) {
        totalBytes += size;
        // The name of a function is part of compiled code, so the heap gets nothing back for it.
        boolean isName = listed > 0 && block instanceof PhpString && !Allocator.isOnHeap(block.address());
        digests.add(isName ? 0 : size, links, fingerprint.endBlock(listed++), blocks.size());
    }

    private void follow(Block target) {
        outsideCounts -= target instanceof PhpString ? 0 : 1;
        links = links * LINK_MULTIPLIER + target.address();
        if (!isRecheck && seen.add(target)) {
            blocks.add(target);
            budget.charge(BLOCK_STEPS);
        }
    }

    private void addElement(PhpArray array, int position) {
        Value raw = array.rawAt(position);
        if (raw instanceof Indirect) {
            return;
        }
        fingerprint.addSlot(raw, array.bitsAt(position));
        PhpString name = raw == null ? null : array.nameAt(position);
        if (name != null) {
            fingerprint.addSlot(name, 0);
        } else if (raw != null && array.indexAt(position) != position) {
            fingerprint.addWord(array.indexAt(position));
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (kind == Kind.ELEMENT || kind == Kind.STORED) {
            budget.spend(1);
        }
        if (kind == Kind.PROPERTY_TABLE && target == bareTable && blocks.get(listed) == value) {
            return;
        }
        // A declared property is among its object's slots, which go in whether or not they are counted.
        if (kind != Kind.PROPERTY) {
            fingerprint.addWord(index << Byte.SIZE | kind.ordinal());
            fingerprint.addSlot(name, 0);
            fingerprint.addValue(target);
        }
        followIfCounted(target);
    }

    @Override
    public void addAllocation(int address) {
        listedBytes += Blocks.bytesAt(heap, address);
    }

    @Override
    public void addState(long word) {
        fingerprint.addWord(word);
    }

    @Override
    public void addState(Value uncounted) {
        fingerprint.addValue(uncounted);
    }

    @Override
    public void addWeakTarget(PhpObject target) {
        budget.spend(1);
        changesWithoutCount = true;
        weakTargets.add(target);
        fingerprint.addValue(target);
    }

    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        passesWeakEntry = true;
        Edges.super.addWeakEntry(entry);
    }

    private void noteSharing(Block block) {
        if (block instanceof PhpString) {
            return;
        }
        outsideCounts += block.refcount();
        hasSharedMutables |= !(block instanceof PhpArray);
        // A run of the collector gives some builtin objects a property table.
        changesWithoutCount |= block instanceof PhpObject object
                ? object.isWeaklyHeld() || (object.getsTableFromCollector() && object.propertyTable() == null)
                : block instanceof PhpResource;
    }

    /** What a block does not list. The size and layout of the first array or string have phrases of their own. */
    private void addContents(Block block, long size) {
        if (block instanceof PhpString string) {
            fingerprint.addText(string);
        } else if (block instanceof PhpArray array) {
            fingerprint.addWord(array.nextIndex());
            fingerprint.addWord((long) array.pointer() << Integer.SIZE | array.used());
        } else if (block instanceof PhpResource resource) {
            addState(resource.isClosed());
        } else if (block instanceof PhpObject object) {
            addSlots(object);
        }
        if (block != value || block instanceof PhpObject || block instanceof PhpResource) {
            fingerprint.addWord(block instanceof PhpArray array && array.isPacked() ? -size : size);
        }
        long textStepsNow = fingerprint.bytesRead() / BYTES_PER_STEP;
        budget.charge(textStepsNow - textSteps);
        textSteps = textStepsNow;
    }

    private void addSlots(PhpObject object) {
        for (int slot = 0; slot < object.layout().slotCount(); slot++) {
            fingerprint.addSlot(object.rawAt(slot), object.bitsAt(slot));
            if (object.rawAt(slot) == null) {
                addState(object.wasUnset(slot));
            }
        }
        if (object instanceof Closure closure) {
            closureCode.add(closure.function().code());
        }
    }

    private static boolean isBare(@Nullable PhpArray table) {
        if (table == null || !table.isCounted()) {
            return false;
        }
        int position = 0;
        while (position < table.used() && table.rawAt(position) instanceof Indirect) {
            position++;
        }
        return position == table.used();
    }
}
