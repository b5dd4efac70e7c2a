package zvalbook.inspect.changes;

import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpObject;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.Blocks;

/** All that one block led to at one time: the blocks with their bytes, and enough for a later walk to see a change. */
public final class ReachableSet {
    /** A set of addresses takes a kilobyte, which is too much for each of thousands of small values. */
    private static final int FEW_BLOCKS = 64;

    private final List<Block> blocks;
    private final BlockDigests digests;
    private final @Nullable BlockSet addresses;
    private final boolean passesWeakEntry;
    private final boolean onlyArraysAndStrings;
    private final Contents contents;
    private final Amount beyondOwn;
    private final Effort effort;
    private final boolean isolated;

    /** How two walks from one block compare. */
    enum Comparison {
        SAME,
        DIFFERENT,
        /** They are the same as far as both have come, but one was cut short. */
        UNKNOWN
    }

    /** The blocks in the order of the walk, what it noted of each, and the same blocks as a set. */
    record Members(
            List<Block> blocks,
            BlockDigests digests,
            BlockSet addresses,
            boolean passesWeakEntry,
            boolean onlyArraysAndStrings) {}

    /**
     * What is compared. Blocks are compared by identity, since a new one may get the address of a freed one.
     *
     * @param blockCount how many of the blocks, from the first, make up the value
     */
    record Contents(int blockCount, List<PhpObject> weakTargets, long fingerprint) {}

    record Effort(long steps, long budget, boolean cut, boolean interrupted) {}

    /** It is {@code isolated} if only code that uses the symbol can change what the walk has met. */
    ReachableSet(Members members, Contents contents, Amount beyondOwn, Effort effort, boolean isolated) {
        blocks = members.blocks();
        digests = members.digests();
        onlyArraysAndStrings = members.onlyArraysAndStrings();
        addresses = blocks.size() > FEW_BLOCKS ? members.addresses() : null;
        passesWeakEntry = members.passesWeakEntry();
        this.contents = contents;
        this.beyondOwn = beyondOwn;
        this.effort = effort;
        this.isolated = isolated;
    }

    /** The bytes besides those of the block itself and, if it is a reference, of its target. */
    public Amount beyondOwn() {
        return beyondOwn;
    }

    Effort effort() {
        return effort;
    }

    /** The bytes, as they were at the walk, of the blocks that have been freed since and are not in the set yet. */
    Amount claimFreed(Set<Block> claimed) {
        long freed = 0;
        for (int i = 0; i < blocks.size(); i++) {
            if (Blocks.isFreed(blocks.get(i)) && claimed.add(blocks.get(i))) {
                freed += digests.bytesAt(i);
            }
        }
        return new Amount(freed, effort.cut());
    }

    /** Adds the blocks that live as long as the first does. A WeakMap's value needs its key too, so it may not. */
    void addKeptAliveTo(BlockSet alive) {
        if (passesWeakEntry) {
            alive.add(blocks.get(0));
        } else {
            addAllTo(alive);
        }
    }

    void addAllTo(BlockSet set) {
        if (addresses != null) {
            set.addAll(addresses);
        } else {
            blocks.forEach(set::add);
        }
    }

    /** Each block with its bytes. */
    void forEachBlock(ObjLongConsumer<Block> action) {
        for (int i = 0; i < blocks.size(); i++) {
            action.accept(blocks.get(i), digests.bytesAt(i));
        }
    }

    /**
     * Whether a new walk would find the same or less, given that no code has used the variable that holds the first
     * block. Other holders of an array or a string separate it before they write; all else must have no other holders.
     */
    boolean isStillValid(long newBudget) {
        return isolated && !effort.interrupted() && (!effort.cut() || effort.budget() == newBudget);
    }

    /** Whether it is whole, large, and of arrays and strings alone, so that only what was written needs another look. */
    boolean isPlainData(long newBudget) {
        return onlyArraysAndStrings && addresses != null && !effort.cut() && effort.steps() <= newBudget / 2;
    }

    List<Block> blocks() {
        return blocks;
    }

    BlockDigests digests() {
        return digests;
    }

    /** The same blocks, after their digests have been renewed. */
    ReachableSet rehashed() {
        return new ReachableSet(
                new Members(blocks, digests, addresses, passesWeakEntry, onlyArraysAndStrings),
                new Contents(contents.blockCount(), contents.weakTargets(), digests.hash()),
                beyondOwn,
                effort,
                isolated);
    }

    Comparison compareTo(ReachableSet earlier) {
        boolean complete = !beyondOwn.lowerBound() && !earlier.beyondOwn.lowerBound();
        if (this != earlier) {
            boolean cutAlike = effort.budget() == earlier.effort.budget()
                    && !effort.interrupted()
                    && !earlier.effort.interrupted();
            if ((blocks != earlier.blocks && !startAlike(valueBlocks(), earlier.valueBlocks()))
                    || ((complete || cutAlike) && !hasContents(earlier.contents))) {
                return Comparison.DIFFERENT;
            }
        }
        return complete ? Comparison.SAME : Comparison.UNKNOWN;
    }

    private List<Block> valueBlocks() {
        return blocks.subList(0, contents.blockCount());
    }

    private boolean hasContents(Contents other) {
        return contents.fingerprint() == other.fingerprint()
                && contents.blockCount() == other.blockCount()
                && startAlike(contents.weakTargets(), other.weakTargets());
    }

    private static boolean startAlike(List<? extends Block> one, List<? extends Block> other) {
        for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
            if (one.get(i) != other.get(i)) {
                return false;
            }
        }
        return true;
    }
}
