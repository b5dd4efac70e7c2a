package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.operators.ArrayKeys;

class PhpArrayTest extends HeapFixture {
    @ParameterizedTest
    @CsvSource({"0, 56, 56", "1, 216, 376", "8, 216, 376", "9, 376, 696", "100, 2616, 8248", "1000, 20536, 41016"})
    void takesTheBytesThatPhpsArraysTake(int count, long packedBytes, long hashedBytes) {
        PhpArray packed = heap.newArray(0);
        for (int i = 0; i < count; i++) {
            packed.append(Tag.TRUE);
        }
        assertThat(bytesInUse()).isEqualTo(packedBytes);
        PhpArray hashed = heap.newArray(0);
        for (int i = 0; i < count; i++) {
            hashed.put(-1 - i, Tag.TRUE);
        }
        assertThat(bytesInUse()).isEqualTo(packedBytes + hashedBytes);
    }

    @ParameterizedTest
    @CsvSource({"3, true", "7, true", "8, false", "-1, false", "1, false"})
    void staysPackedWhileIndexesAscendAndAreDense(long index, boolean packed) {
        PhpArray array = list(Tag.TRUE, Tag.TRUE, Tag.TRUE);
        array.remove(PhpInt.of(1));
        array.put(index, Tag.FALSE);
        assertThat(array.isPacked()).isEqualTo(packed);
    }

    @Test
    void theNextIndexFollowsANegativeOneEvenInACopyOfTheEmptyArray() {
        PhpArray array = heap.separate(PhpArray.EMPTY);
        array.put(-5, Tag.TRUE);
        assertThat(array.nextIndex()).isEqualTo(-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "12", "-3", "9223372036854775807", "-9223372036854775807"})
    void aCanonicalIntegerIsAnIndex(String key) {
        assertThat(ArrayKeys.normalize(heap.intern(key))).isEqualTo(PhpInt.of(Long.parseLong(key)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "-0", "01", "1.0", " 1", "+1", "1\u00ff", "9223372036854775808"})
    void anyOtherStringStaysOne(String key) {
        assertThat(ArrayKeys.normalize(heap.intern(key))).isSameAs(heap.intern(key));
    }

    @Test
    void aCursorStaysOnItsElementThroughCompactionAndSeparation() {
        PhpArray array = heap.newHashedArray(8);
        for (int i = 0; i < 8; i++) {
            array.put(i, Tag.TRUE);
        }
        ArrayCursor cursor = new ArrayCursor(array, 5);
        array.remove(PhpInt.of(0));
        array.append(Tag.TRUE);
        assertThat(array.capacity()).isEqualTo(8);
        array.remove(PhpInt.of(1));
        PhpArray copy = heap.separate(array.retain());
        cursor.follow(copy);
        assertThat(copy.indexAt(cursor.position())).isEqualTo(5);
        assertThat(array.cursors()).isEmpty();
    }

    @Test
    void anArrayIsWholeAfterTheLimitStoppedItsGrowth() {
        heap.allocator().setLimit(4 << 20);
        PhpArray array = heap.newArray(0);
        assertThatThrownBy(() -> {
                    while (true) {
                        array.append(PhpInt.of(array.count()));
                    }
                })
                .isInstanceOf(MemoryExhausted.class);
        assertThat(array.count()).isEqualTo(array.capacity());
        assertThat(array.get(array.count() - 1)).isEqualTo(PhpInt.of(array.count() - 1));
        assertSound(array);
    }

    @Test
    void cursorsCloseInAnyOrderAndMoreThanOnce() {
        PhpArray array = list(PhpInt.of(1));
        ArrayCursor first = new ArrayCursor(array, 0);
        ArrayCursor second = new ArrayCursor(array, 0);
        ArrayCursor third = new ArrayCursor(array, 0);
        first.close();
        first.close();
        assertThat(array.cursors()).containsExactlyInAnyOrder(second, third);
        third.close();
        assertThat(array.cursors()).containsExactly(second);
        second.close();
        assertThat(array.cursors()).isEmpty();
    }
}
