package zvalbook.inspect;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.heap.Block;
import zvalbook.heap.Ref;
import zvalbook.inspect.Change.Kind;
import zvalbook.inspect.Look.Held;

/** Works out what happened to each symbol between two looks. */
final class Changes {
    private final Look before;
    private final Look after;
    private final Map<Block, Block> originals;
    private final BlockNumbers numbers;
    private final GarbageSearch garbage;

    /** Freed bytes are told once, with the first symbol that led to them. */
    private final Set<Block> claimed = Blocks.newSet();

    private final IdentityHashMap<Block, Symbol> claimants = new IdentityHashMap<>();

    Changes(Look before, Look after, Map<Block, Block> originals, BlockNumbers numbers, GarbageSearch garbage) {
        this.before = before;
        this.after = after;
        this.originals = originals;
        this.numbers = numbers;
        this.garbage = garbage;
    }

    /** The row of a symbol, given with its zval in the report's snapshot. */
    Report.Row rowOf(Held now, Symbol symbol, boolean wasShown) {
        List<Change> changes = new ArrayList<>();
        Held old = before.find(symbol);
        if (old != null) {
            compareReference(old, now, changes);
            compareTarget(old, now, changes);
        } else if (before.hasAllLike(symbol)) {
            changes.add(Change.of(Kind.NEW));
            addSeparation(now, changes);
        } else {
            changes.add(Change.of(Kind.FIRST_SHOWN));
            changes.add(Change.of(Kind.NOT_COMPARED));
        }
        if (changes.isEmpty() && !wasShown) {
            changes.add(Change.of(Kind.FIRST_SHOWN));
        }
        Amount reached = now.reach() == null ? Amount.NONE : now.reach().beyondOwn();
        return new Report.Row(symbol, old == null ? null : valueOf(old), reached, changes);
    }

    Report.Row rowOfUnset(Held old) {
        List<Change> changes = new ArrayList<>(List.of(Change.of(Kind.UNSET)));
        if (old.value() instanceof Block block && block.isCounted() && !addEnd(old, block, changes)) {
            changes.add(Change.of(Kind.STILL_HELD, numbers.find(block)));
        }
        Symbol gone = new Symbol(old.symbol().kind(), old.symbol().name(), Zval.UNDEF);
        return new Report.Row(gone, valueOf(old), Amount.NONE, changes);
    }

    /** Whether a row would tell of a change, without claiming any freed bytes for it. */
    Reach.Comparison compare(Held old, Held now) {
        List<Change> changes = new ArrayList<>();
        compareReference(old, now, changes);
        if (holdsSameBlock(old, now)) {
            compareBlock(old, now, changes);
        } else if (!isSameUncounted(old, now)) {
            return Reach.Comparison.DIFFERENT;
        }
        if (changes.stream().anyMatch(change -> change.kind() != Kind.NOT_COMPARED)) {
            return Reach.Comparison.DIFFERENT;
        }
        return changes.isEmpty() ? Reach.Comparison.SAME : Reach.Comparison.UNKNOWN;
    }

    private ValueSnapshot valueOf(Held old) {
        return new ValueSnapshot(old.symbol().zval(), before.headers());
    }

    private void compareReference(Held old, Held now, List<Change> changes) {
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

    private void compareTarget(Held old, Held now, List<Change> changes) {
        if (holdsSameBlock(old, now)) {
            compareBlock(old, now, changes);
        } else if (!isSameUncounted(old, now)) {
            Block was = old.target().isCounted() ? (Block) old.target() : null;
            if (!addSeparation(now, changes) || originals.get(now.target()) != old.target()) {
                changes.add(Change.of(Kind.REPLACED, was == null ? 0 : numbers.find(was)));
            }
            if (was != null) {
                addEnd(old, was, changes);
            }
        }
    }

    private static boolean holdsSameBlock(Held old, Held now) {
        return old.target() == now.target() && now.target().isCounted();
    }

    private boolean isSameUncounted(Held old, Held now) {
        Zval was = targetOf(before, old);
        Zval is = targetOf(after, now);
        if (was.hasNode() || is.hasNode()) {
            return !old.target().isCounted()
                    && !now.target().isCounted()
                    && old.target().equals(now.target());
        }
        return was.type() == is.type() && was.bits() == is.bits();
    }

    private void compareBlock(Held old, Held now, List<Change> changes) {
        Node was = before.headers().nodeOf(targetOf(before, old));
        Node is = after.headers().nodeOf(targetOf(after, now));
        if (was instanceof Node.OfString a && is instanceof Node.OfString b && a.length() != b.length()) {
            changes.add(Change.of(Kind.LENGTH, a.length()));
        } else if (was instanceof Node.OfArray a && is instanceof Node.OfArray b && a.count() != b.count()) {
            changes.add(Change.of(Kind.ELEMENT_COUNT, a.count()));
        } else if (was instanceof Node.OfResource a && is instanceof Node.OfResource b && a.closed() != b.closed()) {
            changes.add(Change.of(Kind.CLOSED));
        } else {
            Reach.Comparison contents = now.reach().compareTo(old.reach());
            if (contents != Reach.Comparison.SAME) {
                changes.add(Change.of(contents == Reach.Comparison.DIFFERENT ? Kind.CONTENTS : Kind.NOT_COMPARED));
            }
        }
        if (was instanceof Node.OfArray a && is instanceof Node.OfArray b) {
            if (a.layout() == Node.Layout.PACKED && b.layout() == Node.Layout.HASHED) {
                changes.add(Change.of(Kind.BECAME_HASHED));
            } else if (a.layout() == Node.Layout.HASHED && b.layout() == Node.Layout.PACKED) {
                changes.add(Change.of(Kind.BECAME_PACKED));
            }
        }
        if (was instanceof Node.OfObject a && is instanceof Node.OfObject b && a.classReplaced() != b.classReplaced()) {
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

    private boolean addSeparation(Held now, List<Change> changes) {
        Block original = originals.get(now.target());
        if (original == null) {
            return false;
        }
        if (!original.isCounted()) {
            return changes.add(Change.of(Kind.COPIED_INTERNED));
        }
        int number = numbers.find(original);
        return number != 0 && changes.add(Change.of(Kind.SEPARATED, number));
    }

    /** Says what became of a block that the symbol let go of, unless it lives on. */
    private boolean addEnd(Held old, Block block, List<Change> changes) {
        if (!Blocks.isFreed(block)) {
            return garbage.isGarbage(block) && changes.add(Change.of(Kind.LEFT_AS_GARBAGE));
        }
        Amount freed = old.reach().claimFreed(claimed);
        if (freed.bytes() == 0) {
            return changes.add(new Change(Kind.FREED_WITH, 0, claimants.get(block)));
        }
        claimants.put(block, old.symbol());
        return changes.add(Change.of(freed.lowerBound() ? Kind.FREED_AT_LEAST : Kind.FREED, freed.bytes()));
    }

    private static Zval targetOf(Look look, Held held) {
        return look.headers().deref(held.symbol().zval());
    }
}
