package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import zvalbook.heap.Block;
import zvalbook.heap.Ref;
import zvalbook.inspect.changes.Change.Kind;
import zvalbook.inspect.changes.Checkpoint.Tracked;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.GarbageSearch;

/** Works out what happened to each symbol between two checkpoints. */
final class Changes {
    private final Checkpoint before;
    private final Checkpoint after;
    private final Map<Block, Block> originals;
    private final BlockNumbers numbers;
    private final GarbageSearch garbage;

    /** Freed bytes are reported once, with the first symbol that led to them. */
    private final Set<Block> claimed = Blocks.newSet();

    private final IdentityHashMap<Block, NamedZval> claimants = new IdentityHashMap<>();

    Changes(
            Checkpoint before,
            Checkpoint after,
            Map<Block, Block> originals,
            BlockNumbers numbers,
            GarbageSearch garbage) {
        this.before = before;
        this.after = after;
        this.originals = originals;
        this.numbers = numbers;
        this.garbage = garbage;
    }

    /** The row of a symbol, given with its zval in the report's snapshot. */
    Report.Row rowOf(Tracked now, NamedZval symbol, boolean wasShown) {
        List<Change> changes = new ArrayList<>();
        Tracked old = before.find(symbol);
        if (old != null) {
            compareReference(old, now, changes);
            compareTarget(old, now, changes);
        } else if (before.tracksAllOfKind(symbol)) {
            changes.add(Change.of(Kind.NEW));
            addSeparation(now, changes);
        } else {
            changes.add(Change.of(Kind.FIRST_SHOWN));
            changes.add(Change.of(Kind.NOT_COMPARED));
        }
        if (changes.isEmpty() && !wasShown) {
            changes.add(Change.of(Kind.FIRST_SHOWN));
        }
        Amount reached = now.reachable() == null ? Amount.NONE : now.reachable().beyondOwn();
        if (old == null) {
            return new Report.Row(symbol, null, reached, changes);
        }
        Optional<TextDifference> difference =
                changes.isEmpty() ? Optional.empty() : before.texts().difference(old.target(), now.target());
        return new Report.Row(symbol, valueOf(old), reached, changes, difference.orElse(null));
    }

    Report.Row rowOfUnset(Tracked old) {
        Kind cause = old.symbol().isVariable() ? Kind.UNSET : Kind.DECLARED_AGAIN;
        List<Change> changes = new ArrayList<>(List.of(Change.of(cause)));
        if (old.value() instanceof Block block && block.isCounted() && !addFreedOrGarbage(old, block, changes)) {
            changes.add(Change.of(Kind.STILL_HELD, numbers.find(block)));
        }
        NamedZval gone = new NamedZval(old.symbol().kind(), old.symbol().name(), Zval.UNDEF);
        return new Report.Row(gone, valueOf(old), Amount.NONE, changes);
    }

    /** Whether a row would show a change, without claiming any freed bytes for it. */
    ReachableSet.Comparison compare(Tracked old, Tracked now) {
        List<Change> changes = new ArrayList<>();
        compareReference(old, now, changes);
        if (holdsSameBlock(old, now)) {
            compareBlock(old, now, changes);
        } else if (!isSameUncounted(old, now)) {
            return ReachableSet.Comparison.DIFFERENT;
        }
        if (changes.stream().anyMatch(change -> change.kind() != Kind.NOT_COMPARED)) {
            return ReachableSet.Comparison.DIFFERENT;
        }
        return changes.isEmpty() ? ReachableSet.Comparison.SAME : ReachableSet.Comparison.UNKNOWN;
    }

    private ValueSnapshot valueOf(Tracked old) {
        return new ValueSnapshot(old.symbol().zval(), before.headers());
    }

    private void compareReference(Tracked old, Tracked now, List<Change> changes) {
        if (old.value() instanceof Ref ref) {
            int refcount = before.headers().nodeOf(old.symbol().zval()).header().refcount();
            if (now.value() != ref) {
                changes.add(Change.of(Kind.LEFT_REFERENCE, numbers.find(ref)));
            } else if (ref.refcount() != refcount) {
                changes.add(Change.of(Kind.REFCOUNT, refcount));
            }
        } else if (now.value() instanceof Ref) {
            changes.add(Change.of(Kind.BECAME_REFERENCE));
        }
    }

    private void compareTarget(Tracked old, Tracked now, List<Change> changes) {
        if (holdsSameBlock(old, now)) {
            compareBlock(old, now, changes);
        } else if (!isSameUncounted(old, now)) {
            Block was = old.target().isCounted() ? (Block) old.target() : null;
            if (!addSeparation(now, changes) || originals.get(now.target()) != old.target()) {
                changes.add(Change.of(Kind.REPLACED, was == null ? 0 : numbers.find(was)));
            }
            if (was != null) {
                addFreedOrGarbage(old, was, changes);
            }
        }
    }

    private static boolean holdsSameBlock(Tracked old, Tracked now) {
        return old.target() == now.target() && now.target().isCounted();
    }

    private boolean isSameUncounted(Tracked old, Tracked now) {
        Zval was = targetOf(before, old);
        Zval is = targetOf(after, now);
        if (was.hasNode() || is.hasNode()) {
            return !old.target().isCounted()
                    && !now.target().isCounted()
                    && old.target().equals(now.target());
        }
        return was.type() == is.type() && was.bits() == is.bits();
    }

    private void compareBlock(Tracked old, Tracked now, List<Change> changes) {
        BlockCopy was = before.headers().nodeOf(targetOf(before, old));
        BlockCopy is = after.headers().nodeOf(targetOf(after, now));
        Change.ofExtent(was, is).ifPresentOrElse(changes::add, () -> {
            ReachableSet.Comparison contents = now.reachable().compareTo(old.reachable());
            if (contents != ReachableSet.Comparison.SAME) {
                changes.add(
                        Change.of(contents == ReachableSet.Comparison.DIFFERENT ? Kind.CONTENTS : Kind.NOT_COMPARED));
            }
        });
        if (was instanceof BlockCopy.OfArray a && is instanceof BlockCopy.OfArray b) {
            if (a.layout() == BlockCopy.Layout.PACKED && b.layout() == BlockCopy.Layout.HASHED) {
                changes.add(Change.of(Kind.BECAME_HASHED));
            } else if (a.layout() == BlockCopy.Layout.HASHED && b.layout() == BlockCopy.Layout.PACKED) {
                changes.add(Change.of(Kind.BECAME_PACKED));
            }
        }
        if (was instanceof BlockCopy.OfObject a
                && is instanceof BlockCopy.OfObject b
                && a.classReplaced() != b.classReplaced()) {
            changes.add(Change.of(Kind.CLASS_REPLACED));
        }
        if (was.header().ownBytes() != is.header().ownBytes()) {
            changes.add(Change.of(Kind.OWN_BYTES, was.header().ownBytes()));
        }
        if (was.header().refcount() != is.header().refcount()) {
            Kind kind = now.value() instanceof Ref ? Kind.TARGET_REFCOUNT : Kind.REFCOUNT;
            changes.add(Change.of(kind, was.header().refcount()));
        }
    }

    private boolean addSeparation(Tracked now, List<Change> changes) {
        return Change.ofSeparation(originals.get(now.target()), numbers)
                .map(changes::add)
                .isPresent();
    }

    /** Says what became of a block that the symbol let go of, unless it lives on. */
    private boolean addFreedOrGarbage(Tracked old, Block block, List<Change> changes) {
        if (!Blocks.isFreed(block)) {
            return garbage.isGarbage(block) && changes.add(Change.of(Kind.LEFT_AS_GARBAGE));
        }
        Amount freed = old.reachable().claimFreed(claimed);
        if (freed.bytes() == 0) {
            return changes.add(new Change(Kind.FREED_WITH, 0, claimants.get(block)));
        }
        claimants.put(block, old.symbol());
        return changes.add(Change.of(freed.lowerBound() ? Kind.FREED_AT_LEAST : Kind.FREED, freed.bytes()));
    }

    private static Zval targetOf(Checkpoint checkpoint, Tracked tracked) {
        return checkpoint.headers().deref(tracked.symbol().zval());
    }
}
