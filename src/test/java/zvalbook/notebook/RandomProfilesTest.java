package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.profiler.MemoryProfile;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.inspect.profiler.Profiler;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.trace.CostProbe;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.kit.Text;
import zvalbook.view.table.SnapshotJson;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;

/** Profiles and dumps are held against the allocator, and against a notebook that had none. */
class RandomProfilesTest {
    /** Besides the random cells: compiled code, blocks that move, huge ones, and each way of failing. */
    private static final List<String> ENDINGS = List.of(
            "eval('class Late { const A = [Node::PRIMES]; }'); $a = Late::A;",
            "$b = ''; for ($i = 0; $i < 40; $i++) { $b .= str_repeat('x', $i * 4000); } $c = json_encode([$b]);",
            "$d = [$a, range(1, 99)]; (function ($x) { throw new Exception; })([$d]);",
            "ini_set('memory_limit', '16M'); (function () { for (;;) { $all[] = loop(str_repeat('x', 30000)); } })();",
            "unset($a, $b, $c, $d, $e); gc_collect_cycles();");

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> many() {
        return RandomScript.first(12);
    }

    static Stream<RandomScript> few() {
        return RandomScript.first(3);
    }

    @ParameterizedTest
    @MethodSource("many")
    void theStacksAddUpToTheChangeAndToThePeak(RandomScript script) {
        Allocator allocator = vm().heap().allocator();
        for (String cell : cellsOf(script)) {
            long before = allocator.used();
            allocator.resetPeak();
            try (Profiler profiler = Profiler.open(vm());
                    CostProbe cost = CostProbe.open(vm())) {
                notebook.attempt(cell);
                MemoryProfile profile = profiler.result();
                assertThat(profile.total(SiteUsage::atEnd).bytes()
                                - profile.end().released())
                        .as(cell)
                        .isEqualTo(allocator.used() - before)
                        .isEqualTo(profile.end().used() - profile.start());
                assertThat(profile.total(SiteUsage::atPeak).bytes()
                                - profile.peak().released())
                        .as(cell)
                        .isEqualTo(allocator.peak() - before)
                        .isEqualTo(profile.peak().used() - profile.start());
                assertThat(profile.total(SiteUsage::copied).bytes())
                        .isEqualTo(cost.result().separatedBytes());
                assertThat(profile.sites())
                        .allMatch(site ->
                                site.atEnd().bytes() >= 0 && site.atPeak().bytes() >= 0);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("few")
    void neitherMagicChangesWhatFollows(RandomScript script, @TempDir Path folder) {
        TestNotebook undisturbed = new TestNotebook();
        for (String cell : cellsOf(script)) {
            String code =
                    "\n" + cell + "\necho memory_get_usage(), ' ', memory_get_peak_usage(), ' ', gc_status()['roots'];";
            long before = vm().heap().allocator().used();
            Outputs profiled = notebook.attempt("%%profile" + code);
            assertThat(observe(notebook, profiled)).as(cell).isEqualTo(observe(undisturbed, undisturbed.attempt(code)));
            String change = "At the end " + Text.signed(vm().heap().allocator().used() - before) + " bytes.";
            assertThat(profiled.displays).anyMatch(view -> view.text().contains(change));
            dumpTo(folder.resolve("heap"));
        }
    }

    @ParameterizedTest
    @MethodSource("many")
    void aDumpHasEveryByteAndAStrongPathToEveryNode(RandomScript script, @TempDir Path folder) throws IOException {
        for (String cell : script.cells()) {
            notebook.run(cell);
            dumpTo(folder.resolve("heap"));
            DumpFile dump = DumpFile.read(folder.resolve("heap"));
            assertThat(dump.bytes()).isEqualTo(vm().heap().allocator().used());
            assertThat(dump.nodes()).map(DumpFile.Node::id).doesNotHaveDuplicates();
            assertThat(reachedIn(dump)).as(cell).isEqualTo(dump.nodes().size());
        }
    }

    private static int reachedIn(DumpFile dump) {
        BitSet reached = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
        while (!waiting.isEmpty()) {
            int node = waiting.pop();
            if (!reached.get(node)) {
                reached.set(node);
                dump.nodes().get(node).edges().stream()
                        .filter(edge -> !edge.type().equals("weak"))
                        .forEach(edge -> waiting.push(edge.target()));
            }
        }
        return reached.cardinality();
    }

    /** Silently, so that the cells of two notebooks keep the same names. */
    private void dumpTo(Path file) {
        Outputs outputs = notebook.new Outputs();
        VmThread.call(() -> {
            notebook.session.runSilently("%dump --force " + file, outputs);
            return outputs;
        });
        assertThat(outputs.failure).isNull();
    }

    private static List<String> cellsOf(RandomScript script) {
        List<String> cells = new ArrayList<>(script.cells());
        cells.addAll(ENDINGS);
        return cells;
    }

    private static String observe(TestNotebook subject, Outputs outputs) {
        String printed = outputs.stdout + outputs.stderr + (outputs.failure == null ? "" : outputs.failure.message());
        return SnapshotJson.line(0, null, Snapshot.ofGlobals(subject.session.vm()), printed)
                + subject.session.vm().heap().allocator().used();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
