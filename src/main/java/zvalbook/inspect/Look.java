package zvalbook.inspect;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Value;
import zvalbook.inspect.Roster.Rank;
import zvalbook.vm.Vm;
import zvalbook.vm.VmFault;
import zvalbook.vm.frames.GlobalUse;

/**
 * The symbols at the end of one cell, with or without a row, and the blocks that they led to. A Java reference to a
 * block is no count, and lets the next look tell whether the block was freed.
 */
final class Look {
    private static final long STEPS_FOR_ALL = 1L << 26;
    private static final long MAX_STEPS_FOR_ONE = 1L << 25;
    private static final long MIN_STEPS_FOR_A_ROW = 1L << 14;
    private static final long MIN_STEPS_FOR_OTHERS = 1L << 8;

    private final Roster.Counts counts;
    private final Map<String, Held> held = new LinkedHashMap<>();
    private final Graph headers;
    private final BlockSet alive = new BlockSet();
    private final boolean interrupted;

    /**
     * A symbol with the value in its zval, the value behind that if it is a reference, and what it leads to. The
     * symbol's zval is in {@link #headers}.
     */
    record Held(
            Symbol symbol,
            Rank rank,
            Value value,
            Value target,
            @Nullable Reach reach) {}

    /** {@code untouched} is what {@link #untouchedBy} says of the look before, and spares walking that again. */
    Look(Vm vm, Set<String> wantedLabels, IdentityHashMap<Block, Reach> untouched) {
        Roster roster = new Roster(vm, wantedLabels);
        counts = roster.counts();
        Walks walks = new Walks(vm, untouched);
        // The symbols that are sure of a row have first call on the steps.
        roster.members().stream().filter(member -> member.rank().hasRow()).forEach(walks::of);
        Capture capture = new Capture(vm.heap(), Limits.HEADERS, null);
        for (Roster.Member member : roster.members()) {
            Value value = member.value();
            Symbol symbol = new Symbol(member.kind(), member.name(), capture.add(value));
            held.put(symbol.identity(), new Held(symbol, member.rank(), value, value.deref(), walks.of(member)));
        }
        headers = capture.finish();
        interrupted = walks.interrupted;
        walks.reaches.values().forEach(reach -> reach.addKeptAliveTo(alive));
    }

    /** The blocks that the symbols point at, without their contents. */
    Graph headers() {
        return headers;
    }

    Collection<Held> held() {
        return held.values();
    }

    @Nullable
    Held find(Symbol symbol) {
        return held.get(symbol.identity());
    }

    /** The blocks that the symbols were seen to keep alive. */
    BlockSet alive() {
        return alive;
    }

    Roster.Counts counts() {
        return counts;
    }

    /** Whether it has every symbol of this one's sort, so that one which it lacks was not set. */
    boolean hasAllLike(Symbol symbol) {
        return (symbol.isVariable() ? counts.unfollowedVariables() : counts.unfollowedStatics()) == 0;
    }

    boolean wasInterrupted() {
        return interrupted;
    }

    /** The walks from the variables that code has not used since this look. */
    IdentityHashMap<Block, Reach> untouchedBy(GlobalUse use) {
        IdentityHashMap<Block, Reach> walks = new IdentityHashMap<>();
        for (Held each : held.values()) {
            if (each.reach() != null
                    && each.symbol().isVariable()
                    && !use.includes(each.symbol().name())) {
                walks.put((Block) each.value(), each.reach());
            }
        }
        return walks;
    }

    /** Shares out the steps, and walks from each block once. */
    private static final class Walks {
        private final Vm vm;
        private final IdentityHashMap<Block, Reach> untouched;
        private final IdentityHashMap<Block, Reach> reaches = new IdentityHashMap<>();
        private final Fingerprint.Checksums checksums = new Fingerprint.Checksums();
        private long stepsLeft = STEPS_FOR_ALL;
        private boolean interrupted;

        Walks(Vm vm, IdentityHashMap<Block, Reach> untouched) {
            this.vm = vm;
            this.untouched = untouched;
        }

        @Nullable
        Reach of(Roster.Member member) {
            long least = member.rank().hasRow() ? MIN_STEPS_FOR_A_ROW : MIN_STEPS_FOR_OTHERS;
            return member.value().isCounted()
                    ? reaches.computeIfAbsent((Block) member.value(), start -> walk(start, least))
                    : null;
        }

        private Reach walk(Block start, long leastSteps) {
            long budget = Math.max(leastSteps, Math.min(MAX_STEPS_FOR_ONE, stepsLeft));
            Reach reach = untouched.get(start);
            if (reach == null || !reach.standsFor(budget)) {
                reach = ReachWalk.from(vm, start, budget, checksums);
            } else if (vm.options().audit()) {
                audit(reach, ReachWalk.from(vm, start, reach.effort().budget(), checksums));
            }
            interrupted |= reach.effort().interrupted();
            stepsLeft = interrupted ? 0 : stepsLeft - reach.effort().steps();
            return reach;
        }

        private static void audit(Reach kept, Reach fresh) {
            boolean sameBytes =
                    fresh.effort().interrupted() || fresh.beyondOwn().equals(kept.beyondOwn());
            if (!sameBytes || fresh.compareTo(kept) == Reach.Comparison.DIFFERENT) {
                throw new VmFault("a value changed although no code used its variable");
            }
        }
    }
}
