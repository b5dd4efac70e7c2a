package zvalbook.inspect.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.notebook.TestNotebook;
import zvalbook.vm.Vm;

class HeapGraphTest {
    private static final String EVERY_KIND_OF_HOLDER = """
            function pause($x) { $local = [$x]; yield $local; }
            $key = new stdClass; $key->self = &$key;
            $map = new WeakMap; $map[$key] = $value = [strrev('ab') => $key];
            $weak = WeakReference::create($key);
            $closure = function () use ($key) { return [1, [2]]; };
            $paused = pause($value); $paused->current();
            $garbage = new ArrayObject([$value]); $garbage[] = $garbage; unset($garbage);
            """;

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void theReverseEdgesOfEveryBlockAreItsCounts() {
        notebook.run(EVERY_KIND_OF_HOLDER);
        HeapGraph graph = new HeapGraph(vm());
        ShortestPaths paths = new ShortestPaths(graph).withGarbage();
        assertThat(paths.visited().skip(1)).isNotEmpty().allSatisfy(node -> assertThat(
                        IntStream.of(paths.incoming(node))
                                .filter(edge -> graph.hold(edge) != Hold.WEAK_POINTER)
                                .map(graph::target))
                .hasSize(graph.refcount(node))
                .containsOnly(node));
    }

    @Test
    void theOwnBytesOfAllNodesAreTheHeapWithoutItsCode() {
        notebook.run(EVERY_KIND_OF_HOLDER, "$huge = str_repeat('x', 3_000_000);");
        HeapGraph graph = new HeapGraph(vm());
        long bytes = new ShortestPaths(graph)
                .withGarbage()
                .visited()
                .mapToLong(graph::ownBytes)
                .sum();
        assertThat(bytes - vm().heap().code().freedTreeBytes())
                .isEqualTo(vm().heap().allocator().used() - vm().heap().code().bytes());
    }

    @Test
    void aWeakMapsValueHangsOnTheMapAndOnTheKey() {
        notebook.run(EVERY_KIND_OF_HOLDER);
        HeapGraph graph = new HeapGraph(vm());
        int map = graph.nodeOf(global("map"));
        int key = graph.nodeOf(global("key"));
        int[] edges = IntStream.of(map, key)
                .flatMap(graph::edges)
                .filter(graph::hasPartner)
                .toArray();
        assertThat(IntStream.of(edges).mapToObj(graph::hold)).containsExactly(Hold.WEAK_VALUE, Hold.KEYED_VALUE);
        assertThat(IntStream.of(edges).map(graph::partner)).containsExactly(key, map);
        assertThat(IntStream.of(edges).map(graph::target)).containsOnly(graph.nodeOf(global("value")));
    }

    @Test
    void findingTheHoldersOfASmallValueDoesNotReadALargeOne() {
        notebook.run("for ($i = 0; $i < 20000; $i++) { $large[] = new stdClass; } $small = $alias = new stdClass;");
        AtomicInteger steps = new AtomicInteger();
        HeapGraph graph = new HeapGraph(vm(), steps::incrementAndGet, Integer.MAX_VALUE);
        Block small = global("small");
        ShortestPaths paths = new ShortestPaths(graph, edge -> false, found -> ValueHolders.areAllFound(found, small));
        assertThat(paths.withGarbage().incoming(graph.nodeOf(small))).hasSize(2);
        assertThat(steps).hasValueLessThan(1000);
    }

    @Test
    void aSearchThatMeetsTooManyEdgesSaysSo() {
        notebook.run("$a = array_fill(0, 5000, strrev('ab'));");
        assertThat(new ShortestPaths(new HeapGraph(vm(), () -> {}, 1000)).isCut())
                .isTrue();
        assertThat(new ShortestPaths(new HeapGraph(vm(), () -> {}, 6000)).isCut())
                .isFalse();
    }

    private Block global(String name) {
        return (Block) vm().globals().get(PhpString.permanent(name)).deref();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
