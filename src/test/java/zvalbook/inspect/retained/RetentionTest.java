package zvalbook.inspect.retained;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.notebook.TestNotebook;
import zvalbook.vm.Vm;

class RetentionTest {
    private static final String DECLARATIONS = """
            #[AllowDynamicProperties] class N { public $next; public int $typed = 0; }
            function text() { return str_repeat('t', 1000); }
            function named($x) { extract(['y' => $x]); yield; }
            function started($generator) { $generator->current(); return $generator; }
            function walk($list) { foreach ($list as $item) { yield $item; } }
            $a = $b = $c = $d = $i = null;
            """;
    private static final String COLLECT = "for ($i = 0; $i < 4; $i++) { gc_collect_cycles(); }";

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$b = text(); $a = [$b, text()];",
                "$a = new N; $a->next = new N; $a->next->next = [text()];",
                "$b = new N; $b->next = $b; $b->text = text(); $a = [$b]; $b = null;",
                // Garbage holds a live block.
                "$a = [text()]; $b = new N; $b->next = $b; $b->text = $a[0]; $b = null;",
                // A WeakMap's value goes with the map, with the key, and with the key although it holds it.
                "$a = new WeakMap; $b = new N; $a[$b] = text();",
                "$b = new WeakMap; $a = new N; $b[$a] = text();",
                "$b = new WeakMap; $a = [new N]; $b[$a[0]] = [$a[0], text()];",
                "$a = [new WeakMap]; $b = new N; $a[0][$b] = [$a[0], text()];",
                "$b = new WeakMap; $a = new N; $b[$a] = new N; $b[$b[$a]] = text();",
                // One entry needs its map, and the other its key.
                "$a = [new WeakMap, new N]; $b = new N; $c = new WeakMap; $a[0][$b] = $c[$a[1]] = text();",
                "$b = new N; $a = [WeakReference::create($b), new WeakMap]; $a[1][$b] = 1;",
                "$a = new N; $b = [WeakReference::create($a), new WeakMap]; $b[1][$a] = 1;",
                // The literals of code go with its last closure.
                "$a = function () { static $s = [1, [2]]; return fn () => [[3], 4]; };",
                "$a = function () { return fn () => [[3], 4]; }; $b = $a();",
                "$b = function () { return fn () => [[3], 4]; }; $a = $b();",
                "$a = function () { return [[3], 4]; }; $b = $a();",
                "$a = function () { return [[3], 4]; }; $b = clone $a;",
                "$a = eval('return function () { return [[3], 4]; };');",
                "$a = started(named(text()));",
                "for ($i = 0; $i < 40; $i++) { $a[] = started(named(text())); }",
                "$a = new Fiber(function ($x) { Fiber::suspend(); }); $a->start(text());",
                "$a = [new N, new N]; $b = 1; $a[0]->typed = &$b; $a[1]->typed = &$b;",
                "$a = (object) ['text' => text()]; $b = (array) $a;",
                // The collector cannot see through the iterator of an SplFixedArray.
                "$b = new SplFixedArray(2); $b[1] = text(); $b[0] = $b->getIterator(); $a = [$b]; $b = null;",
                "$b = new SplFixedArray(2); $b[1] = text(); $a = [$b->getIterator()]; $b = null;",
                "$a = [text()]; $b = new SplFixedArray(2); $b[1] = $a[0]; $b[0] = $b->getIterator(); $b = null;"
            })
    void retainedBytesAreWhatReleasingAndCollectingFrees(String code) {
        notebook.run(DECLARATIONS, code);
        Retention retention = Retention.of(vm());
        long retained = retention.retainedBytes(retention.graph().nodeOf(global("a")));
        long garbage = KindTotal.bytesIn(retention.garbage());
        long before = used();
        notebook.run("$a = null; " + COLLECT);
        assertThat(before - used()).isEqualTo(retained + garbage);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aNodeDominatesJustThoseThatGoWithIt(int seed) {
        Random random = new Random(seed);
        StringBuilder code = new StringBuilder("for ($i = 0; $i < 50; $i++) { $all[] = new N; }");
        for (int edge = 0; edge < 55 + 5 * seed; edge++) {
            int from = edge < 49 ? edge - random.nextInt(Math.min(3, edge + 1)) : random.nextInt(50);
            int to = edge < 49 ? edge + 1 : random.nextInt(50);
            code.append("$all[" + from + "]->p" + edge + " = $all[" + to + "];");
        }
        notebook.run(DECLARATIONS, code + "$a = $all[0]; unset($all);");
        Retention retention = Retention.of(vm());
        int size = retention.heap().size();
        for (int released :
                IntStream.range(0, size).filter(retention.heap()::isBlock).toArray()) {
            Losses losses = retention.lossesOf(new Releases(retention.heap()).release(0, released));
            assertThat(IntStream.range(0, size)
                            .filter(other -> retention.dominators().dominates(released, other)))
                    .containsExactlyElementsOf(IntStream.range(0, size)
                            .filter(other -> losses.frees(0, other))
                            .boxed()
                            .toList());
            assertThat(retention.dominators().bytes(released)).isEqualTo(losses.bytes(0));
        }
    }

    /** An algorithm that climbs the tree for each of the shared objects would take 10¹⁰ steps. */
    @Test
    void aLongListWithSharedBlocksAtItsEndTakesNoRecursionAndNoClimbing() {
        notebook.run(DECLARATIONS, """
                $a = new N;
                for ($i = 0; $i < 100000; $i++) { $b[] = $a->next[] = new stdClass; }
                for ($i = 1; $i < 100000; $i++) { $c = new N; $c->next = $a; $a = $c; }
                $c = null;""");
        Retention retention = Retention.of(vm());
        int list = retention.graph().nodeOf(global("a"));
        assertThat(retention.dominators().bytes(list))
                .isEqualTo(retention.retainedBytes(list))
                .isEqualTo(100_000 * 80
                        + retention.heap().ownBytes(retention.graph().nodeOf(global("b"))));
    }

    @Test
    void aHeapWithTooManyEdgesIsCutAndStillHasATree() {
        notebook.run(DECLARATIONS, """
                $a = new WeakMap;
                for ($i = 0; $i < 2000; $i++) { $b[] = $c = new N; $a[$c] = [text(), fn () => [1]]; }""");
        for (int limit : new int[] {10, 1000, 3000, 7000, 12000}) {
            Retention retention = new Retention(vm(), new HeapGraph(vm(), () -> {}, limit));
            assertThat(retention.heap().isCut()).isTrue();
            assertThat(retention.dominators().bytes(HeapGraph.ROOT)).isBetween(1L, used());
        }
    }

    private long used() {
        return vm().heap().allocator().used() - vm().heap().code().bytes();
    }

    private Block global(String name) {
        return (Block) vm().globals().get(PhpString.permanent(name));
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
