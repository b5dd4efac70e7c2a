package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.LargeStack;
import zvalbook.heap.HeapFixture.NodeLayout;
import zvalbook.profile.Profile;

class LongChainTest {
    private static final int NODES = 1_000_000;

    private final Heap heap = new Heap(Profile.PHP_8_5);

    @Test
    void aMillionObjectsAreDestructedFromTheHead() {
        int[] expectedHandle = {NODES};
        NodeLayout layout = new NodeLayout(node -> expectedHandle[0] -= node.handle() == expectedHandle[0] ? 1 : 0);
        PhpObject head = chainTo(new PhpObject(heap, layout));
        LargeStack.run(() -> heap.release(head));
        assertThat(expectedHandle[0]).isZero();
        assertThat(heap.objects().liveCount()).isZero();
    }

    /** Real PHP frees 255,000 nested arrays in this order, and crashes at 270,000. */
    @Test
    void destructorsRunDepthFirstAsDeepAsPhpCanGo() {
        heap.allocator().setLimit(Long.MAX_VALUE);
        int levels = 255_000;
        int[] expectedHandle = {1};
        NodeLayout layout = new NodeLayout(node -> expectedHandle[0] += node.handle() == expectedHandle[0] ? 1 : 0);
        Value nested = Tag.NULL;
        for (int i = 0; i < levels; i++) {
            PhpArray outer = heap.newArray(0);
            outer.append(nested);
            outer.append(new PhpObject(heap, layout));
            nested = outer;
        }
        Value outermost = nested;
        LargeStack.run(() -> heap.release(outermost));
        assertThat(expectedHandle[0]).isEqualTo(levels + 1);
    }

    @Test
    void aMillionNestedArraysAreFreed() {
        heap.allocator().setLimit(Long.MAX_VALUE);
        long baseline = heap.allocator().used();
        Value nested = Tag.NULL;
        for (int i = 0; i < NODES; i++) {
            PhpArray outer = heap.newArray(0);
            outer.append(nested);
            nested = outer;
        }
        Value outermost = nested;
        LargeStack.run(() -> heap.release(outermost));
        assertThat(heap.allocator().used()).isEqualTo(baseline);
    }

    @Test
    void aRingOfAMillionIsScannedAndCollected() {
        PhpObject tail = new PhpObject(heap, NodeLayout.PLAIN);
        PhpObject head = chainTo(tail);
        tail.setAt(0, head.retain());
        heap.release(head.retain());
        assertThat(heap.collector().collect()).isZero();
        heap.release(head);
        LargeStack.run(() -> assertThat(heap.collector().collect()).isEqualTo(NODES));
        assertThat(heap.objects().liveCount()).isZero();
    }

    private PhpObject chainTo(PhpObject tail) {
        PhpObject head = tail;
        for (int i = 1; i < NODES; i++) {
            PhpObject next = head;
            head = new PhpObject(heap, tail.layout());
            head.setAt(0, next);
        }
        return head;
    }
}
