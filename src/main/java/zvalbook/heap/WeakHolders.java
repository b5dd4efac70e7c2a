package zvalbook.heap;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who points at an object without counting it, and so must be told when it is freed. */
public final class WeakHolders {
    private static final PhpString LABEL = PhpString.permanent("list of weak references");

    /** A WeakReference, or an entry of a WeakMap. */
    public interface Holder {
        /** Forgets the target. Returns a value that was kept for the target's sake, owned, or null. */
        @Nullable
        Value targetFreed();
    }

    /** With a second holder the engine gives the object a table of them, which stays until the last has gone. */
    private static final class Registration {
        final Set<Holder> holders = new LinkedHashSet<>();
        final IdentityHashMap<Holder, Integer> tableKeys = new IdentityHashMap<>(2);

        @Nullable
        PhpArray table;

        int lastKey;
    }

    private final Heap heap;
    private final IdentityHashMap<PhpObject, Registration> registrations = new IdentityHashMap<>();

    /** The engine's table by object address, kept here for the bytes that it takes. */
    private @Nullable PhpArray registry;

    WeakHolders(Heap heap) {
        this.heap = heap;
    }

    /** The key of an object in tables that go by address. Real addresses are far too large for a packed array. */
    static long keyOf(PhpObject object) {
        return (1L << 40) + object.handle();
    }

    public Set<Holder> of(PhpObject target) {
        return target.weaklyHeld ? registrations.get(target).holders : Set.of();
    }

    /** The engine's table of an object's weak holders, if it has ever had two at once. */
    public @Nullable PhpArray tableOf(PhpObject target) {
        return target.weaklyHeld ? registrations.get(target).table : null;
    }

    public void add(PhpObject target, Holder holder) {
        if (registry == null) {
            registry = heap.newEmbeddedArray(0);
        }
        registry.findOrAdd(keyOf(target));
        Registration registration = registrations.computeIfAbsent(target, unused -> new Registration());
        target.weaklyHeld = true;
        if (registration.table == null && !registration.holders.isEmpty()) {
            registration.table = heap.newHashedArray(0);
            enter(registration, registration.holders.iterator().next());
        }
        if (registration.table != null) {
            enter(registration, holder);
        }
        registration.holders.add(holder);
    }

    public void remove(PhpObject target, Holder holder) {
        Registration registration = registrations.get(target);
        registration.holders.remove(holder);
        if (registration.holders.isEmpty()) {
            unregister(target);
        } else {
            registration.table.remove(PhpInt.of(registration.tableKeys.remove(holder)));
        }
    }

    public List<WeakTable.Entry> entriesKeyedBy(PhpObject key) {
        List<WeakTable.Entry> entries = new ArrayList<>();
        for (Holder holder : of(key)) {
            if (holder instanceof WeakTable.Entry entry) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** Every holder forgets the object before any value is released, since a release may run a destructor. */
    void notifyFreed(PhpObject target) {
        List<Value> orphans = new ArrayList<>();
        for (Holder holder : unregister(target).holders) {
            orphans.add(holder.targetFreed());
        }
        for (Value orphan : orphans) {
            heap.release(orphan);
        }
    }

    void listEdges(Edges edges) {
        if (registry != null) {
            edges.addTable(Edges.Kind.INTERNAL, LABEL, registry);
        }
        for (Registration registration : registrations.values()) {
            edges.addIfSet(Edges.Kind.INTERNAL, LABEL, registration.table);
        }
    }

    private static void enter(Registration registration, Holder holder) {
        registration.table.findOrAdd(++registration.lastKey);
        registration.tableKeys.put(holder, registration.lastKey);
    }

    private Registration unregister(PhpObject target) {
        Registration registration = registrations.remove(target);
        target.weaklyHeld = false;
        registry.remove(PhpInt.of(keyOf(target)));
        heap.releaseTemporary(registration.table);
        return registration;
    }
}
