package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CycleCollectorTest extends HeapFixture {
    @Test
    void aDropThatLeavesHoldersBuffersAContainerOnce() {
        PhpObject object = node().retain().retain().retain();
        heap.releaseTemporary(object);
        assertThat(collector.roots()).isEmpty();
        heap.release(object);
        heap.release(object);
        assertThat(collector.roots()).containsExactly(object);
        heap.release(object);
        assertThat(collector.roots()).isEmpty();
    }

    @Test
    void aVacatedSlotOfTheBufferIsUsedAgain() {
        List<PhpObject> objects = List.of(node().retain(), node().retain(), node().retain());
        heap.release(objects.get(0));
        heap.release(objects.get(1));
        heap.release(objects.get(0));
        heap.release(objects.get(2));
        assertThat(collector.roots()).containsExactly(objects.get(2), objects.get(1));
    }

    @Test
    void aCycleThatIsStillHeldKeepsItsCounts() {
        PhpObject object = tied(node());
        heap.release(object.retain());
        assertThat(collector.collect()).isZero();
        assertThat(collector.rootCount()).isZero();
        assertSound(object);
    }

    @Test
    void collectsAnArrayThatHoldsAReferenceToItself() {
        PhpArray array = list(heap.newString("payload"));
        Ref ref = heap.newRef(array);
        array.append(ref.retain());
        heap.release(ref);
        assertThat(collector.roots()).containsExactly(array);
        assertThat(collector.collect()).isOne();
        assertEverythingFreed();
    }

    @Test
    void aDestructorMayReviveGarbageAndRunsOnce() {
        List<PhpObject> revived = new ArrayList<>();
        heap.release(tied(node(self -> revived.add(self.retain()))));
        assertThat(collector.collect()).isZero();
        assertSound(revived.get(0));
        heap.release(revived.get(0));
        assertThat(collector.collect()).isOne();
        assertThat(revived).hasSize(1);
        assertEverythingFreed();
    }

    @Test
    void aWeakMapsValueDoesNotKeepItsOwnKeyAlive() {
        MapObject map = new MapObject(heap);
        PhpObject key = node();
        map.table.findOrAdd(key).place().set(list(key.retain()));
        heap.release(key.retain());
        assertThat(collector.collect()).isZero();
        assertSound(map, key);
        heap.release(key);
        assertThat(collector.collect()).isEqualTo(2);
        assertThat(map.table.count()).isZero();
        assertSound(map);
    }

    @Test
    void theTenThousandAndFirstRootStartsARun() {
        for (int i = 0; i < 10_000; i++) {
            heap.release(tied(node()));
        }
        assertThat(collector.runs()).isZero();
        heap.release(tied(node()));
        assertThat(collector.collected()).isEqualTo(10_000);
        assertThat(collector.rootCount()).isOne();
        assertThat(collector.threshold()).isEqualTo(10_001);
    }

    @Test
    void aRunThatFindsLittleRaisesTheThresholdAndAGoodOneLowersIt() {
        for (int i = 0; i <= 10_000; i++) {
            heap.release(node().retain());
        }
        assertThat(collector.threshold()).isEqualTo(20_001);
        assertThat(collector.bufferSize()).isEqualTo(32_768);
        for (int i = 0; i < 20_000; i++) {
            heap.release(tied(node()));
        }
        assertThat(collector.runs()).isEqualTo(2);
        assertThat(collector.threshold()).isEqualTo(10_001);
    }

    @Test
    void aDisabledCollectorKeepsBuffering() {
        collector.setEnabled(false);
        for (int i = 0; i < 20_000; i++) {
            heap.release(tied(node()));
        }
        assertThat(collector.rootCount()).isEqualTo(20_000);
        assertThat(collector.collect()).isEqualTo(20_000);
    }

    @Test
    void randomGraphsAreFreedWhollyAndNeverEarly() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<Value> held = randomGraph(random);
            while (!held.isEmpty()) {
                heap.release(held.remove(random.nextInt(held.size())));
                if (random.nextInt(3) == 0) {
                    collector.collect();
                    assertSound(held.toArray(Value[]::new));
                }
            }
            collector.collect();
            assertEverythingFreed();
        }
    }

    /** Objects, some with destructors, and references to arrays, all linked at random. */
    private List<Value> randomGraph(Random random) {
        List<Value> nodes = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            nodes.add(i % 3 == 0 ? heap.newRef(list()) : i % 3 == 1 ? node() : node(self -> {}));
        }
        for (int i = 0; i < 16; i++) {
            Value from = nodes.get(random.nextInt(nodes.size())).deref();
            PhpArray table = from instanceof PhpObject object ? object.buildPropertyTable(heap) : (PhpArray) from;
            table.append(nodes.get(random.nextInt(nodes.size())).retain());
        }
        return nodes;
    }
}
