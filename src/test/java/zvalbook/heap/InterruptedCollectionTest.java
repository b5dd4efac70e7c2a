package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.heap.Container.Color;
import zvalbook.heap.CycleCollector.Interrupts;
import zvalbook.heap.audit.Census;

/** The collector is interrupted at each of its polls in turn, on a random graph. */
class InterruptedCollectionTest extends HeapFixture implements Interrupts {
    private static final int NODES = 20_000;
    private static final int ISLAND = 400;

    private int pollsLeft;

    @Override
    public boolean isInterrupted() {
        return --pollsLeft < 0;
    }

    @Override
    public RuntimeException newInterrupt() {
        return new CancellationException();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void leavesEveryCountColourAndRootAsItWas(long seed) {
        collector.setEnabled(false);
        collector.heed(this);
        Value[] variables = randomGraph(new Random(seed));
        Set<Container> roots = Set.copyOf(collector.roots());
        int polls = 0;
        while (isStoppedAfter(polls)) {
            assertSound(variables);
            assertThat(Set.copyOf(collector.roots()).equals(roots)).isTrue();
            assertThat(new Census(heap, variables(variables)).blocks()).allMatch(InterruptedCollectionTest::isAtRest);
            collector.abandonRun();
            polls++;
        }
        assertThat(polls).isGreaterThan(5);
        assertSound(variables);
        List.of(variables).forEach(heap::release);
        pollsLeft = Integer.MAX_VALUE;
        collector.collect();
        assertThat(heap.objects().liveCount()).isZero();
    }

    private boolean isStoppedAfter(int polls) {
        pollsLeft = polls;
        try {
            collector.collect();
            return false;
        } catch (CancellationException interrupt) {
            return true;
        }
    }

    private static boolean isAtRest(Block block) {
        boolean isRoot = block instanceof Container container && container.isPossibleRoot();
        return block.color == (isRoot ? Color.PURPLE : Color.BLACK);
    }

    /** Objects that lead to each other through arrays, references, tables and WeakMaps. Returns the few that stay. */
    private Value[] randomGraph(Random random) {
        List<PhpObject> nodes = new ArrayList<>();
        for (int i = 0; i < NODES; i++) {
            nodes.add(i % 50 == 0 ? new MapObject(heap) : node());
        }
        for (int i = 0; i < NODES; i++) {
            PhpObject node = nodes.get(i);
            int island = i - i % ISLAND;
            PhpObject one =
                    nodes.get(node instanceof MapObject ? random.nextInt(NODES) : island + random.nextInt(ISLAND));
            PhpObject other = nodes.get(island + random.nextInt(ISLAND));
            if (node instanceof MapObject map) {
                map.table.findOrAdd(one).place().set(list(other.retain(), one.retain()));
            } else if (random.nextInt(4) == 0) {
                node.setAt(0, heap.newRef(one.retain()));
                node.buildPropertyTable(heap).put(PhpString.permanent("extra"), other.retain());
            } else {
                node.setAt(0, random.nextBoolean() ? one.retain() : list(one.retain(), other.retain()));
            }
        }
        Value[] variables = random.ints(random.nextInt(12), 0, NODES)
                .mapToObj(index -> nodes.get(index).retain())
                .toArray(Value[]::new);
        nodes.forEach(heap::release);
        return variables;
    }
}
