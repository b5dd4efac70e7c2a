package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.Value;
import zvalbook.inspect.Explanation;
import zvalbook.inspect.Fate;
import zvalbook.inspect.Holding;
import zvalbook.inspect.Snapshot;
import zvalbook.inspect.ValuePath;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.SnapshotJson;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;

/** What the views say is held against what the VM then does. */
class RandomScriptsTest {
    private static final List<String> STEPS =
            List.of("[0]", "[1]", "['k']", "['kk']", "->next", "->back", "->data", "->typed", "->extra");

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> many() {
        return RandomScript.first(40);
    }

    static Stream<RandomScript> few() {
        return RandomScript.first(8);
    }

    @ParameterizedTest
    @MethodSource("many")
    void theHoldersAddUpToEveryRefcount(RandomScript script) {
        for (String cell : script.cells()) {
            notebook.run(cell);
            for (String path : paths()) {
                Value value = ValuePath.resolve(vm(), path);
                for (Holding holding : explain(path).holdings()) {
                    int named = holding.holders().size()
                            + holding.groups().stream()
                                    .mapToInt(Holding.Group::count)
                                    .sum();
                    assertThat(named).as("%s in\n%s", path, script.source()).isEqualTo(Math.max(0, value.refcount()));
                    value = value.deref();
                }
                assertThat(explain(path).holdings().get(0).holders().stream().filter(Holding.Holder::asked))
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
            Fate fate = explain(path).fate();
            long before = used();
            String unset = "unset(" + path + ");\n";
            history.append("// %%\n").append(unset);
            notebook.run(unset);
            if (fate.separated().isEmpty()) {
                assertThat(before - used())
                        .as("%s", history)
                        .isEqualTo(fate.freed().amount().bytes());
            } else {
                assertThat(before - used())
                        .as("%s", history)
                        .isLessThan(fate.freed().amount().bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void noViewChangesWhatFollows(RandomScript script) {
        TestNotebook undisturbed = new TestNotebook();
        List<String> cells = new ArrayList<>(script.cells());
        cells.add("echo gc_collect_cycles(), ' ', spl_object_id(new stdClass), json_encode(gc_status());");
        for (String cell : cells) {
            String code =
                    cell + "\necho memory_get_usage(), ' ', memory_get_peak_usage(), ' ', memory_get_usage(true);";
            assertThat(observe(notebook, code)).as(script.source()).isEqualTo(observe(undisturbed, code));
            for (String view : views()) {
                Outputs outputs = notebook.new Outputs();
                VmThread.call(() -> {
                    notebook.session.runSilently(view, outputs);
                    return outputs;
                });
                if (outputs.failure != null) {
                    assertThat(outputs.traceback()).as(view).containsPattern("UsageError|Expect|Verif");
                }
            }
        }
    }

    /** Every magic that only looks: bare, as in its example, and with some paths. A cell magic gets no code. */
    private List<String> views() {
        List<String> views = new ArrayList<>();
        for (Magic magic : notebook.session.magics().all()) {
            if (magic instanceof CellMagic) {
                views.add(magic.name());
            } else if (!(magic instanceof ResetMagic) && !magic.name().equals("%verify")) {
                views.add(magic.name());
                magic.help()
                        .example()
                        .lines()
                        .filter(line -> line.startsWith(magic.name()))
                        .forEach(views::add);
                paths().stream().limit(STEPS.size()).forEach(path -> views.add(magic.name() + " " + path));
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
        return Explanation.of(vm(), notebook.session.inspector(), path);
    }

    private long used() {
        return vm().heap().allocator().used();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
