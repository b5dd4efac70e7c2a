package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Occupancy;
import zvalbook.inspect.graph.HeapMap;
import zvalbook.inspect.graph.ValueHolders;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.RootTree;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.whatif.DryRun;
import zvalbook.inspect.whatif.Explanation;
import zvalbook.inspect.whatif.UnsetPrediction;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.ResetMagic;
import zvalbook.notebook.magics.VerifyMagic;
import zvalbook.notebook.magics.leaks.DumpMagic;
import zvalbook.view.table.SnapshotJson;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;

/** What the views say is held against what the VM then does. */
class RandomScriptsTest {
    private static final List<String> STEPS =
            List.of("[0]", "[1]", "['k']", "['kk']", "->next", "->back", "->data", "->typed", "->extra");

    private static final int VIEWED_PATHS = 3;
    private static final String COLLECT = "echo gc_collect_cycles();";

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> many() {
        return RandomScript.first(20);
    }

    static Stream<RandomScript> withIdleDestructors() {
        return RandomScript.first(10).map(RandomScript::withIdleDestructors);
    }

    static Stream<RandomScript> few() {
        return RandomScript.first(3);
    }

    @ParameterizedTest
    @MethodSource("many")
    void theHoldersAddUpToEveryRefcount(RandomScript script) {
        for (String cell : script.cells()) {
            notebook.run(cell);
            for (String path : paths()) {
                Value value = ValuePath.resolve(vm(), path);
                for (ValueHolders held : explain(path).values()) {
                    int named = held.holders().size()
                            + held.groups().stream()
                                    .mapToInt(ValueHolders.Group::count)
                                    .sum();
                    assertThat(named).as("%s in\n%s", path, script.source()).isEqualTo(Math.max(0, value.refcount()));
                    value = value.deref();
                }
                assertThat(explain(path).values().get(0).holders().stream().filter(ValueHolders.Holder::asked))
                        .as("%s in\n%s", path, script.source())
                        .hasSize(ValuePath.resolve(vm(), path).isCounted() ? 1 : 0);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("many")
    void unsetFreesTheBytesThatWhyAnnounces(RandomScript script) {
        Random random = new Random(script.seed());
        script.cells().forEach(notebook::run);
        StringBuilder history = new StringBuilder(script.source());
        for (List<String> paths = paths(); !paths.isEmpty(); paths = paths()) {
            String path = paths.get(random.nextInt(paths.size()));
            UnsetPrediction prediction = explain(path).unset();
            long before = used();
            String unset = "unset(" + path + ");\n";
            history.append("// %%\n").append(unset);
            notebook.run(unset);
            if (prediction.separated().isEmpty()) {
                assertThat(before - used())
                        .as("%s", history)
                        .isEqualTo(prediction.freed().amount().bytes());
            } else {
                assertThat(before - used())
                        .as("%s", history)
                        .isLessThan(prediction.freed().amount().bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("many")
    void theCollectorFreesWhatWhyAnnouncesAsGarbage(RandomScript script) {
        script.cells().forEach(notebook::run);
        for (String variable : RandomScript.VARIABLES) {
            notebook.run(COLLECT);
            if (ValuePath.resolve(vm(), variable) != null) {
                UnsetPrediction prediction = explain(variable).unset();
                notebook.run("unset(" + variable + ");");
                long before = used();
                notebook.run(COLLECT);
                assertThat(before - used())
                        .as("%s in\n%s", variable, script.source())
                        .isEqualTo(prediction.garbage().amount().bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource({"many", "withIdleDestructors"})
    void theDryRunPredictsWhatTheCollectorReturnsAndFrees(RandomScript script) {
        List<String> cells = new ArrayList<>(script.cells());
        cells.add("unset($a, $c, $map);");
        cells.add("unset($b, $d, $e); Node::$kept = null; remember(null);");
        StringBuilder history = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            notebook.run(cells.get(i));
            history.append(cells.get(i)).append("\n// %%\n");
            if (i % 3 == 0 || i >= script.cells().size()) {
                DryRun prediction = DryRun.of(vm(), notebook.session.inspector().numbers());
                long before = used();
                List<PhpObject> withoutTables = objectsWithoutTables();
                String returned = notebook.run(COLLECT).stdout;
                // As in PHP, the collector gives an empty property table to each live ArrayObject that it visits.
                long built = withoutTables.stream()
                        .filter(object -> object.propertyTable() != null)
                        .count();
                history.append(COLLECT).append("\n// %%\n");
                assertThat(returned).as("%s", history).isEqualTo(Integer.toString(prediction.result()));
                assertThat(before + built * PhpArray.HEADER_BYTES - used())
                        .as("%s", history)
                        .isEqualTo(prediction.freed().amount().bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void theHeapMapAccountsForEveryByte(RandomScript script) {
        script.cells().forEach(notebook::run);
        Retention retention = Retention.of(vm());
        RootTree tree = RootTree.of(retention, notebook.session.inspector().numbers());
        assertThat(tree.unlisted()).isZero();
        assertThat(tree.otherRoots()).isNotNegative();
        HeapMap map = HeapMap.of(retention.paths(), notebook.session.inspector().numbers());
        Occupancy pages = map.occupancy();
        long small = pages.bins().stream()
                .mapToLong(bin -> (long) bin.usedBlocks() * bin.blockBytes())
                .sum();
        assertThat(small + pages.bytes(Occupancy.Use.LARGE)).isEqualTo(used());
        assertThat(Stream.of(Occupancy.Use.values()).mapToLong(pages::bytes).sum())
                .isEqualTo(map.usage().real());
    }

    @ParameterizedTest
    @MethodSource("few")
    void noViewChangesWhatFollows(RandomScript script) {
        Random random = new Random(script.seed());
        TestNotebook undisturbed = new TestNotebook();
        List<String> cells = new ArrayList<>(script.cells());
        cells.add("echo gc_collect_cycles(), ' ', spl_object_id(new stdClass), json_encode(gc_status());");
        for (String cell : cells) {
            String code =
                    cell + "\necho memory_get_usage(), ' ', memory_get_peak_usage(), ' ', memory_get_usage(true);";
            assertThat(observe(notebook, code)).as(script.source()).isEqualTo(observe(undisturbed, code));
            for (String view : views(random)) {
                Outputs outputs = notebook.new Outputs();
                VmThread.call(() -> {
                    notebook.session.runSilently(view, outputs);
                    return outputs;
                });
                if (outputs.failure != null) {
                    assertThat(outputs.traceback()).as(view).containsPattern("UsageError|Expect");
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void watchingACellChangesNothingInIt(RandomScript script) {
        TestNotebook unwatched = new TestNotebook();
        for (int i = 0; i < script.cells().size(); i++) {
            String code = "\n" + script.cells().get(i) + "echo memory_get_usage();";
            String magic = List.of("%%trace", "%%cost", "%%step").get(Math.floorMod(script.seed() + i, 3));
            assertThat(observe(notebook, magic + code)).as(script.source()).isEqualTo(observe(unwatched, code));
        }
    }

    /** Every magic but %reset, %verify, which starts a PHP, and %dump, which RandomProfilesTest has: bare, as in its example, and with some paths. A cell magic gets code that does nothing. */
    private List<String> views(Random random) {
        List<String> somePaths = paths();
        Collections.shuffle(somePaths, random);
        somePaths = somePaths.subList(0, Math.min(somePaths.size(), VIEWED_PATHS));
        List<String> views = new ArrayList<>(List.of("%why Node", "%why array", "%expect objects(Leaf) == 0"));
        views.add("%why " + String.join(" ", somePaths));
        somePaths.forEach(path -> views.add("%expect retained(" + path + ") == 1"));
        for (Magic magic : notebook.session.magics().all()) {
            if (magic instanceof CellMagic taker) {
                views.add(magic.name() + "\nisset($a);" + (taker.judgesClaims() ? "\n%expect refcount($a) == 99" : ""));
            } else if (!(magic instanceof ResetMagic || magic instanceof VerifyMagic || magic instanceof DumpMagic)) {
                views.add(magic.name());
                magic.help()
                        .example()
                        .lines()
                        .filter(line -> line.startsWith(magic.name()))
                        .forEach(views::add);
                somePaths.forEach(path -> views.add(magic.name() + " " + path));
            }
        }
        return views;
    }

    private static String observe(TestNotebook subject, String code) {
        Outputs outputs = subject.run(code);
        return SnapshotJson.line(0, null, Snapshot.ofGlobals(subject.session.vm()), outputs.stdout + outputs.stderr);
    }

    /** The variables, and what is up to two steps below them. */
    private List<String> paths() {
        List<String> paths = new ArrayList<>();
        List<String> level = new ArrayList<>(RandomScript.VARIABLES);
        level.add("$map");
        for (int depth = 0; depth <= 2; depth++) {
            level = level.stream()
                    .filter(path -> ValuePath.resolve(vm(), path) != null)
                    .toList();
            paths.addAll(level);
            level = level.stream()
                    .flatMap(path -> STEPS.stream().map(path::concat))
                    .toList();
        }
        return paths;
    }

    private Explanation explain(String path) {
        return Explanation.of(vm(), notebook.session.inspector().numbers(), path);
    }

    private List<PhpObject> objectsWithoutTables() {
        return IntStream.range(1, vm().heap().objects().top())
                .mapToObj(vm().heap().objects()::get)
                .filter(object -> object != null && object.propertyTable() == null)
                .toList();
    }

    private long used() {
        return vm().heap().allocator().used();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
