package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.Block;
import zvalbook.heap.Ref;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.whatif.DryRun;
import zvalbook.inspect.whatif.GarbageLoop;
import zvalbook.notebook.debug.DebuggedNotebook;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.Holders;
import zvalbook.view.words.RouteText;
import zvalbook.vm.Vm;

/** Every path that a view can print is pasted back, and must lead to its block. */
class PrintedPathsTest {
    private static final String WRAPPERS = """
            class Base { private $p; function hide($x) { $this->p = $x; return $this; } static function keep($x) { static $s; $s[] = $x; } }
            class Child extends Base { private $p; function __construct($x) { $this->p = $x; } }
            enum Suit: string { case Hearts = 'h'; const WILD = [self::Hearts]; }
            function deep($n, $x) { $mine = [$x]; $n ? deep($n - 1, $x) : Fiber::suspend(); }
            function odd($i) {
                $keys = ['App\\Created', "a\\"b'c", "\\0", "line\\n", "\\xff\\xfe", '$v', '#1', 'x in y', '…', '7', '', "\\0A\\0b"];
                return $i < 12 ? strrev(strrev($keys[$i])) : str_repeat('é', $i % 2 ? 30 : 200) . $i . str_repeat('z', 50);
            }
            function wrap($kind, $i, $x) {
                switch ($kind) {
                    case 0: return [odd($i + 2) => [$i], odd($i) => $x];
                    case 1: return (object) [odd($i + 2) => [$i], odd($i) => $x];
                    case 2: return new Child([$i])->hide($x);
                    case 3: return fn () => $x;
                    case 4: $s = new SplObjectStorage; $s[new Node] = [$i]; $s[new Node($x)] = $x; return $s;
                    case 5: $q = new SplPriorityQueue; $q->insert($x, [$i]); return $q;
                    case 6: $q = new SplStack; $q[] = $x; $q[] = 1; return $q;
                    case 7: $it = new CachingIterator(new ArrayIterator([$x]), CachingIterator::FULL_CACHE); $it->rewind(); return $it;
                    case 8: $f = new Fiber('deep'); $f->start(2, $x); return $f;
                    case 9: return started((function ($v, ...$rest) use ($i) { ${odd($i)} = [$v]; yield; })($x, named: [$i]));
                    case 10: $m = new WeakMap; $m[$k = new Node] = $x; return [$m, $k];
                    case 11: return stream_context_create(['a' => ['b' => $x]]);
                    case 12: return SplFixedArray::fromArray([1, $x]);
                    default: $r = [&$x]; return $r;
                }
            }
            """;

    private static final List<String> ROOTS = List.of(
            "${odd(%2$d)} = %1$s;",
            "$long = %1$s;",
            "Child::keep(%1$s);",
            "Leaf::$kept = [%1$s, Suit::WILD, Suit::from('h')];",
            "define('odd ' . odd(%2$d), [%1$s]);",
            "(new class { static $s; })::$s = %1$s;",
            "$v = %1$s; spl_autoload_register(fn () => $v); unset($v);",
            "register_shutdown_function('is_int', %1$s);",
            "$v = %1$s; set_error_handler(fn () => $v); unset($v);",
            "$v = %1$s; ob_start(fn () => $v ? '' : ''); unset($v);",
            "$v = new Node; $v->next = wrap(%2$d %% 9, 1, [$v, %1$s]); unset($v);");

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> scripts() {
        return RandomScript.first(8);
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void everyPrintedPathLeadsBackToItsBlock(RandomScript script) {
        script.cells().forEach(notebook::run);
        checkTable(notebook.session.report().after());
        notebook.run(WRAPPERS);
        Random random = new Random(script.seed());
        for (String root : ROOTS) {
            String value = RandomScript.VARIABLES.get(random.nextInt(RandomScript.VARIABLES.size())) + " ?? 1";
            for (int depth = 1 + random.nextInt(random.nextInt(3) == 0 ? 16 : 3); depth > 0; depth--) {
                value = "wrap(" + random.nextInt(14) + ", " + random.nextInt(18) + ", " + value + ")";
            }
            notebook.run(root.formatted(value, random.nextInt(18)));
        }
        notebook.run("$long = $a ?? 1; for ($i = 0; $i < 9; $i++) { $long = wrap($i, $i * 2, [$long]); }");
        checkTable(notebook.session.report().after());
        assertThat(checkEveryCount()).anyMatch(path -> path.contains("steps … #"));
        checkLoops();
    }

    @Test
    void soDoesEveryPathAtAStop() {
        notebook.run(RandomScript.of(0).cells().get(0), WRAPPERS);
        String cell = """
                function down($n, $x, $shared) { $mine = [$x]; foreach ([[$n]] as $each) { max([$n], $n ? down($n - 1, [$x], $shared)
                    : array_map(function ($v) use ($mine) { extract(['a b' => [$v]]);
                        return 1; }, [$x])); } }
                function through($x) { $local = [$x]; yield down(2, wrap(0, 1, $x), $local); }
                $x = [new Node];
                through($x)->current();""";
        DebuggedNotebook debugged = new DebuggedNotebook(notebook);
        debugged.breakAt(cell, 3);
        List<String> printed = debugged.ask(
                        cell,
                        () -> SelectedFrame.during(vm(), vm().stack().top, () -> {
                            checkTable(notebook.session.inspector().stack().snapshot());
                            return checkEveryCount();
                        }))
                .get(0);
        assertThat(printed).contains("$mine in down()", "$mine in down() (3)", "global $x");
    }

    /** Each count on each block, garbage included, as %why would name it. */
    private List<String> checkEveryCount() {
        HeapGraph graph = new HeapGraph(vm());
        ShortestPaths paths = new ShortestPaths(graph).withGarbage();
        Routes routes = new Routes(paths, numbers());
        List<String> printed = new ArrayList<>();
        for (int node = HeapGraph.ROOT; node < graph.nodeCount(); node++) {
            if (node != HeapGraph.ROOT && (graph.block(node) == null || !paths.reaches(graph.block(node)))) {
                continue;
            }
            for (int edge : graph.edges(node).toArray()) {
                if (graph.hold(edge) == Hold.COUNT
                        || graph.hold(edge) == Hold.TABLE
                        || graph.hold(edge) == Hold.WEAK_VALUE) {
                    String path = RouteText.of(routes.along(edge, true)).words();
                    Stop end = paste(path, graph.block(graph.target(edge)));
                    boolean isBehindReference = graph.block(node) instanceof Ref;
                    assertThat(isBehindReference || end.isEdge(graph, edge))
                            .as(path)
                            .isTrue();
                    printed.add(path);
                }
            }
        }
        return printed;
    }

    private void checkTable(Snapshot snapshot) {
        Holders holders = new Holders(snapshot);
        numbers().inUse().forEach(number -> holders.firstOf(number)
                .ifPresent(path -> paste(path.words(), numbers().block(number))));
    }

    private void checkLoops() {
        DryRun run = DryRun.of(vm(), numbers());
        assertThat(run.loops()).isNotEmpty();
        for (GarbageLoop loop : run.loops()) {
            Route route = loop.route();
            assertThat(route.length()).isGreaterThan(1);
            paste(RouteText.of(route).words(), numbers().block(loop.start().number()));
        }
    }

    private Stop paste(String shown, Block block) {
        String path = Bytes.encode(shown);
        assertThat(PathParser.split(path).paths()).containsExactly(path);
        Stop end = ValuePath.end(vm(), numbers(), path);
        assertThat(end).as(shown).isNotNull();
        assertThat(end.value() == block || end.value().deref() == block)
                .as(shown)
                .isTrue();
        return end;
    }

    private BlockNumbers numbers() {
        return notebook.session.inspector().numbers();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
