package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.view.kit.Html;

/** Nothing scrolls sideways on a laptop. One tab takes each notebook's cells in turn, since opening one is slow. */
@ExtendWith(SharedLab.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WidthIT {
    private static final String RUN = """
            async json => {
              const {model, sessionContext} = jupyterapp.shell.currentWidget;
              await sessionContext.session.kernel.requestExecute({code: '%reset\\n%memory on'}).done;
              const cleared = cell => cell.outputs ? {...cell, outputs: [], execution_count: null} : cell;
              model.sharedModel.transact(() => {
                model.sharedModel.deleteCellRange(0, model.cells.length);
                model.sharedModel.insertCells(0, JSON.parse(json).cells.map(cleared));
              });
              await jupyterapp.commands.execute('notebook:run-all-cells');
            }""";

    private static final String CELLS_NOT_RUN = """
            [...jupyterapp.shell.currentWidget.model.cells]
              .filter(cell => cell.type === 'code' && cell.sharedModel.source && !cell.executionCount).length""";

    private LabNotebook tab;

    @BeforeAll
    void open(Lab lab) throws Exception {
        tab = lab.create("width", "");
    }

    @AfterAll
    void close() {
        if (tab != null) {
            tab.close();
        }
    }

    static List<Path> notebooks() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("notebooks"))) {
            return files.filter(file -> file.toString().endsWith(".ipynb"))
                    .filter(file -> !file.toString().contains(".ipynb_checkpoints"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("notebooks")
    void aShippedNotebookFits(Path file) throws IOException {
        String json = Files.readString(file);
        run(json);
        assertThat(tab.page().locator(".zvalbook").count() > 0)
                .as("has views, if its saved outputs have")
                .isEqualTo(json.contains("zvalbook mathjax_ignore"));
        assertThat(faults()).isEmpty();
    }

    @Test
    void longNamesAndChineseFit() throws IOException {
        String[] cells = Pattern.compile("\n--\n")
                .splitAsStream(Lab.script("crowded.txt"))
                .skip(1)
                .toArray(String[]::new);
        run(Scenes.notebookOf(cells));
        assertThat(tab.output(0).locator(".zvalbook").evaluate("view => view.offsetWidth"))
                .isEqualTo(Html.PAGE_PIXELS);
        assertThat(tab.page().getByText("顾客的详细地址20").count()).isPositive();
        assertThat(tab.page().locator(".jp-Notebook").innerText()).doesNotContain("InternalError");
        Lab.screenshot(tab.output(3), "chinese");
        // The long lines of these cells' own code are not the kernel's doing.
        assertThat(faults()).filteredOn(fault -> !fault.startsWith("cm-")).isEmpty();
    }

    @Test
    void whatIsTooWideIsFound() throws IOException {
        run(Scenes.notebookOf("display_html('<div style=\"width:900px\">wide</div>');"));
        assertThat(faults()).singleElement().asString().contains("too wide");
    }

    private void run(String json) {
        tab.page().evaluate(RUN, json);
        assertThat(tab.page().evaluate(CELLS_NOT_RUN))
                .as("cells that did not run")
                .isEqualTo(0);
    }

    private List<String> faults() throws IOException {
        return ((List<?>) tab.page().locator(".jp-Notebook").evaluate(Lab.script("too-wide.js")))
                .stream().map(Object::toString).toList();
    }
}
