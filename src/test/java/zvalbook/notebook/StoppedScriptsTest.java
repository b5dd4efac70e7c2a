package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.notebook.debug.Breakpoints;
import zvalbook.notebook.debug.DebugRefusal;
import zvalbook.notebook.debug.DebugSource;
import zvalbook.notebook.debug.DebuggedNotebook;
import zvalbook.notebook.debug.ExceptionFilter;
import zvalbook.notebook.debug.FrameViews;
import zvalbook.notebook.debug.StepKind;
import zvalbook.notebook.debug.StoppedFrame;
import zvalbook.view.table.SnapshotJson;

/** Stopping at every line and looking changes nothing that follows: no snapshot, no output and no table. */
class StoppedScriptsTest {
    /** Laying out a diagram takes far longer than all the other questions together. */
    private static final int VIEW_ONE_IN = 6;

    private static final List<String> VIEWS =
            List.of("%graph", "%memory", "%gc", "%heap", "%census", "%why Node", "%expect objects(Node) >= 0");
    private static final List<String> QUESTIONS = List.of(
            "VAR",
            "VAR == $a",
            "VAR <=> $b",
            "VAR === $c",
            "VAR . 'x' . VAR",
            "VAR . ''",
            "VAR + 1",
            "VAR | VAR",
            "VAR[0] ?? VAR['k']",
            "VAR->next->data",
            "count(VAR) + refcount(VAR)",
            "VAR instanceof ArrayObject",
            "Node::$kept ?? Node::PRIMES",
            "isset(VAR[VAR])",
            "STDIN",
            "VAR = 1",
            "%why VAR",
            "%why VAR[0]",
            "%expect bytes(VAR) > 0");
    private static final String FIGURES =
            "echo memory_get_usage(), ' ', memory_get_peak_usage(), ' ', json_encode(array_slice(gc_status(), 0, 8));";

    private final DebuggedNotebook debugged = new DebuggedNotebook(new TestNotebook());

    static Stream<RandomScript> scripts() {
        return RandomScript.first(4).map(script -> script.seed() % 2 == 0 ? script : script.withIdleDestructors());
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void stoppingAtEveryLineAndLookingChangesNothing(RandomScript script) {
        Random random = new Random(script.seed());
        TestNotebook undisturbed = new TestNotebook();
        List<String> cells = new ArrayList<>(script.cells());
        cells.add(
                "unset($a, $b);\necho gc_collect_cycles(), ' ', spl_object_id(new stdClass), fopen('php://memory', 'r');\n");
        debugged.debugger.stopOn(Set.of(ExceptionFilter.RAISED));
        for (String cell : cells) {
            String code = cell + FIGURES;
            breakOnEveryLine(code, random);
            TestNotebook.Outputs outputs = debugged.run(code, () -> lookAround(random));
            assertThat(debugged.stops).hasSizeGreaterThanOrEqualTo(3);
            assertThat(outputs.failure).as(code).isNull();
            TestNotebook.Outputs expected = undisturbed.run(code);
            assertThat(outputs.stdout).as(code).isEqualTo(expected.stdout);
            assertThat(snapshot(debugged.notebook)).as(code).isEqualTo(snapshot(undisturbed));
            assertThat(outputs.displays).as(code).isEqualTo(expected.displays);
        }
    }

    /** Each line has a breakpoint with a random condition, and a plain one. */
    private void breakOnEveryLine(String code, Random random) {
        List<Breakpoints.Request> requests = IntStream.rangeClosed(
                        1, (int) code.lines().count())
                .boxed()
                .flatMap(line -> Stream.of(
                        new Breakpoints.Request(
                                line, pick(QUESTIONS, random).replace("VAR", pick(RandomScript.VARIABLES, random))),
                        new Breakpoints.Request(line, "")))
                .toList();
        debugged.debugger.setBreakpoints(new DebugSource.CellText(code), requests);
    }

    private StepKind lookAround(Random random) {
        for (StoppedFrame frame : debugged.debugger.stack()) {
            List<FrameViews.Scope> scopes = debugged.debugger.scopes(frame.height());
            if (random.nextInt(VIEW_ONE_IN) == 0) {
                debugged.evaluate(frame.height(), pick(VIEWS, random));
            }
            if (!scopes.get(0).lines().isEmpty()) {
                String name = pick(scopes.get(0).lines(), random).name();
                for (String question : QUESTIONS) {
                    debugged.evaluate(frame.height(), question.replace("VAR", name));
                }
                if (random.nextInt(VIEW_ONE_IN) == 0) {
                    render(frame, name);
                }
            }
        }
        return pick(List.of(StepKind.values()), random);
    }

    private void render(StoppedFrame frame, String name) {
        try {
            assertThat(debugged.debugger.render(frame.height(), name).text()).contains(name);
        } catch (DebugRefusal refusal) {
            assertThat(name).as(refusal.getMessage()).isEqualTo("thrown");
        }
    }

    private static String snapshot(TestNotebook notebook) {
        return SnapshotJson.line(0, null, Snapshot.ofGlobals(notebook.session.vm()), "");
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
