package zvalbook.heap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container.Color;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.profile.Behaviour;

/**
 * Frees what refcounts cannot: arrays and objects that are held only by each other. This class decides when to
 * collect and destroys what is found; {@link TrialDeletion} does the finding.
 */
public final class CycleCollector {
    private static final int THRESHOLD_STEP = 10_000;
    private static final int FIRST_THRESHOLD = THRESHOLD_STEP + RootBuffer.FIRST;
    private static final int STACK_SEGMENT_BYTES = 4096;
    private static final int MAX_THRESHOLD = 1_000_000_000;

    /** An automatic run that frees fewer than this was not worth it, and raises the threshold. */
    private static final int WORTHWHILE = 100;

    /** The values that running code holds in temporaries, which are released without a check for roots. */
    public interface Temporaries {
        /** With {@code loopsOnly}, just what a foreach is walking. */
        List<Value> list(boolean loopsOnly);
    }

    /** Has the destructors of garbage called somewhere else than on the stack that set the collector off. */
    public interface DestructorCaller {
        void callAll(Iterator<PhpObject> garbage);
    }

    private final Heap heap;
    private final Disposer disposer;
    private final RootBuffer roots = new RootBuffer();
    private @Nullable Temporaries temporaries;
    private @Nullable Interrupts interrupts;
    private @Nullable DestructorCaller destructorCaller;
    private boolean enabled = true;
    private boolean running;
    private int threshold = FIRST_THRESHOLD;
    private int runs;
    private long collected;

    CycleCollector(Heap heap, Disposer disposer) {
        this.heap = heap;
        this.disposer = disposer;
    }

    public void watch(Temporaries source) {
        temporaries = source;
    }

    /** Lets an interrupt end the search for garbage. Freeing what has been found is quicker than a recovery would be. */
    public void heed(Interrupts source) {
        interrupts = source;
    }

    public void leaveDestructorsTo(DestructorCaller caller) {
        destructorCaller = caller;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** Turns automatic runs on or off. Roots are buffered either way. */
    public void setEnabled(boolean on) {
        enabled = on;
    }

    public boolean isRunning() {
        return running;
    }

    public int threshold() {
        return threshold;
    }

    public int runs() {
        return runs;
    }

    public long collected() {
        return collected;
    }

    public int rootCount() {
        return roots.count();
    }

    public int bufferSize() {
        return roots.size();
    }

    /** The possible roots, in the buffer's order. */
    public List<Container> roots() {
        return roots(roots.count());
    }

    /** The first possible roots, up to a limit. */
    public List<Container> roots(int limit) {
        List<Container> list = new ArrayList<>(Math.min(limit, roots.count()));
        for (int index = RootBuffer.FIRST; index < roots.end() && list.size() < limit; index++) {
            if (roots.get(index) != null) {
                list.add(roots.get(index));
            }
        }
        return list;
    }

    /** The first slots of the buffer, up to a limit, with null for those that have been vacated. */
    public List<@Nullable Container> slots(int limit) {
        List<@Nullable Container> list = new ArrayList<>();
        for (int index = RootBuffer.FIRST; index < roots.end() && list.size() < limit; index++) {
            list.add(roots.get(index));
        }
        return list;
    }

    /** Makes a possible root of an array or an object, or of the one behind a reference. */
    public void suspect(Value value) {
        Value target = value instanceof Ref ref ? ref.raw() : value;
        if (target instanceof Container container
                && container.rootIndex == Container.NOT_BUFFERED
                && !container.dying) {
            if (roots.hasRoomBelow(threshold) || survivesAutomaticRun(container)) {
                roots.add(container);
                container.color = Color.PURPLE;
            }
        }
    }

    /** As {@link #suspect}, for code that has no frame. Where that would collect, this does nothing and returns false. */
    public boolean suspectQuietly(@Nullable Value value) {
        return !(value instanceof Container container)
                || container.rootIndex != Container.NOT_BUFFERED
                || addQuietly(container);
    }

    private boolean addQuietly(Container container) {
        boolean wouldCollect = !roots.hasRoomBelow(threshold) && enabled && !running;
        if (!wouldCollect) {
            suspect(container);
        }
        return !wouldCollect;
    }

    void forget(Container container) {
        if (container.isPossibleRoot()) {
            roots.remove(container);
        }
    }

    /** Collects because the buffer is full, and says whether the candidate still needs a slot in it. */
    private boolean survivesAutomaticRun(Container candidate) {
        if (!enabled || running) {
            return true;
        }
        candidate.refcount++;
        adjustThreshold(collect());
        heap.releaseTemporary(candidate);
        return !candidate.dying && !candidate.isPossibleRoot();
    }

    private void adjustThreshold(int freed) {
        if (freed >= WORTHWHILE && roots.count() < threshold) {
            int lowest = heap.profile().has(Behaviour.THRESHOLD_FALLS_BELOW_START) ? THRESHOLD_STEP : FIRST_THRESHOLD;
            threshold = Math.max(lowest, threshold - THRESHOLD_STEP);
        } else if (threshold < MAX_THRESHOLD) {
            threshold += THRESHOLD_STEP;
            if (threshold > roots.size()) {
                roots.grow();
            }
        }
    }

    /** Returns the number of arrays and objects freed, as gc_collect_cycles() counts them. */
    public int collect() {
        if (running) {
            return 0;
        }
        running = true;
        if (roots.count() > 0) {
            for (Value walked : liveTemporaries(true)) {
                if (walked instanceof Container container) {
                    forget(container);
                }
            }
        }
        long before = collected;
        // Objects whose destructors ran are kept for one more look, in case they stored themselves somewhere.
        if (run() && !heap.profile().has(Behaviour.COLLECTOR_MAKES_ONE_PASS)) {
            run();
        }
        for (Value temporary : liveTemporaries(false)) {
            suspect(temporary);
        }
        running = false;
        return (int) (collected - before);
    }

    private List<Value> liveTemporaries(boolean loopsOnly) {
        return temporaries == null ? List.of() : temporaries.list(loopsOnly);
    }

    /** One pass over the buffer. Returns whether it ran destructors. */
    private boolean run() {
        if (roots.count() == 0) {
            return false;
        }
        runs++;
        if (heap.profile().has(Behaviour.COLLECTOR_SEPARATES_PROPERTY_TABLES)) {
            TableSeparation.run(heap, roots());
        }
        TrialDeletion trial = new TrialDeletion(roots, heap.weakHolders(), interrupts);
        int found = trial.findGarbage();
        for (PhpObject object : trial.lackingTables) {
            object.buildPropertyTable(heap);
        }
        int end = roots.end();
        List<PhpObject> undestructed = new ArrayList<>();
        for (int index = RootBuffer.FIRST; index < end; index++) {
            if (roots.get(index) instanceof PhpObject object && object.awaitsDestructor()) {
                object.color = Color.PURPLE;
                undestructed.add(object);
            }
        }
        for (PhpObject object : undestructed) {
            found -= trial.spareReachableFrom(object);
        }
        // The engine frees its stack only after the destructors.
        try (ScratchList stack = heap.scratchList()) {
            for (int segment = 0; segment < trial.extraSegments(); segment++) {
                stack.add(STACK_SEGMENT_BYTES);
            }
            callDestructors(undestructed);
        }
        destroyGarbage(end);
        collected += found;
        roots.compact();
        return !undestructed.isEmpty();
    }

    private void callDestructors(List<PhpObject> garbage) {
        if (destructorCaller != null && !garbage.isEmpty()) {
            destructorCaller.callAll(garbage.iterator());
            return;
        }
        for (PhpObject object : garbage) {
            disposer.destructOnce(object);
        }
    }

    /** Garbage is what is buffered and black. Blocks go last, because the contents being released point at them. */
    private void destroyGarbage(int end) {
        for (int index = RootBuffer.FIRST; index < end; index++) {
            Container garbage = roots.get(index);
            if (garbage != null && garbage.color == Color.BLACK) {
                disposer.freeContents(garbage);
                if (garbage instanceof PhpObject object) {
                    heap.objects().remove(object);
                }
            }
        }
        for (int index = RootBuffer.FIRST; index < end; index++) {
            Container garbage = roots.get(index);
            if (garbage != null && garbage.dying) {
                roots.remove(garbage);
                disposer.freeBlock(garbage);
            }
        }
    }

    /** Makes plain roots again of what a run, cut short by a fatal error, had found. */
    void abandonRun() {
        running = false;
        for (Container root : roots()) {
            if (root.dying) {
                roots.remove(root);
            } else {
                root.color = Color.PURPLE;
            }
        }
    }

    /** How the cycle collector learns that the running cell is to stop. */
    public interface Interrupts {
        boolean isInterrupted();

        /** What to throw to end the cell. Every count must be true by then, since unwinding releases values. */
        RuntimeException newInterrupt();
    }

    /**
     * An object that shows the cycle collector nothing of what it holds, as an engine's iterator without a get_gc handler
     * does. What it holds counts as held from outside, so a cycle that leads through it is never collected.
     */
    public interface OpaqueToCollector {}

    /** The walk behind {@code Behaviour.COLLECTOR_SEPARATES_PROPERTY_TABLES}, made before any count is taken off. */
    private static final class TableSeparation implements Edges {
        private final Set<Block> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Deque<Block> waiting = new ArrayDeque<>();

        private TableSeparation() {}

        static void run(Heap heap, List<Container> roots) {
            TableSeparation walk = new TableSeparation();
            roots.forEach(walk::reach);
            while (!walk.waiting.isEmpty()) {
                Block block = walk.waiting.poll();
                if (block instanceof PhpObject object && object.propertyTable() != null) {
                    object.writablePropertyTable(heap);
                }
                block.listEdges(walk);
            }
        }

        @Override
        public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
            if (target.isCounted() && (target instanceof Container || target instanceof Ref)) {
                reach((Block) target);
            }
        }

        private void reach(Block block) {
            if (seen.add(block)) {
                waiting.add(block);
            }
        }
    }
}
