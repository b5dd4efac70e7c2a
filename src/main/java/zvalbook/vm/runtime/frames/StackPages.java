package zvalbook.vm.runtime.frames;

import java.util.ArrayDeque;
import java.util.Deque;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;

/** The pages of one VM stack: the engine's chain of zend_vm_stack. They hold nothing here, and only take their bytes. */
final class StackPages {
    private static final int HEADER_BYTES = 32;

    /** A page, with the bytes that it has for frames. */
    record Page(int address, long room) {}

    private record Link(Page page, long freeOnPageBefore) {}

    private final Allocator allocator;
    private final int pageBytes;
    private final Deque<Link> chain = new ArrayDeque<>();

    StackPages(Allocator allocator, int pageBytes) {
        this.allocator = allocator;
        this.pageBytes = pageBytes;
    }

    /** A page with at least so much room. As in zend_vm_stack_extend, its size is a multiple of the usual one. */
    Page allocate(long needed) {
        long bytes = (needed + HEADER_BYTES + pageBytes - 1) / pageBytes * pageBytes;
        return new Page(allocator.allocate(bytes), bytes - HEADER_BYTES);
    }

    /** Makes a page the current one, and returns its room. */
    long push(Page page, long freeOnPageBefore) {
        chain.push(new Link(page, freeOnPageBefore));
        return page.room();
    }

    /** Frees the current page, and returns the room that was left on the one before. */
    long pop() {
        Link link = chain.pop();
        allocator.free(link.page().address());
        return link.freeOnPageBefore();
    }

    /** Frees all pages but the first, and returns the room that it has when empty. */
    long popToFirst() {
        while (chain.size() > 1) {
            pop();
        }
        return chain.element().page().room();
    }

    void freeAll() {
        while (!chain.isEmpty()) {
            pop();
        }
    }

    long bytes() {
        long bytes = 0;
        for (Link link : chain) {
            bytes += allocator.sizeOf(link.page().address());
        }
        return bytes;
    }

    void listEdges(Edges edges) {
        for (Link link : chain) {
            edges.addAllocation(link.page().address(), CallStack.PURPOSE);
        }
    }
}
