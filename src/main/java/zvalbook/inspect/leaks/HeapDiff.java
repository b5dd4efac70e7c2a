package zvalbook.inspect.leaks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.snapshot.ValueSketch;

/**
 * What has become of the heap since a mark. Each byte of the change is in one of the piles, the resized blocks, those that went,
 * the garbage or the engine's memory. The classes count the piles and those that went once more.
 *
 * @param change that of memory_get_usage()
 * @param likeliest null if nothing has gained more than it lost
 * @param gone the blocks that were live at the mark, and have been freed or become garbage
 * @param garbage all that there is now, of which {@code garbageAtMark} bytes may be old
 * @param isCut whether the heap was too large to read whole, now or at the mark
 */
public record HeapDiff(
        long change,
        @Nullable Suspect likeliest,
        Listing<Pile> piles,
        Listing<Resized> resized,
        Listing<Gone> gone,
        Listing<Garbage> garbage,
        long garbageAtMark,
        Listing<EngineUse> engine,
        Listing<ClassChange> classes,
        boolean isCut) {

    /** What may be a leak. */
    public sealed interface Suspect {}

    /**
     * Like blocks that are new and have one keeper, with the new blocks that only they keep.
     *
     * @param count that of the like blocks
     * @param bytes those of all its blocks
     * @param replacedBytes how much of that has only taken the place of blocks that went
     * @param areKeys whether they are the keys of an array
     * @param length of a single array or string
     * @param payload if they are arrays or a library's objects: the user's objects that they wrap, one each or so
     * @param lines where the like blocks were made, the busiest first
     * @param calls the stack on which the sample was made, from the inside out
     * @param storedAt where the array or container that keeps them last grew, if that is known
     * @param otherHolders if most of them are shared: the other paths to one of those
     */
    public record Pile(
            BlockKind kind,
            int count,
            long bytes,
            long replacedBytes,
            boolean areKeys,
            int length,
            List<Share> contents,
            @Nullable Payload payload,
            ValueSketch sample,
            List<Line> lines,
            List<Location> calls,
            @Nullable Origin storedAt,
            Keeper keeper,
            List<Route> otherHolders)
            implements Suspect {}

    /** The blocks of one kind in a pile. */
    public record Share(BlockKind kind, int count, long bytes) {}

    /** Objects in a pile that make the better name for it, as the orders do in a logger's records. */
    public record Payload(BlockKind kind, int count, List<Line> lines) {}

    /** How many of a pile's blocks one line made. */
    public record Line(Origin origin, int count) {}

    /**
     * Like blocks from before the mark that have another size or length now.
     *
     * @param length by how many elements they have grown, or bytes if they are strings; in a WeakMap only live keys count
     * @param origin the line that last gave them memory
     */
    public record Resized(
            BlockKind kind, int count, long bytes, long length, ValueSketch sample, Origin origin, Keeper keeper)
            implements Suspect {}

    /** Like blocks that went, with what kept them at the mark. */
    public record Gone(BlockKind kind, int count, long bytes, Origin origin, Keeper keeper) {}

    /** Garbage of one kind from one line. */
    public record Garbage(BlockKind kind, int count, long bytes, Origin origin) {}

    /**
     * A change in what PHP has for itself.
     *
     * @param records by how many they have grown, if it is made of records
     * @param origin a line that added to it, if one is known
     */
    public record EngineUse(
            String purpose,
            int records,
            long bytes,
            @Nullable Origin origin) implements Suspect {}

    /**
     * The blocks of one kind that are new, and those that went.
     *
     * @param origin with {@code keeper}: that of the largest group among the new ones; null if there are none
     */
    public record ClassChange(
            BlockKind kind,
            int made,
            long madeBytes,
            int gone,
            long goneBytes,
            @Nullable Origin origin,
            @Nullable Keeper keeper) {}

    /**
     * The part of the change that no part accounts for. It is 0 unless the heap was cut, or a builtin has memory of its own in
     * a suspended fiber.
     */
    public long unaccounted() {
        return change
                - (piles.bytes() + resized.bytes() - gone.bytes() + garbage.bytes() - garbageAtMark + engine.bytes());
    }
}
