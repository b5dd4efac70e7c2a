package zvalbook.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container.Color;
import zvalbook.heap.CycleCollector.Interrupts;
import zvalbook.heap.CycleCollector.OpaqueToCollector;

/**
 * Finds cyclic garbage as Bacon and Rajan's synchronous collector does. It takes off every count that comes from
 * inside the graph below the roots (grey), puts them back for whatever is still held from outside (black), and what is
 * left is garbage (white). It works from an explicit stack, so a chain of any length is safe.
 */
final class TrialDeletion implements Edges {
    /** What a walk does at an edge: how it changes the target's count, which colours it goes on to, and how it paints those. */
    private enum Phase {
        SUBTRACT(-1, ~(1 << Color.GREY), Color.GREY),
        SCAN(0, 1 << Color.GREY, Color.WHITE),
        RESTORE(1, ~(1 << Color.BLACK), Color.BLACK),
        GATHER(1, 1 << Color.WHITE, Color.BLACK),
        /** Goes by the buffer and not by colours. */
        SPARE(0, 0, Color.BLACK),
        /** Puts back every count that is still taken off, for an interrupt. */
        UNDO(1, ~(1 << Color.BLACK), Color.BLACK);

        private final int countChange;
        private final int followedColors;
        private final byte paint;

        Phase(int countChange, int followedColors, byte paint) {
            this.countChange = countChange;
            this.followedColors = followedColors;
            this.paint = paint;
        }

        /** Does this at one edge, and says whether its target is still to be visited. */
        boolean reach(Value target) {
            target.refcount += countChange;
            if ((followedColors >> target.color & 1) == 0) {
                return false;
            }
            target.color = paint;
            return true;
        }
    }

    private static final int CYCLIC_TYPES = Type.ARRAY.bit() | Type.OBJECT.bit() | Type.REFERENCE.bit();

    private static final int VISITS_BETWEEN_POLLS = 1 << 12;

    private static final int SEGMENT_ENTRIES = 510;

    private final RootBuffer roots;
    private final WeakHolders weakHolders;
    private final @Nullable Interrupts interrupts;
    private Value[] stack = new Value[64];
    private int top;
    private Phase phase = Phase.SUBTRACT;

    /** The child to visit next. The engine takes the first one at once and the others last to first. */
    private @Nullable Value firstChild;

    /** Keys of living WeakMaps, and WeakMaps of living keys, that the scan from the roots may never come to. */
    private final List<PhpObject> undecided = new ArrayList<>();

    /** Living objects met that {@link PhpObject#getsTableFromCollector}. Nothing is allocated while counts are subtracted. */
    final List<PhpObject> lackingTables = new ArrayList<>();

    /** The segments that the engine's stack would have needed after its first, and the one that a walk starts in. */
    private int extraSegments;

    private int firstSegment;
    private int tally;
    private int visits;
    private boolean abandoned;

    TrialDeletion(RootBuffer roots, WeakHolders weakHolders, @Nullable Interrupts interrupts) {
        this.roots = roots;
        this.weakHolders = weakHolders;
        this.interrupts = interrupts;
    }

    /** Leaves exactly the garbage in the buffer, coloured black and with its true counts, and returns how much. */
    int findGarbage() {
        roots.compact();
        walkRoots(Phase.SUBTRACT, Color.PURPLE, Color.GREY);
        walkRoots(Phase.SCAN, Color.GREY, Color.WHITE);
        scanUndecided();
        if (abandoned) {
            undo();
            throw interrupts.newInterrupt();
        }
        for (int index = RootBuffer.FIRST; index < roots.end(); index++) {
            if (roots.get(index).color == Color.BLACK) {
                roots.remove(roots.get(index));
            }
        }
        roots.compact();
        walkRoots(Phase.GATHER, Color.WHITE, Color.BLACK);
        return tally;
    }

    /** Takes out of the garbage all that a destructor could reach, and returns how much that is, the object included. */
    int spareReachableFrom(PhpObject object) {
        tally = 1;
        walk(Phase.SPARE, object);
        return tally;
    }

    /** How many segments the engine's stack has taken from the heap. Its first is on the C stack. */
    int extraSegments() {
        return extraSegments;
    }

    /** Leaves the counts and the buffer as they were before the run. */
    private void undo() {
        List<Container> starts = new ArrayList<>(undecided);
        for (int index = RootBuffer.FIRST; index < roots.end(); index++) {
            Container root = roots.get(index);
            // No count has been taken off what a root holds while it is still purple.
            if (root.color == Color.PURPLE) {
                root.color = Color.BLACK;
            }
            starts.add(root);
        }
        for (Container start : starts) {
            if (start.color != Color.BLACK) {
                start.color = Color.BLACK;
                walk(Phase.UNDO, start);
            }
        }
        for (int index = RootBuffer.FIRST; index < roots.end(); index++) {
            roots.get(index).color = Color.PURPLE;
        }
    }

    /** Drops a walk. The blocks that were waiting for their subtraction turn black, since they have nothing to undo. */
    private void abandon(Value next) {
        abandoned = true;
        push(next);
        while (top > 0) {
            Value waiting = stack[--top];
            if (phase == Phase.SUBTRACT) {
                waiting.color = Color.BLACK;
            }
        }
    }

    /** The other phases put counts back, which would have to be done anyway. */
    private boolean mustStop() {
        return (phase == Phase.SUBTRACT || phase == Phase.SCAN)
                && ++visits % VISITS_BETWEEN_POLLS == 0
                && interrupts != null
                && interrupts.isInterrupted();
    }

    private void scanUndecided() {
        // A walk may add to the list.
        for (int index = 0; index < undecided.size() && !abandoned; index++) {
            PhpObject object = undecided.get(index);
            if (object.color == Color.GREY) {
                object.color = Color.WHITE;
                walk(Phase.SCAN, object);
            }
        }
        for (PhpObject object : undecided) {
            if (!abandoned && object.color == Color.WHITE && object.rootIndex == Container.NOT_BUFFERED) {
                roots.add(object);
            }
        }
    }

    private void walkRoots(Phase rootPhase, byte from, byte to) {
        int end = roots.end();
        for (int index = RootBuffer.FIRST; index < end && !abandoned; index++) {
            Container root = roots.get(index);
            if (root.color == from) {
                root.color = to;
                walk(rootPhase, root);
            }
        }
    }

    private void walk(Phase walkPhase, Value start) {
        int base = top;
        int deepest = top;
        Value current = start;
        while (current != null) {
            if (phase != walkPhase) {
                phase = walkPhase;
            }
            if (mustStop()) {
                abandon(current);
                return;
            }
            Value first = visit(current);
            deepest = Math.max(deepest, top);
            current = first != null ? first : top > base ? stack[--top] : null;
        }
        extraSegments = Math.max(extraSegments, firstSegment + segmentOf(deepest - base));
    }

    private static int segmentOf(int entries) {
        return Math.max(entries - 1, 0) / SEGMENT_ENTRIES;
    }

    /** Returns the child to visit next. */
    private @Nullable Value visit(Value block) {
        if (phase == Phase.SCAN && block.color != Color.WHITE) {
            return null;
        }
        if (phase == Phase.SCAN && block.refcount > 0) {
            block.color = Color.BLACK;
            // gc_scan gives this walk the segments after the one that it has come to itself.
            firstSegment = segmentOf(top) + 1;
            walk(Phase.RESTORE, block);
            firstSegment = 0;
            return null;
        }
        if (phase == Phase.GATHER && block instanceof Container garbage) {
            tally++;
            if (garbage.rootIndex == Container.NOT_BUFFERED) {
                roots.add(garbage);
            }
        }
        return block instanceof Container container && container.holdsOnlySlots()
                ? visitSlots(container)
                : visitEdges((Block) block);
    }

    private @Nullable Value visitEdges(Block block) {
        firstChild = null;
        if (block instanceof PhpObject key && key.weaklyHeld) {
            for (WeakTable.Entry entry : weakHolders.entriesKeyedBy(key)) {
                addWeakEntry(entry);
            }
        }
        if (block instanceof PhpObject object && object.getsTableFromCollector()) {
            visitWithTable(object);
        } else if (!(block instanceof OpaqueToCollector)) {
            block.listEdges(this);
        }
        return firstChild;
    }

    /** What {@link #visitEdges} would do for an array or a plain object, without the labels. */
    private @Nullable Value visitSlots(Container container) {
        Value[] values = container.values;
        int end = container instanceof PhpArray array ? array.used : values.length;
        Value first = null;
        for (int slot = 0; slot < end; slot++) {
            Value child = values[slot];
            if (child != null && canBeInCycle(child) && reach(child)) {
                if (first == null) {
                    first = child;
                } else {
                    push(child);
                }
            }
        }
        return first;
    }

    /** The engine visits the property table last, and so pushes every other child instead of taking one at once. */
    private void visitWithTable(PhpObject object) {
        if (phase == Phase.RESTORE) {
            lackingTables.add(object);
        }
        firstChild = object;
        object.listEdges(this);
        firstChild = null;
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (canBeInCycle(target) && reach(target)) {
            schedule(target);
        }
    }

    @Override
    public void addUntraced(Kind kind, @Nullable PhpString name, long index, Value target) {}

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (phase == Phase.SPARE || reach(table)) {
            if (phase == Phase.SCAN) {
                schedule(table);
            } else {
                table.listEdges(this);
            }
        }
    }

    /** The count of a WeakMap's value is taken off from either side, and put back only if both are alive. */
    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        boolean follow =
                switch (phase) {
                    case SUBTRACT -> !entry.subtracted;
                    case RESTORE -> entry.subtracted && isAlive(entry.key()) && isAlive(entry.owner());
                    case GATHER, UNDO -> entry.subtracted;
                    case SCAN, SPARE -> true;
                };
        if (follow) {
            entry.subtracted = phase == Phase.SUBTRACT || (phase == Phase.SCAN && entry.subtracted);
            add(Kind.WEAK_MAP_VALUE, null, 0, entry.value());
        } else if (phase == Phase.RESTORE && entry.subtracted) {
            undecided.add(isAlive(entry.key()) ? entry.owner() : entry.key());
        }
    }

    /** See {@link Phase#reach}. */
    private boolean reach(Value target) {
        return phase == Phase.SPARE ? target instanceof Ref || spare((Container) target) : phase.reach(target);
    }

    private boolean spare(Container container) {
        if (!container.isPossibleRoot() || container.color != Color.BLACK) {
            return false;
        }
        roots.remove(container);
        tally++;
        return true;
    }

    private void schedule(Value block) {
        if (firstChild == null) {
            firstChild = block;
        } else {
            push(block);
        }
    }

    private void push(Value block) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = block;
    }

    private static boolean canBeInCycle(Value value) {
        return value.isOneOf(CYCLIC_TYPES) && value != PhpArray.EMPTY;
    }

    private static boolean isAlive(PhpObject object) {
        return object.color == Color.BLACK;
    }
}
