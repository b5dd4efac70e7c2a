package zvalbook.heap;

import java.util.ArrayDeque;
import java.util.Deque;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.MemoryExhausted;

/** Ends the life of a block whose count has reached zero: destructor first, then its contents, then its memory. */
final class Disposer {
    /**
     * Freeing is depth first, as in the engine, because that decides the order of destructors. Past this depth, where
     * real PHP has overflowed an 8 MiB C stack, the rest of a chain waits until the recursion has unwound.
     */
    private static final int MAX_DEPTH = 1 << 18;

    private final Heap heap;
    private final Deque<Container> postponed = new ArrayDeque<>();
    private int depth;
    private boolean destructorsEnabled = true;

    Disposer(Heap heap) {
        this.heap = heap;
    }

    void dispose(Block block) {
        if (block.refcount == 0 && block instanceof PhpString) {
            freeBlock(block);
        } else {
            disposeOther(block);
        }
    }

    private void disposeOther(Block block) {
        if (block.refcount < 0) {
            throw new IllegalStateException("released a freed " + block.type());
        }
        if (block instanceof Container container) {
            disposeContainer(container);
        } else if (block instanceof Ref ref) {
            heap.release(ref.raw());
            freeBlock(ref);
        } else {
            ((PhpResource) block).close(heap);
            freeBlock(block);
        }
    }

    private void disposeContainer(Container container) {
        if (container.dying) {
            return;
        }
        if (depth == MAX_DEPTH) {
            container.refcount++;
            postponed.add(container);
            return;
        }
        depth++;
        if (container instanceof PhpObject object) {
            disposeObject(object);
        } else {
            heap.collector().forget(container);
            freeContents(container);
            freeBlock(container);
        }
        if (depth == 1 && !postponed.isEmpty()) {
            disposePostponed();
        }
        depth--;
    }

    /** A chain with more links than the heap has room for is being lengthened by its own destructors. */
    private void disposePostponed() {
        long linksLeft = heap.allocator().used() / PhpObject.HEADER_BYTES + MAX_DEPTH;
        for (; !postponed.isEmpty(); linksLeft -= MAX_DEPTH) {
            if (linksLeft < 0) {
                throw MemoryExhausted.endlessDestruction();
            }
            for (int waiting = postponed.size(); waiting > 0; waiting--) {
                heap.releaseTemporary(postponed.poll());
            }
        }
    }

    private void disposeObject(PhpObject object) {
        destructOnce(object);
        // The destructor may have stored $this somewhere.
        if (object.refcount == 0) {
            heap.collector().forget(object);
            freeContents(object);
            freeBlock(object);
            heap.objects().remove(object);
        }
    }

    void destructOnce(PhpObject object) {
        if (!object.destructorCalled) {
            object.destructorCalled = true;
            if (destructorsEnabled && object.hasDestructor()) {
                object.refcount++;
                object.destruct();
                object.refcount--;
            }
        }
    }

    void freeContents(Container container) {
        container.dying = true;
        container.freeContents(heap);
    }

    void freeBlock(Block block) {
        heap.announceFreed(block);
        heap.allocator().freeIfAllocated(block.address);
        block.address = Allocator.NOWHERE;
    }

    int depth() {
        return depth;
    }

    void setDepth(int nested) {
        depth = nested;
    }

    /** Forgets a disposal that a fatal error cut short. */
    void reset() {
        depth = 0;
        postponed.clear();
    }

    void enableDestructors(boolean enabled) {
        destructorsEnabled = enabled;
    }
}
