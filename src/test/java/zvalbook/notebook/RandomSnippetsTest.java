package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.magics.measure.Figures;
import zvalbook.view.table.SnapshotJson;

/** {@code %%compare} and {@code %%scale}, with the cells of random scripts as their snippets. */
class RandomSnippetsTest {
    private static final String SET_UP =
            "set_error_handler(fn () => true); $map = new WeakMap; $a = $b = $c = $d = $e = null;\n";
    private static final String TOTALS = "\necho memory_get_usage(), ' ', memory_get_peak_usage(), ' ',"
            + " memory_get_usage(true), ' ', spl_object_id(new stdClass), ' ', gc_status()['roots'];";

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> scripts() {
        return RandomScript.first(4);
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void neitherChangesALaterSnapshot(RandomScript script) {
        TestNotebook undisturbed = new TestNotebook();
        List<String> cells = new ArrayList<>(script.cells());
        cells.add("echo gc_collect_cycles();");
        for (int i = 0; i < cells.size(); i++) {
            String code = cells.get(i) + TOTALS;
            assertThat(observe(notebook, code)).as(script.source()).isEqualTo(observe(undisturbed, code));
            String view = (i % 2 == 0 ? "%%compare\n" : "%%scale $n = 1, 2\n") + SET_UP + "// --- next\n"
                    + script.cells().get(i % (script.cells().size() - 1) + 1);
            assertThat(notebook.run(view).text()).as(view).contains("Opcodes");
            // So that both give the next cell the same name.
            undisturbed.run("");
        }
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void theFiguresAreThoseOfAScriptWhateverTheOrder(RandomScript script) {
        String declarations = script.cells().get(0);
        String setUp = SET_UP + script.cells().get(1);
        List<String> bodies = script.cells().subList(2, script.cells().size());
        List<String> snippets = new ArrayList<>();
        bodies.forEach(body -> snippets.add("// --- s" + snippets.size() + "\n" + body));
        Map<String, Figures> figures =
                Figures.in(notebook.run(declarations, "%%compare\n" + setUp + String.join("", snippets)));

        Collections.shuffle(snippets, new Random(script.seed()));
        assertThat(Figures.in(notebook.run("%%compare\n" + setUp + String.join("", snippets))))
                .as(script.source())
                .isEqualTo(figures);

        for (int i = 0; i < bodies.size(); i++) {
            String printed = new TestNotebook()
                    .run(
                            declarations,
                            setUp + "gc_collect_cycles(); memory_reset_peak_usage(); $before = memory_get_usage();\n"
                                    + bodies.get(i)
                                    + "$kept = memory_get_usage() - $before; $peak = memory_get_peak_usage() - $before;"
                                    + " echo \"\\n$kept $peak\";")
                    .stdout;
            Figures shown = figures.get("s" + i);
            assertThat(printed).as(script.source()).endsWith("\n" + shown.kept() + " " + shown.peak());
        }
    }

    private static String observe(TestNotebook subject, String code) {
        Outputs outputs = subject.run(code);
        return SnapshotJson.line(0, null, Snapshot.ofGlobals(subject.session.vm()), outputs.stdout + outputs.stderr)
                + outputs.text();
    }
}
