package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.heap.audit.Recovery;

class HeapAuditTest extends HeapFixture {
    @Test
    void findsALeakedBlock() {
        heap.newString("lost");
        assertThat(audit.check(variables())).containsExactly("string \"lost\" has refcount 1 and 0 holders");
    }

    @Test
    void findsAHolderThatWasNotCounted() {
        PhpObject object = node();
        assertThat(audit.check(variables(object, list(object))))
                .containsExactly("object Node #1 has refcount 1 and 2 holders");
    }

    @Test
    void findsABlockThatWasFreedWhileHeld() {
        PhpString string = heap.newString("gone");
        heap.release(string);
        assertThat(audit.check(variables(string))).containsExactly("string \"gone\" is held after it was freed");
    }

    @Test
    void findsAnAllocationWithoutAnOwner() {
        heap.allocator().allocate(100);
        assertThat(audit.check(variables())).containsExactly("112 bytes have no owner");
    }

    @Test
    void aSecondReleaseFailsAtOnce() {
        PhpArray array = list();
        heap.release(array);
        assertThatThrownBy(() -> heap.release(array)).hasMessage("released a freed ARRAY");
    }

    @Test
    void garbageThatAwaitsCollectionIsSoundAndStaysBuffered() {
        heap.release(tied(node()));
        assertSound();
        assertThat(collector.rootCount()).isOne();
    }

    @Test
    void recoveryFreesWhatLostItsHoldersWithoutRunningDestructors() {
        List<PhpObject> destructed = new ArrayList<>();
        PhpString kept = heap.newString("kept");
        list(kept.retain(), node(destructed::add), heap.newString("lost"));
        heap.allocator().allocate(5000);
        Recovery.run(heap, variables(kept), audit);
        assertThat(destructed).isEmpty();
        assertSound(kept);
        assertThat(bytesInUse()).isEqualTo(32);
    }

    @Test
    void recoveryMendsAFreeThatAFatalErrorCutShort() {
        PhpArray array = list(
                node(self -> {
                    throw MemoryExhausted.overflow(1, 1, 1);
                }),
                heap.newString("not reached"),
                node());
        assertThatThrownBy(() -> heap.release(array)).isInstanceOf(MemoryExhausted.class);
        Recovery.run(heap, variables(), audit);
        assertEverythingFreed();
    }

    @Test
    void recoveryMendsACollectionThatAFatalErrorCutShort() {
        heap.release(tied(node(self -> {
            throw MemoryExhausted.overflow(1, 1, 1);
        })));
        heap.release(tied(node()));
        assertThatThrownBy(collector::collect).isInstanceOf(MemoryExhausted.class);
        Recovery.run(heap, variables(), audit);
        assertThat(collector.collect()).isEqualTo(2);
        assertEverythingFreed();
    }
}
