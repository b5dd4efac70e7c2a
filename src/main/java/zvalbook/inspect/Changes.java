package zvalbook.inspect;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.heap.Block;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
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

    Report.Row rowOf(Held now) {
        List<Change> changes = new ArrayList<>();
        Held old = before.find(now.symbol());
        if (old == null) {
            int omitted = now.symbol().isVariable() ? before.omittedVariables() : before.omittedStatics();
            changes.add(Change.of(omitted == 0 ? Kind.NEW : Kind.FIRST_SHOWN));
            addSeparation(now, changes);
        } else {
            compareReference(old, now, changes);
            compareTarget(old, now, changes);
        }
        Amount reached = now.reach() == null ? Amount.NONE : now.reach().beyondOwn();
        return new Report.Row(
                now.symbol(), old == null ? Zval.UNDEF : old.symbol().zval(), reached, changes);
    }

    Report.Row rowOfUnset(Held old) {
        List<Change> changes = new ArrayList<>(List.of(Change.of(Kind.UNSET)));
        if (old.value() instanceof Block block && block.isCounted() && !addEnd(old, block, changes)) {
            changes.add(Change.of(Kind.STILL_HELD, numbers.find(block)));
        }
        Symbol gone = new Symbol(old.symbol().kind(), old.symbol().name(), Zval.UNDEF);
        return new Report.Row(gone, old.symbol().zval(), Amount.NONE, changes);
    }

    private void compareReference(Held old, Held now, List<Change> changes) {
        if (old.value() instanceof Ref ref) {
            Node.Header header =
                    before.snapshot().graph().nodeOf(old.symbol().zval()).header();
            if (now.value() != ref) {
                changes.add(Change.of(Kind.LEFT_REFERENCE, header.number()));
            } else if (ref.refcount() != header.refcount()) {
                changes.add(Change.of(Kind.REFCOUNT, header.refcount()));
            }
        } else if (now.value() instanceof Ref) {
            changes.add(Change.of(Kind.BECAME_REFERENCE));
        }
    }

    private void compareTarget(Held old, Held now, List<Change> changes) {
        Zval was = targetOf(before, old);
        Zval is = targetOf(after, now);
        if (old.target() == now.target() && now.target().isCounted()) {
            compareBlock(old, now, changes);
        } else if (!isSameUncounted(old.target(), now.target(), was, is)) {
            if (!addSeparation(now, changes) || originals.get(now.target()) != old.target()) {
                changes.add(Change.of(Kind.REPLACED));
            }
            if (old.target() instanceof Block block && block.isCounted()) {
                addEnd(old, block, changes);
            }
        }
    }

    private static boolean isSameUncounted(Value old, Value now, Zval was, Zval is) {
        if (was.hasNode() || is.hasNode()) {
            return !old.isCounted() && !now.isCounted() && old.equals(now);
        }
        return was.type() == is.type() && was.bits() == is.bits();
    }

    private void compareBlock(Held old, Held now, List<Change> changes) {
        Node was = before.snapshot().graph().nodeOf(targetOf(before, old));
        Node is = after.snapshot().graph().nodeOf(targetOf(after, now));
        if (was instanceof Node.OfString a && is instanceof Node.OfString b && a.length() != b.length()) {
            changes.add(Change.of(Kind.LENGTH, a.length()));
        } else if (was instanceof Node.OfArray a && is instanceof Node.OfArray b && a.count() != b.count()) {
            changes.add(Change.of(Kind.ELEMENT_COUNT, a.count()));
        } else if (was instanceof Node.OfResource a && is instanceof Node.OfResource b && a.closed() != b.closed()) {
            changes.add(Change.of(Kind.CLOSED));
        } else if (now.reach().differsFrom(old.reach())) {
            changes.add(Change.of(Kind.CONTENTS));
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
        return look.snapshot().graph().deref(held.symbol().zval());
    }
}
