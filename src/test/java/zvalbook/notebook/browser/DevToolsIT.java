package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.Type;
import zvalbook.inspect.dump.DumpNode;
import zvalbook.inspect.dump.HeapDump;
import zvalbook.inspect.retained.KindTotal;
import zvalbook.inspect.retained.Retention;
import zvalbook.notebook.RandomScript;
import zvalbook.notebook.TestNotebook;
import zvalbook.vm.Vm;

/** The heap snapshot code in Chromium's own DevTools reads our dumps, and comes to our figures. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DevToolsIT {
    /** A class has its count and its own bytes, and a change its new and its deleted blocks. */
    private record Findings(
            long total, Map<String, List<Long>> classes, Map<Long, Long> retained, Map<String, List<Long>> changes) {}

    /** Opened as a page, it is only shown, but the page may then start it. */
    private static final String WORKER =
            "devtools://devtools/bundled/entrypoints/heap_snapshot_worker/heap_snapshot_worker-entrypoint.js";

    private Playwright playwright;
    private Page page;

    @BeforeAll
    void openDevTools() {
        playwright = Lab.startPlaywright();
        page = Lab.launchChromium(playwright).newPage();
        page.navigate(WORKER);
    }

    @AfterAll
    void close() {
        playwright.close();
    }

    static Stream<RandomScript> scripts() {
        return RandomScript.first(6);
    }

    @Test
    void aComparisonShowsJustWhatCameAndWent(@TempDir Path folder) throws IOException {
        TestNotebook notebook = new TestNotebook();
        Findings found = compare(notebook, folder, List.of("""
                class Order { function __construct(public string $note) {} }
                for ($i = 0; $i < 100; $i++) { $orders[] = new Order(str_repeat('é"', 500)); }
                """, """
                for ($i = 0; $i < 30; $i++) { $orders[$i] = null; }
                for ($i = 0; $i < 20; $i++) { $orders[$i] = new Order('interned'); }
                """));
        assertThat(found.changes).isEqualTo(Map.of("Order", List.of(20L, 30L), "(string)", List.of(0L, 30L)));
        assertThat(found.classes).containsEntry("Order", List.of(90L, 90 * 56L));
        assertThat(found.retained).containsValue(56 + 2560 + 90 * 56 + 70 * 1536L);
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void theCountsAreThoseOfTheCensusAndTheRetainedSizesThoseOfOurDominators(RandomScript script, @TempDir Path folder)
            throws IOException {
        TestNotebook notebook = new TestNotebook();
        List<String> cells = new ArrayList<>(script.cells());
        cells.add("$f = loop([$a, $b]); unset($f); $map[$c = new stdClass] = [$d, range(1, 9)];");
        Findings found = compare(notebook, folder, cells);

        Vm vm = notebook.session.vm();
        assertThat(found.total).isEqualTo(vm.heap().allocator().used());
        Retention retention = Retention.of(vm);
        for (KindTotal total : KindTotal.of(retention.heap(), retention::isLive)) {
            String name = total.kind().type() == Type.STRING
                    ? "(string)"
                    : total.kind().name();
            assertThat(found.classes).containsEntry(name, List.of((long) total.blocks(), total.bytes()));
        }
        assertThat(KindTotal.of(retention.heap(), node -> !retention.isLive(node)))
                .isNotEmpty()
                .allSatisfy(total -> assertThat(found.classes)
                        .containsEntry(
                                total.kind().name() + " (garbage)", List.of((long) total.blocks(), total.bytes())));
        HeapDump dump = new HeapDump(vm);
        for (int node = 0; node < dump.nodeCount(); node++) {
            if (dump.node(node) instanceof DumpNode.Counted live && !live.isGarbage() && dump.ownBytes(node) > 0) {
                assertThat(found.retained.get(dump.id(node)))
                        .as("@%d", dump.id(node))
                        .isEqualTo(
                                retention.dominators().bytes(retention.graph().nodeOf(live.block())));
            }
        }
    }

    /** For the picture in the docs. It is not run otherwise, since the panel's looks change with each Chromium. */
    @Test
    @EnabledIfSystemProperty(named = "scale", matches = "\\d")
    void theMemoryPanelNamesWhatKeepsAnObject(@TempDir Path folder) {
        Path file = folder.resolve("worker.heapsnapshot");
        new TestNotebook().run("""
                class Order { function __construct(public array $lines) {} }
                class Line { function __construct(public string $sku) {} }
                class BufferHandler { public array $buffer = []; }
                class Logger { function __construct(public array $handlers) {} }
                $log = new Logger([new BufferHandler]);
                for ($i = 0; $i < 1000; $i++) {
                    $log->handlers[0]->buffer[] = ['order' => new Order([new Line("A-$i"), new Line("B-$i")])];
                }
                """, "%dump " + file);
        Page panel = page.context()
                .browser()
                .newPage(new Browser.NewPageOptions()
                        .setViewportSize(1000, 640)
                        .setDeviceScaleFactor(Integer.getInteger("scale")));
        panel.navigate("devtools://devtools/bundled/js_app.html");
        panel.getByRole(AriaRole.TAB).getByText("Memory").click();
        panel.waitForFileChooser(() -> panel.getByText("Load profile").last().click())
                .setFiles(file);
        panel.locator("[aria-label^=worker][aria-label$=B]").click();
        Locator rows = panel.locator("tr.data-grid-data-grid-node");
        rows.filter(new Locator.FilterOptions().setHasText("Order")).first().click();
        panel.keyboard().press("ArrowRight");
        rows.filter(new Locator.FilterOptions().setHasText(Pattern.compile("Order\\s*@")))
                .first()
                .click();
        rows.filter(new Locator.FilterOptions().setHasText("$log")).waitFor();
        panel.mouse().move(0, 0);
        panel.screenshot(new Page.ScreenshotOptions().setPath(Lab.SCREENSHOTS.resolve("devtools.png")));
    }

    /** Dumps before the last cell and after it. */
    private Findings compare(TestNotebook notebook, Path folder, List<String> cells) throws IOException {
        Path first = folder.resolve("first.heapsnapshot");
        Path second = folder.resolve("second.heapsnapshot");
        cells.subList(0, cells.size() - 1).forEach(notebook::run);
        notebook.run("%dump " + first, cells.get(cells.size() - 1), "%dump " + second);
        Object json =
                page.evaluate(Lab.script("read-dumps.js"), List.of(Files.readString(first), Files.readString(second)));
        return new Gson().fromJson((String) json, Findings.class);
    }
}
