package zvalbook.library.variables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.heap.ZvalRow;
import zvalbook.vm.PhpThrow;
import zvalbook.vm.Vm;

/** The values that an unserialize() has made so far, and the calls to their objects that wait for its end. */
final class Unserialized {
    /**
     * The options in force.
     *
     * @param allowedClasses names in lower case, or null for any class
     * @param maxDepth zero for no limit
     * @param depth how deep reading is now
     */
    record Limits(@Nullable Set<String> allowedClasses, long maxDepth, long depth) {
        Limits deeper() {
            return new Limits(allowedClasses, maxDepth, depth + 1);
        }
    }

    /** {@code __unserialize} with the data in a slot, or {@code __wakeup} if there is none. */
    private record Awakening(PhpObject object, @Nullable Indirect data) {}

    Limits limits;

    private final Vm vm;
    private final List<Indirect> numbered = new ArrayList<>();
    private final List<Indirect> ownSlots = new ArrayList<>();
    private final List<Runnable> lastSteps = new ArrayList<>();
    private final List<Awakening> awakenings = new ArrayList<>();

    Unserialized(Vm vm, long maxDepth) {
        this.vm = vm;
        this.limits = new Limits(null, maxDepth, 0);
    }

    /** A slot whose value lives until the end, since a later back reference may lead into it. */
    Indirect newSlot() {
        Indirect slot = new Indirect(new ZvalRow(1), 0);
        ownSlots.add(slot);
        return slot;
    }

    void keep(@Nullable Value owned) {
        if (owned != null && owned.isCounted()) {
            newSlot().set(owned);
        }
    }

    void number(Indirect slot) {
        numbered.add(slot);
    }

    /** The slot of the value with a number, counted from 1. */
    @Nullable
    Indirect slot(long number) {
        return number < 1 || number > numbered.size() ? null : numbered.get((int) number - 1);
    }

    int count() {
        return numbered.size();
    }

    /** Makes the values of a read that failed unreachable for an outer read that goes on. */
    void forgetFrom(int count) {
        Collections.fill(numbered.subList(count, numbered.size()), null);
    }

    void beforeAwakening(Runnable step) {
        lastSteps.add(step);
    }

    void awakenLater(PhpObject object, @Nullable Indirect data) {
        keep(object.retain());
        awakenings.add(new Awakening(object, data));
    }

    /** Awakens the objects and lets go of everything. An object that cannot be awakened is not destructed either. */
    void finish() {
        lastSteps.forEach(Runnable::run);
        for (Awakening next : awakenings) {
            try {
                vm.heap()
                        .release(
                                next.data == null
                                        ? vm.callMethod(next.object, "__wakeup")
                                        : vm.callMethod(next.object, "__unserialize", next.data.get()));
            } catch (PhpThrow thrown) {
                next.object.skipDestructor();
                vm.pending().park(thrown.exception());
            }
        }
        for (Indirect slot : ownSlots) {
            vm.heap().release(slot.get());
        }
    }
}
