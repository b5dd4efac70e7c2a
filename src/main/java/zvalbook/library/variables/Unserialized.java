package zvalbook.library.variables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.vm.Vm;

/**
 * The values that an unserialize() has made so far, and the calls to their objects that wait for its end. The engine has
 * two chains of blocks for them: one of pointers to every value, and one of the zvals that it keeps until the end.
 */
final class Unserialized {
    /**
     * The options in force.
     *
     * @param allowedClasses a table whose keys are names in lower case, or null for any class
     * @param maxDepth zero for no limit
     * @param depth how deep reading is now
     */
    record Limits(@Nullable PhpArray allowedClasses, long maxDepth, long depth) {
        Limits deeper() {
            return new Limits(allowedClasses, maxDepth, depth + 1);
        }
    }

    /** A slot to release in the end. Before that, an object in it is awakened if {@code awakens}, with any data. */
    private record Kept(
            Indirect slot, boolean awakens, @Nullable Indirect data) {}

    private record KeptBlock(Scratch memory, List<Kept> slots) {}

    private static final int HEADER_BYTES = 8216;
    private static final int POINTER_BLOCK_BYTES = 8160;
    private static final int POINTERS_IN_BLOCK = 1018;
    private static final int KEPT_BLOCK_BYTES = 4096;
    private static final int KEPT_IN_BLOCK = 255;

    Limits limits;

    private final Vm vm;
    private final List<Indirect> numbered = new ArrayList<>();
    private final List<KeptBlock> kept = new ArrayList<>();
    private final List<Indirect> onStack = new ArrayList<>();
    private final List<Runnable> lastSteps = new ArrayList<>();

    /** It has the first block of pointers inside. */
    private final Scratch header;

    private final ScratchList pointerBlocks;

    Unserialized(Vm vm, long maxDepth) {
        this.vm = vm;
        this.limits = new Limits(null, maxDepth, 0);
        header = vm.heap().scratch(HEADER_BYTES);
        pointerBlocks = vm.heap().scratchList();
    }

    /** A slot whose value lives until the end, since a later back reference may lead into it. See var_tmp_replace. */
    Indirect newSlot() {
        Indirect slot = new Indirect(new ZvalRow(1), 0);
        roomFor(1).add(new Kept(slot, false, null));
        return slot;
    }

    /** As {@link #newSlot}, where the engine has a local variable. */
    Indirect newSlotOnStack() {
        Indirect slot = new Indirect(new ZvalRow(1), 0);
        onStack.add(slot);
        return slot;
    }

    private List<Kept> roomFor(int slots) {
        if (kept.isEmpty() || kept.get(kept.size() - 1).slots.size() + slots > KEPT_IN_BLOCK) {
            kept.add(new KeptBlock(vm.heap().scratch(KEPT_BLOCK_BYTES), new ArrayList<>()));
        }
        return kept.get(kept.size() - 1).slots;
    }

    void keep(@Nullable Value owned) {
        if (owned != null && owned.isCounted()) {
            newSlot().set(owned);
        }
    }

    void number(Indirect slot) {
        if (!numbered.isEmpty() && numbered.size() % POINTERS_IN_BLOCK == 0) {
            pointerBlocks.add(POINTER_BLOCK_BYTES);
        }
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

    /** Puts off a call of {@code __unserialize} with the data in a slot, or of {@code __wakeup} if there is none. */
    void awakenLater(PhpObject object, @Nullable Indirect data) {
        List<Kept> block = roomFor(data == null ? 1 : 2);
        Indirect slot = new Indirect(new ZvalRow(1), 0);
        slot.set(object.retain());
        block.add(new Kept(slot, true, data));
        if (data != null) {
            block.add(new Kept(data, false, null));
        }
    }

    /** Awakens the objects and lets go of everything, slot by slot as var_destroy does. */
    void finish() {
        lastSteps.forEach(Runnable::run);
        pointerBlocks.close();
        for (KeptBlock block : kept) {
            for (Kept next : block.slots) {
                if (next.awakens) {
                    awaken((PhpObject) next.slot.get(), next.data);
                }
                empty(next.slot);
            }
            block.memory.close();
        }
        header.close();
        onStack.forEach(this::empty);
    }

    /** An object that cannot be awakened is not destructed either. */
    private void awaken(PhpObject object, @Nullable Indirect data) {
        Runnable waking = () -> vm.heap()
                .release(
                        data == null
                                ? vm.callMethod(object, "__wakeup")
                                : vm.callMethod(object, "__unserialize", data.get()));
        if (!vm.pending().attempt(waking)) {
            object.skipDestructor();
        }
    }

    private void empty(Indirect slot) {
        Value value = slot.get();
        slot.set(null);
        vm.heap().release(value);
    }
}
