package zvalbook.inspect.trace;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/**
 * What happens during one step of a trace. It lists events while there is room, and counts the rest. A block is
 * described only when the step ends, by when a new string has its text.
 */
final class StepLog {
    private static final int MAX_EVENTS = 14;
    private static final int MAX_BIRTHS = 6;
    /** A large array frees its elements first, which must not crowd out the blocks that the reader knows. */
    private static final int MAX_NAMELESS_FREES = 3;

    private static final int MAX_DETAIL_BYTES = 24;

    private final Heap heap;
    private final BlockNumbers numbers;
    /** A fold lists only what is notable: growth, overflow and collections. A separation unfolds its step. */
    private boolean folded;

    private int room = MAX_EVENTS;

    private final List<Supplier<Event>> events = new ArrayList<>();
    private final IdentityHashMap<Block, Birth> births = new IdentityHashMap<>(0);
    private final Gauges before;
    private Gauges after;
    private long explained;
    private long namelessFrees;
    /** The storage of an array goes just before the array itself. */
    private long storageJustFreed;

    private long calls;
    private long allocations;
    private long resizes;
    private final Map<Trace.Place, Trace.Copies> separations = new LinkedHashMap<>();
    private long destructors;
    private long frees;
    private long conversions;

    /** The totals by whose difference a step is measured. */
    record Gauges(long usedBytes, long stackBytes, int collectorRuns, long collected) {
        static Gauges of(Vm vm) {
            CycleCollector collector = vm.heap().collector();
            return new Gauges(vm.heap().exactBytes(), vm.stack().bytes(), collector.runs(), collector.collected());
        }
    }

    /** A listed allocation, which may turn out to be a separation, and to which storage may be added. */
    private final class Birth implements Supplier<Event> {
        final Block block;
        long bytes;

        @Nullable
        Block original;

        long copied;
        Event.@Nullable Cause cause;

        Birth(Block block, long bytes) {
            this.block = block;
            this.bytes = bytes;
        }

        @Override
        public Event get() {
            return original == null
                    ? new Event.Allocated(subject(block), bytes)
                    : new Event.Separated(subject(original), subject(block), bytes, copied, cause);
        }
    }

    StepLog(Heap heap, BlockNumbers numbers, boolean folded, Gauges now) {
        this.heap = heap;
        this.numbers = numbers;
        this.folded = folded;
        before = now;
        after = now;
    }

    /** The log of this fold's next step. It is kept apart until that has ended, since it may get a row after all. */
    StepLog sequel() {
        StepLog next = new StepLog(heap, numbers, true, after);
        next.room = room - events.size();
        return next;
    }

    void end(Gauges now) {
        after = now;
    }

    /** Takes a {@link #sequel} that has ended into this fold. */
    void absorb(StepLog step) {
        after = step.after;
        events.addAll(step.events);
        explained += step.explained;
        calls += step.calls;
        allocations += step.allocations;
        resizes += step.resizes;
        destructors += step.destructors;
        frees += step.frees;
        step.separations.values().forEach(this::count);
    }

    boolean isFolded() {
        return folded;
    }

    void allocated(Block block) {
        long bytes = sizeOf(block);
        explained += bytes;
        if (bytes > 0 && hasRoom(false) && births.size() < MAX_BIRTHS) {
            Birth birth = new Birth(block, bytes);
            births.put(block, birth);
            events.add(birth);
        } else if (bytes > 0) {
            allocations++;
        }
    }

    void freed(Block block) {
        long bytes = sizeOf(block) + (block instanceof PhpArray ? storageJustFreed : 0);
        explained -= sizeOf(block);
        storageJustFreed = 0;
        if (bytes > 0
                && hasRoom(false)
                && (numbers.find(block) != 0 || births.containsKey(block) || namelessFrees++ < MAX_NAMELESS_FREES)) {
            events.add(() -> new Event.Freed(subject(block), bytes));
        } else if (bytes > 0) {
            frees++;
        }
    }

    void resized(Block block, long before, long now) {
        explained += now - before;
        if (now == 0) {
            storageJustFreed = before;
        } else if (before == 0 && births.containsKey(block)) {
            births.get(block).bytes += now;
        } else if (before == now) {
            if (block instanceof PhpString && hasRoom(false) && !births.containsKey(block)) {
                events.add(() -> new Event.Extended(subject(block)));
            }
        } else if (before == 0 ? (hasRoom(false) && allocations == 0) : hasRoom(true)) {
            int capacity = block instanceof PhpArray array ? array.capacity() : 0;
            boolean hashed = block instanceof PhpArray array && !array.isPacked();
            events.add(() -> new Event.Resized(subject(block), before, now, capacity, hashed));
        } else if (before != 0) {
            resizes++;
        }
    }

    /** Whether a separation can be listed. Those have room of their own, which no other event can take. */
    boolean canList(Block copy) {
        return births.containsKey(copy) || events.size() < 2 * MAX_EVENTS;
    }

    void count(Trace.Copies copies) {
        separations.merge(copies.place(), copies, Trace.Copies::plus);
    }

    void separated(Block original, Block copy, long copied, Event.Cause cause) {
        Birth birth = births.get(copy);
        if (birth == null) {
            folded = false;
            room = MAX_EVENTS;
            allocations--;
            birth = new Birth(copy, Blocks.ownBytes(heap, copy));
            births.put(copy, birth);
            events.add(birth);
        }
        birth.original = original;
        birth.copied = copied;
        birth.cause = cause;
    }

    void entered(Frame frame, Trace.Call call) {
        boolean destructs =
                frame.self != null && PhpClass.of(frame.self).magic().destructor() == frame.function;
        if (!hasRoom(false)) {
            destructors += destructs ? 1 : 0;
            calls += (destructs || frame.generator != null) ? 0 : 1;
            return;
        }
        if (destructs) {
            add(new Event.Destructed(subject(frame.self)));
        }
        add(new Event.Entered(call, frame.routine.frameBytes(frame.argumentCount), frame.generator != null));
    }

    void add(Event event) {
        if (hasRoom(event instanceof Event.Overflowed)) {
            events.add(() -> event);
        } else if (!folded && event instanceof Event.Converted) {
            conversions++;
        }
    }

    Set<Block> born() {
        return births.keySet();
    }

    long change() {
        return after.usedBytes - before.usedBytes;
    }

    Trace.Tally rest(long unlistedCountChanges) {
        return new Trace.Tally(
                calls,
                allocations,
                resizes,
                List.copyOf(separations.values()),
                destructors,
                frees,
                conversions,
                unlistedCountChanges);
    }

    /** The listed events, which the caller may add to, and last whatever bytes they leave unexplained. */
    List<Event> finish(List<Event> atTheEnd) {
        List<Event> all = new ArrayList<>(events.stream().map(Supplier::get).toList());
        if (after.collectorRuns != before.collectorRuns) {
            all.add(new Event.Collected(after.collected - before.collected));
        }
        all.addAll(atTheEnd);
        long stackChange = after.stackBytes - before.stackBytes;
        if (stackChange != 0) {
            all.add(new Event.StackChanged(stackChange));
        }
        if (change() != explained + stackChange) {
            all.add(new Event.Other(change() - explained - stackChange));
        }
        return all;
    }

    Event.Subject subject(Block block) {
        int number = block.isCounted() ? numbers.assign(block) : 0;
        if (block instanceof PhpString string) {
            return new Event.Subject(number, Type.STRING, Capture.prefix(string, MAX_DETAIL_BYTES), string.length());
        }
        return new Event.Subject(
                number,
                block.type(),
                block instanceof PhpObject object ? object.layout().displayName() : "",
                0);
    }

    private boolean hasRoom(boolean notable) {
        return (notable || !folded) && events.size() < room;
    }

    /** The name of a function is a block, but takes nothing. */
    private long sizeOf(Block block) {
        return Allocator.isOnHeap(block.address()) ? heap.allocator().sizeOf(block.address()) : 0;
    }
}
