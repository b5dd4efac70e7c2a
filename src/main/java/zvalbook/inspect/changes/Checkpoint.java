package zvalbook.inspect.changes;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.TrackedSymbols.Rank;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.frames.GlobalUse;

/**
 * The symbols at the end of one cell, with or without a row, and the blocks that they led to. A Java reference to a
 * block is no count, and lets the next checkpoint tell whether the block was freed.
 */
public final class Checkpoint {
    private static final long STEPS_FOR_ALL = 1L << 26;
    private static final long MAX_STEPS_FOR_ONE = 1L << 25;
    private static final long MIN_STEPS_FOR_A_ROW = 1L << 14;
    private static final long MIN_STEPS_FOR_OTHERS = 1L << 8;

    private final TrackedSymbols.Counts counts;
    private final Map<String, Tracked> symbols = new LinkedHashMap<>();
    private final SnapshotGraph headers;
    private final BlockSet alive = new BlockSet();
    private final TextCopies texts = new TextCopies();
    private final boolean interrupted;

    /** A fiber that waits in an error handler may be halfway through a write, and will end it without naming the variable. */
    private final boolean mayEndWrite;

    /**
     * A symbol with the value in its zval, the value behind that if it is a reference, and what it leads to. The
     * symbol's zval is in {@link #headers}.
     */
    public record Tracked(
            NamedZval symbol,
            Rank rank,
            boolean included,
            Value value,
            Value target,
            @Nullable ReachableSet reachable) {}

    /** A walk of the checkpoint before, and whether code has used every variable that it started from. */
    public record EarlierWalk(ReachableSet found, boolean wasUsed) {}

    /** {@code earlier} is what {@link #walksSince} gives for the checkpoint before, and spares walking all again. */
    public Checkpoint(Vm vm, Set<String> wantedLabels, IdentityHashMap<Block, EarlierWalk> earlier) {
        TrackedSymbols tracked = new TrackedSymbols(vm, wantedLabels);
        counts = tracked.counts();
        Walks walks = new Walks(vm, earlier);
        // The symbols that are sure of a row get their steps first.
        tracked.members().stream().filter(member -> member.rank().hasRow()).forEach(walks::of);
        Capture capture = new Capture(vm.heap(), Limits.HEADERS, null);
        for (TrackedSymbols.Member member : tracked.members()) {
            Value value = member.value();
            NamedZval symbol = new NamedZval(member.kind(), member.name(), capture.add(value));
            symbols.put(
                    symbol.identity(),
                    new Tracked(symbol, member.rank(), member.included(), value, value.deref(), walks.of(member)));
        }
        headers = capture.finish();
        interrupted = walks.interrupted;
        mayEndWrite = vm.contexts().isAnySuspendedInJava();
        walks.byStart.values().forEach(reachable -> reachable.addKeptAliveTo(alive));
    }

    /** The blocks that the symbols point at, without their contents. */
    SnapshotGraph headers() {
        return headers;
    }

    /** Copies the strings that rows hold. One whose walk was taken over is untouched, and so its copy is too. */
    void copyTexts(Checkpoint before) {
        for (Tracked now : symbols.values()) {
            if (now.rank().hasRow() && now.target() instanceof PhpString string) {
                Tracked old = before.find(now.symbol());
                if (old != null && old.reachable() == now.reachable()) {
                    texts.inherit(string, before.texts);
                }
                texts.add(string);
            }
        }
    }

    TextCopies texts() {
        return texts;
    }

    Collection<Tracked> symbols() {
        return symbols.values();
    }

    public @Nullable Tracked find(NamedZval symbol) {
        return symbols.get(symbol.identity());
    }

    /** The blocks that the symbols were seen to keep alive. */
    public BlockSet alive() {
        return alive;
    }

    TrackedSymbols.Counts counts() {
        return counts;
    }

    /** Whether all variables, or all statics, were tracked, so that a missing one of that kind was not set. */
    boolean tracksAllOfKind(NamedZval symbol) {
        return (symbol.isVariable() ? counts.unfollowedVariables() : counts.unfollowedStatics()) == 0;
    }

    boolean wasInterrupted() {
        return interrupted;
    }

    /** The walks from the variables, given the use that code has made of them since this checkpoint. */
    public IdentityHashMap<Block, EarlierWalk> walksSince(GlobalUse use) {
        IdentityHashMap<Block, EarlierWalk> walks = new IdentityHashMap<>();
        for (Tracked each : symbols.values()) {
            if (!mayEndWrite && each.reachable() != null && each.symbol().isVariable()) {
                walks.merge(
                        (Block) each.value(),
                        new EarlierWalk(
                                each.reachable(), use.includes(each.symbol().name())),
                        (one, other) -> one.wasUsed() ? other : one);
            }
        }
        return walks;
    }

    /** Shares out the steps, and walks from each block once. */
    private static final class Walks {
        private final Vm vm;
        private final IdentityHashMap<Block, EarlierWalk> earlier;
        private final IdentityHashMap<Block, ReachableSet> byStart = new IdentityHashMap<>();
        private final Fingerprint.Checksums checksums = new Fingerprint.Checksums();
        private long stepsLeft = STEPS_FOR_ALL;
        private boolean interrupted;

        Walks(Vm vm, IdentityHashMap<Block, EarlierWalk> earlier) {
            this.vm = vm;
            this.earlier = earlier;
        }

        @Nullable
        ReachableSet of(TrackedSymbols.Member member) {
            long least = member.rank().hasRow() ? MIN_STEPS_FOR_A_ROW : MIN_STEPS_FOR_OTHERS;
            return member.value().isCounted()
                    ? byStart.computeIfAbsent((Block) member.value(), start -> walk(start, least))
                    : null;
        }

        private ReachableSet walk(Block start, long leastSteps) {
            long budget = Math.max(leastSteps, Math.min(MAX_STEPS_FOR_ONE, stepsLeft));
            ReachableSet reachable = takeOver(earlier.get(start), budget);
            if (reachable == null) {
                reachable = ReachabilityWalk.from(vm, start, budget, checksums);
            } else if (vm.options().audit()) {
                audit(
                        reachable,
                        ReachabilityWalk.from(vm, start, reachable.effort().budget(), checksums));
            }
            interrupted |= reachable.effort().interrupted();
            stepsLeft = interrupted ? 0 : stepsLeft - reachable.effort().steps();
            return reachable;
        }

        private @Nullable ReachableSet takeOver(@Nullable EarlierWalk walk, long budget) {
            if (walk == null) {
                return null;
            }
            if (!walk.wasUsed() && walk.found().isStillValid(budget)) {
                return walk.found();
            }
            return walk.found().isPlainData(budget) ? ReachabilityWalk.recheck(vm, walk.found(), checksums) : null;
        }

        private static void audit(ReachableSet kept, ReachableSet fresh) {
            boolean sameBytes =
                    fresh.effort().interrupted() || fresh.beyondOwn().equals(kept.beyondOwn());
            if (!sameBytes || fresh.compareTo(kept) == ReachableSet.Comparison.DIFFERENT) {
                throw new VmFault("a value changed although no code wrote to it");
            }
        }
    }
}
