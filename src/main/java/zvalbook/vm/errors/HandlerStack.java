package zvalbook.vm.errors;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.Severity;

/** The user's error or exception handler, with those that it replaced. It owns them all. */
public final class HandlerStack {
    /** A {@code zend_stack} grows by this many entries, and never shrinks. */
    private static final int ENTRIES_PER_STEP = 16;

    private static final int ZVAL_BYTES = 16;

    private record Entry(@Nullable Value handler, int levels) {}

    private final Heap heap;
    private final PhpString label;
    private final Deque<Entry> replaced = new ArrayDeque<>();
    private @Nullable Value handler;
    private int levels;
    private final boolean keepsLevels;
    private int capacity;
    private int handlersAddress = Allocator.NOWHERE;
    private int levelsAddress = Allocator.NOWHERE;

    /** With {@code keepsLevels}, the engine has a second stack for the levels. */
    HandlerStack(Heap heap, String label, boolean keepsLevels) {
        this.keepsLevels = keepsLevels;
        this.heap = heap;
        this.label = PhpString.permanent(label);
    }

    /** The callable in force, borrowed. */
    public @Nullable Value current() {
        return handler;
    }

    /** Installs an owned callable, or none, for the given E_* levels. */
    public void push(@Nullable Value owned, int newLevels) {
        if (replaced.size() == capacity) {
            grow();
        }
        replaced.push(new Entry(handler, levels));
        handler = owned;
        levels = newLevels;
    }

    private void grow() {
        long entries = (long) capacity + ENTRIES_PER_STEP;
        if (keepsLevels) {
            levelsAddress = heap.allocator().reallocate(levelsAddress, entries * Integer.BYTES);
        }
        handlersAddress = heap.allocator().reallocate(handlersAddress, entries * ZVAL_BYTES);
        capacity += ENTRIES_PER_STEP;
    }

    public void pop() {
        Value dropped = handler;
        Entry earlier = replaced.poll();
        handler = earlier == null ? null : earlier.handler();
        levels = earlier == null ? levels : earlier.levels();
        heap.release(dropped);
    }

    boolean handles(Severity severity) {
        return handler != null && (levels & severity.bit()) != 0;
    }

    /** Takes the handler out while it runs, so that its own errors do not come back to it. */
    Value suspend() {
        Value running = handler;
        handler = null;
        return running;
    }

    /** Puts it back, unless it has installed another. */
    void resume(Value running) {
        if (handler == null) {
            handler = running;
        } else {
            heap.release(running);
        }
    }

    void listEdges(Edges edges) {
        edges.addAllocation(handlersAddress, "the stack of " + label + "s");
        edges.addAllocation(levelsAddress, "the stack of " + label + "s");
        edges.addIfSet(Edges.Kind.INTERNAL, label, handler);
        for (Entry entry : replaced) {
            edges.addIfSet(Edges.Kind.INTERNAL, PhpString.permanent("earlier " + label), entry.handler());
        }
    }
}
