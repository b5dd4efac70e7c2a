package zvalbook.library.iterators;

import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;

/** The depth-first search of a {@link RecursiveIteratorIterator}, with the calls to the hooks that a subclass overrides. */
final class Descent {
    static final long ANY_DEPTH = -1;

    private static final int LEAVES_ONLY = 0;
    private static final int SELF_FIRST = 1;
    private static final int CHILD_FIRST = 2;
    private static final int CATCH_GET_CHILD = 16;

    long maxDepth = ANY_DEPTH;

    private final Vm vm;
    private final RecursiveIteratorIterator owner;
    private final Levels levels;
    private int mode;
    private boolean swallowsExceptions;
    private boolean underWay;

    Descent(Vm vm, RecursiveIteratorIterator owner, Levels levels) {
        this.vm = vm;
        this.owner = owner;
        this.levels = levels;
    }

    void configure(long newMode, long flags) {
        mode = (int) newMode;
        swallowsExceptions = (flags & CATCH_GET_CHILD) != 0;
        maxDepth = ANY_DEPTH;
        underWay = false;
    }

    void listPlainState(Edges edges) {
        edges.addState(maxDepth);
        edges.addState(mode);
        edges.addState(swallowsExceptions);
        edges.addState(underWay);
    }

    void rewind() {
        while (levels.depth() > 0) {
            levels.popAbandoned();
            hook("endchildren");
        }
        levels.returnToRoot();
        levels.deepest().task = Levels.Task.CHECK;
        levels.deepest().walk.rewind();
        if (!underWay) {
            underWay = true;
            hook("beginiteration");
        }
        next();
    }

    boolean valid() {
        if (levels.isEmpty()) {
            return false;
        }
        for (int depth = levels.depth(); depth >= 0; depth = Math.min(depth - 1, levels.depth())) {
            if (levels.at(depth).walk.valid()) {
                return true;
            }
        }
        try {
            if (underWay) {
                hook("enditeration");
            }
            return false;
        } finally {
            underWay = false;
        }
    }

    /** Each task returns whether the search stops. A hook may move it too, so no task keeps a level across a call. */
    void next() {
        boolean stops = false;
        while (!stops) {
            vm.pollInterrupt();
            vm.pending().check();
            stops = switch (levels.deepest().task) {
                case ADVANCE -> advance();
                case CHECK -> check();
                case CLASSIFY -> classify();
                case SHOW -> showParent();
                case DESCEND -> descend();
            };
        }
    }

    private boolean advance() {
        attempt(levels.deepest().walk::next);
        return check();
    }

    private boolean check() {
        if (levels.deepest().walk.valid()) {
            return goOnTo(Levels.Task.CLASSIFY);
        }
        if (levels.depth() == 0) {
            return true;
        }
        attempt(() -> hook("endchildren"));
        if (levels.depth() > 0) {
            levels.popFinished();
        }
        return false;
    }

    private boolean classify() {
        if (hasChildren()) {
            if (maxDepth != ANY_DEPTH && maxDepth <= levels.depth()) {
                if (mode == LEAVES_ONLY) {
                    return goOnTo(Levels.Task.ADVANCE);
                }
            } else if (mode == SELF_FIRST) {
                return goOnTo(Levels.Task.SHOW);
            } else if (mode == LEAVES_ONLY || mode == CHILD_FIRST) {
                return goOnTo(Levels.Task.DESCEND);
            }
        }
        try {
            attempt(() -> hook("nextelement"));
            return true;
        } finally {
            goOnTo(Levels.Task.ADVANCE);
        }
    }

    private boolean hasChildren() {
        // The engine holds the iterator for a moment before it asks, and so makes it a possible root.
        vm.heap().touch(levels.deepest().iterator);
        try {
            return owner.overrides("callhaschildren")
                    ? InnerCalls.ask(vm, owner, "callhaschildren")
                    : InnerCalls.ask(vm, levels.deepest().iterator, "haschildren");
        } catch (PhpThrow thrown) {
            goOnTo(Levels.Task.ADVANCE);
            swallow(thrown);
            return false;
        }
    }

    private boolean showParent() {
        try {
            hook("nextelement");
            return true;
        } finally {
            goOnTo(mode == SELF_FIRST ? Levels.Task.DESCEND : Levels.Task.ADVANCE);
        }
    }

    private boolean descend() {
        Value children;
        try {
            children = owner.overrides("callgetchildren")
                    ? vm.callMethod(owner, "callgetchildren")
                    : owner.callGetChildren();
        } catch (PhpThrow thrown) {
            swallow(thrown);
            return goOnTo(Levels.Task.ADVANCE);
        }
        if (!vm.instanceOf(children, "RecursiveIterator")) {
            vm.heap().release(children);
            throw vm.error(
                    "UnexpectedValueException",
                    "Objects returned by RecursiveIterator::getChildren() must implement RecursiveIterator");
        }
        goOnTo(mode == CHILD_FIRST ? Levels.Task.SHOW : Levels.Task.ADVANCE);
        levels.push((PhpObject) children);
        levels.deepest().walk.rewind();
        attempt(() -> hook("beginchildren"));
        return false;
    }

    private boolean goOnTo(Levels.Task task) {
        levels.deepest().task = task;
        return false;
    }

    private void hook(String method) {
        if (owner.overrides(method)) {
            vm.heap().release(vm.callMethod(owner, method));
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (PhpThrow thrown) {
            swallow(thrown);
        }
    }

    private void swallow(PhpThrow thrown) {
        if (!swallowsExceptions || !vm.instanceOf(thrown.exception(), "Throwable")) {
            throw thrown;
        }
        vm.heap().release(thrown.exception());
    }
}
