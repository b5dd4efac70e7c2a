package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.inspect.leaks.Marks;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.profile.Profile;
import zvalbook.view.table.SnapshotJson;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.VmThread;

/** {@code %diff} on random scripts, with a mark before each cell. */
class RandomDiffsTest {
    private static final List<String> ENDING = List.of(
            "unset($a, $c, $map);",
            "echo gc_collect_cycles();",
            "unset($b, $d, $e); Node::$kept = null; remember(null);");

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> many() {
        return RandomScript.first(12);
    }

    static Stream<RandomScript> few() {
        return RandomScript.first(4);
    }

    @ParameterizedTest
    @MethodSource("many")
    void thePartsAddUpToTheChangeInUsage(RandomScript script) {
        List<Long> usages = new ArrayList<>();
        for (String cell : cellsOf(script)) {
            notebook.run("%mark m" + usages.size());
            usages.add(used());
            notebook.run(cell);
            for (int mark = 0; mark < usages.size(); mark++) {
                HeapDiff diff = Marks.of(notebook.session.vm()).diff("m" + mark, new BlockNumbers());
                String where = "from mark " + mark + " to cell " + usages.size() + " of\n" + script.source();
                assertThat(diff.change()).as(where).isEqualTo(used() - usages.get(mark));
                assertThat(diff.unaccounted()).as(where).isZero();
                assertThat(diff.classes().bytes())
                        .as(where)
                        .isEqualTo(diff.piles().bytes() - diff.gone().bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void marksAndDiffsChangeNoLaterSnapshot(RandomScript script) {
        TestNotebook undisturbed = new TestNotebook();
        silently(notebook, "%mark first");
        for (String cell : cellsOf(script)) {
            String code = cell
                    + "\necho memory_get_usage(), ' ', memory_get_peak_usage(), json_encode(gc_status()['roots']);";
            assertThat(observe(notebook, code)).as(script.source()).isEqualTo(observe(undisturbed, code));
            silently(notebook, "%diff first\n%diff\n%mark");
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void theViewIsTheSameWhenAllCodeIsCompiled(RandomScript script) {
        TestNotebook compiled = new TestNotebook(Profile.DEFAULT, TierPolicy.EAGER);
        List<String> cells = new ArrayList<>(script.cells());
        cells.add(cells.size() / 2, "%mark");
        cells.add("%diff");
        assertThat(compiled.run(cells.toArray(String[]::new)).html())
                .isEqualTo(notebook.run(cells.toArray(String[]::new)).html());
    }

    private static List<String> cellsOf(RandomScript script) {
        return Stream.concat(script.cells().stream(), ENDING.stream()).toList();
    }

    /** So that the cells keep their numbers. */
    private static void silently(TestNotebook subject, String magics) {
        Outputs outputs = subject.new Outputs();
        VmThread.call(() -> {
            subject.session.runSilently(magics, outputs);
            return outputs;
        });
        assertThat(outputs.failure).isNull();
    }

    private static String observe(TestNotebook subject, String code) {
        Outputs outputs = subject.run(code);
        return SnapshotJson.line(0, null, Snapshot.ofGlobals(subject.session.vm()), outputs.stdout + outputs.stderr);
    }

    private long used() {
        return notebook.session.vm().heap().allocator().used();
    }
}
