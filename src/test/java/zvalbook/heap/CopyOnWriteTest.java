package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CopyOnWriteTest extends HeapFixture {
    @Test
    void anArrayWithOneHolderIsWrittenInPlace() {
        PhpArray array = list(Tag.TRUE);
        assertThat(heap.separate(array)).isSameAs(array);
    }

    @Test
    void separationIsShallowAndAddsNoRoot() {
        PhpArray inner = list(Tag.TRUE);
        PhpArray original = list(inner);
        long before = bytesInUse();
        PhpArray copy = heap.separate(original.retain());
        assertThat(copy.get(0)).isSameAs(inner);
        assertThat(inner.refcount()).isEqualTo(2);
        assertThat(bytesInUse() - before).isEqualTo(216);
        assertThat(collector.rootCount()).isZero();
        assertSound(original, copy);
    }

    @Test
    void aCopyKeepsAReferenceOnlyIfSomethingElseHoldsIt() {
        Ref shared = heap.newRef(PhpInt.of(1));
        PhpArray original = list(shared.retain(), heap.newRef(PhpInt.of(2)));
        PhpArray copy = heap.duplicate(original);
        assertThat(copy.get(0)).isSameAs(shared);
        assertThat(copy.get(1)).isEqualTo(PhpInt.of(2));
        assertSound(shared, original, copy);
    }

    @Test
    void aStringGrowsInPlaceOnlyWhileUnshared() {
        PhpString string = heap.newString("hello");
        assertThat(bytesInUse()).isEqualTo(32);
        assertThat(heap.resize(string, 11)).isSameAs(string);
        assertThat(bytesInUse()).isEqualTo(40);
        PhpString copy = heap.resize(string.retain(), 4);
        assertThat(copy).hasToString("hell");
        assertThat(string.length()).isEqualTo(11);
        assertSound(string, copy);
    }

    @Test
    void anInternedStringIsNeverCountedOrChanged() {
        PhpString interned = heap.intern("hello");
        assertThat(heap.intern("hello")).isSameAs(interned);
        heap.release(heap.resize(interned, 2));
        heap.release(interned);
        assertThat(interned).hasToString("hello");
        assertEverythingFreed();
    }

    @Test
    void unwrappingTheLastHolderFreesTheReferenceAlone() {
        PhpString string = heap.newString("hello");
        assertThat(heap.unwrap(heap.newRef(string))).isSameAs(string);
        assertSound(string);
    }
}
