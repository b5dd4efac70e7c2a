package zvalbook.heap.alloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocatorTest {
    private static final int PAGE = 4096;
    private static final int CHUNK = 2 << 20;

    private final Allocator allocator = new Allocator();

    @ParameterizedTest
    @CsvSource({
        "1, 16",
        "16, 16",
        "17, 24",
        "30, 32",
        "64, 64",
        "65, 80",
        "129, 160",
        "257, 320",
        "2561, 3072",
        "3072, 3072",
        "3073, 4096",
        "4097, 8192",
        "2093056, 2093056"
    })
    void roundsUpToABinOrToPages(long asked, long taken) {
        int address = allocator.allocate(asked);
        assertThat(allocator.sizeOf(address)).isEqualTo(taken);
        assertThat(allocator.used()).isEqualTo(taken);
        assertThat(allocator.realUsed()).isEqualTo(CHUNK);
        allocator.free(address);
        assertThat(allocator.used()).isZero();
        assertThat(allocator.peak()).isEqualTo(taken);
    }

    @Test
    void theBlockFreedLastIsUsedFirst() {
        int first = allocator.allocate(32);
        int second = allocator.allocate(32);
        allocator.free(first);
        allocator.free(second);
        assertThat(List.of(allocator.allocate(25), allocator.allocate(32))).containsExactly(second, first);
    }

    @Test
    void aRunTakesTheSmallestGapThatFits() {
        int wide = allocator.allocate(5 * PAGE);
        allocator.allocate(PAGE);
        int narrow = allocator.allocate(3 * PAGE);
        allocator.allocate(PAGE);
        allocator.free(wide);
        allocator.free(narrow);
        assertThat(List.of(allocator.allocate(2 * PAGE), allocator.allocate(2 * PAGE)))
                .containsExactly(narrow, wide);
    }

    @Test
    void aSmallBlockMovesOnlyWhenItLeavesItsBin() {
        int address = allocator.allocate(65);
        assertThat(allocator.reallocate(address, 80)).isEqualTo(address);
        assertThat(allocator.sizeOf(allocator.reallocate(address, 81))).isEqualTo(96);
        assertThat(allocator.peak()).isEqualTo(96);
    }

    @Test
    void aRunGrowsInPlaceUntilItMeetsANeighbour() {
        int address = allocator.allocate(PAGE);
        assertThat(allocator.reallocate(address, 3 * PAGE)).isEqualTo(address);
        allocator.allocate(PAGE);
        assertThat(allocator.reallocate(address, 2 * PAGE)).isEqualTo(address);
        assertThat(allocator.reallocate(address, 4 * PAGE)).isNotEqualTo(address);
        assertThat(allocator.used()).isEqualTo(5 * PAGE);
    }

    @Test
    void aHugeBlockIsMappedOnItsOwnAndCostsAListNode() {
        allocator.free(allocator.allocate(16));
        int address = allocator.allocate(3_000_000);
        assertThat(allocator.used()).isEqualTo(733 * PAGE + 24);
        assertThat(allocator.realUsed()).isEqualTo(CHUNK + 733 * PAGE);
        allocator.free(address);
        assertThat(allocator.used()).isZero();
        assertThat(allocator.realUsed()).isEqualTo(CHUNK);
    }

    @Test
    void theLimitRefusesWithoutChangingAnything() {
        allocator.setLimit(2 * CHUNK);
        int address = allocator.allocate(PAGE);
        assertThatThrownBy(() -> allocator.reallocate(address, 3_000_000))
                .isInstanceOf(MemoryExhausted.class)
                .hasMessage("Allowed memory size of 4194304 bytes exhausted (tried to allocate 3000000 bytes)");
        assertThat(allocator.used()).isEqualTo(PAGE);
        assertThat(allocator.sizeOf(address)).isEqualTo(PAGE);
    }

    @Test
    void aHugeBlockIsNotKeptWhenItsListNodeIsRefused() {
        allocator.setLimit(2 * CHUNK);
        allocator.allocate(CHUNK - PAGE);
        assertThatThrownBy(() -> allocator.allocate(CHUNK)).isInstanceOf(MemoryExhausted.class);
        assertThat(allocator.used()).isEqualTo(CHUNK - PAGE);
        assertThat(allocator.realUsed()).isEqualTo(CHUNK);
    }

    @Test
    void aLimitBelowWhatIsTakenIsRefused() {
        allocator.allocate(3_000_000);
        assertThat(allocator.setLimit(CHUNK)).isFalse();
        assertThat(allocator.setLimit(4 * CHUNK)).isTrue();
    }

    @Test
    void emptyRunsAreGivenBackBeforeTheLimitIsReported() {
        allocator.setLimit(CHUNK);
        int[] small = IntStream.range(0, 500 * PAGE / 64)
                .map(unused -> allocator.allocate(64))
                .toArray();
        assertThatThrownBy(() -> allocator.allocate(100 * PAGE)).isInstanceOf(MemoryExhausted.class);
        IntStream.of(small).forEach(allocator::free);
        assertThat(allocator.sizeOf(allocator.allocate(100 * PAGE))).isEqualTo(100 * PAGE);
    }

    @Test
    void blocksNeverOverlapWhateverTheOrderOfRequests() {
        Random random = new Random(1);
        List<Integer> live = new ArrayList<>();
        for (int step = 1; step <= 20_000; step++) {
            long bytes = 1 + random.nextInt(1 << random.nextInt(4, 24));
            int index = random.nextInt(live.size() + 1);
            if (index == live.size() || random.nextInt(live.size() + 300) < 150) {
                live.add(allocator.allocate(bytes));
            } else if (random.nextBoolean()) {
                live.set(index, allocator.reallocate(live.get(index), bytes));
                assertThat(allocator.sizeOf(live.get(index))).isGreaterThanOrEqualTo(bytes);
            } else {
                allocator.free(live.remove(index));
            }
            if (step % 1000 == 0) {
                allocator.releaseEmptyRuns();
                assertDisjointAndKnown(live);
            }
        }
        live.forEach(allocator::free);
        assertThat(allocator.used()).isZero();
    }

    private void assertDisjointAndKnown(List<Integer> addresses) {
        addresses.sort(Comparator.naturalOrder());
        assertThat(allocator.allocatedAddresses().stream().boxed().toList()).isEqualTo(addresses);
        for (int i = 1; i < addresses.size(); i++) {
            int previous = addresses.get(i - 1);
            assertThat(8L * (addresses.get(i) - previous)).isGreaterThanOrEqualTo(allocator.sizeOf(previous));
        }
    }
}
