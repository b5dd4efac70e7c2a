package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import zvalbook.notebook.browser.LabNotebook.Theme;

/** Steps through cells in JupyterLab and in an exported page, and keeps pictures of the diagrams that lectures use. */
@ExtendWith(SharedLab.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DiagramIT {
    private static final List<String> STRUCTURES =
            List.of("doubly linked list", "ring", "binary tree", "matrix", "closure cycle");
    private static final String RECURSION = """
            %%step
            class Cell { public $n; public $next; }
            function countdown($n) {
                if ($n == 0) return null;
                $cell = new Cell;
                $cell->n = $n;
                $cell->next = countdown($n - 1);
                return $cell;
            }
            $list = countdown(3);""";
    private static final String COPY = "%%step\n$a = range(1, 3);\n$b = $a;\n$b[] = 4;";
    private static final int FIRST_GRAPH = 2;

    private Lab lab;
    private LabNotebook notebook;

    @BeforeAll
    void runTheCells(Lab shared) throws Exception {
        lab = shared;
        String all = Files.readString(Path.of("src/test/resources/diagrams/structures.txt"));
        List<String> cells = new ArrayList<>(List.of(RECURSION, COPY));
        for (String name : STRUCTURES) {
            cells.add("%reset\n" + all.split("(?m)^== " + name + "\n", -1)[1].split("\n\n", -1)[0] + "\n%graph");
        }
        notebook = lab.create("diagrams", cells.toArray(String[]::new));
        notebook.runAll();
        notebook.command("docmanager:save");
    }

    @AfterAll
    void close() {
        if (notebook != null) {
            notebook.close();
        }
    }

    @Test
    void stepsInANotebook() {
        notebook.page().bringToFront();
        assertSteps(notebook.page());
    }

    @Test
    void stepsInAnExportedPageWithoutItsScripts() throws Exception {
        String html = lab.jupyter()
                .run(
                        "jupyter",
                        "nbconvert",
                        "--to",
                        "html",
                        "--stdout",
                        lab.fileOf("diagrams").toString());
        try (Page page = lab.newPage()) {
            page.setContent(html.replaceAll("(?s)<script.*?</script>", ""));
            assertSteps(page);
            Locator copy = page.locator(".zv-steps").nth(1);
            press(copy, ".zv-next");
            page.keyboard().press("Enter");
            page.keyboard().press("ArrowLeft");
            assertThat(captionOf(copy)).startsWith("Step 2 of 3");
        }
    }

    @Test
    void isAListWhenUntrustedEvenBesideATrustedStepper() throws Exception {
        String saved = Files.readString(lab.fileOf("diagrams"));
        try (LabNotebook untrusted = lab.open("untrusted-diagrams", saved.replace("\"cell-", "\"other-"))) {
            untrusted.run(1);
            untrusted.output(1).locator(".zv-steps").waitFor();
            Locator view = untrusted.output(0).locator(".zvalbook").first();
            assertThat(view.innerText())
                    .contains("countdown() at depth 4 returns", "$n = 3")
                    .doesNotContain("Next", "Heap");
            Lab.screenshot(view, "stepper-untrusted");
        }
    }

    @Test
    void structuresAreShownWholeAndUnshrunkInBothThemes() throws Exception {
        for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
            notebook.choose(theme);
            String suffix = theme == Theme.DARK ? "-dark" : "-light";
            for (int at = 0; at < STRUCTURES.size(); at++) {
                Locator image = notebook.output(FIRST_GRAPH + at).locator("img");
                assertThat(image.evaluate("image => image.naturalWidth - image.clientWidth"))
                        .isEqualTo(0);
                Lab.screenshot(image, STRUCTURES.get(at).replace(' ', '-') + suffix);
            }
            Locator stepper = notebook.output(0).locator(".zv-steps");
            stepper.locator(".zv-step").nth(12).click();
            assertThat(stepper.locator(".band").first().evaluate("band => getComputedStyle(band).fill"))
                    .isEqualTo(theme == Theme.DARK ? "rgb(27, 29, 33)" : "rgb(243, 244, 247)");
            assertThat((List<?>) stepper.locator("svg").evaluate(Lab.script("collisions.js")))
                    .isEmpty();
            Lab.screenshot(stepper, "stepped-recursion" + suffix);
        }
    }

    private static void assertSteps(Page page) {
        Locator recursion = page.locator(".zv-steps").nth(0);
        Locator copy = page.locator(".zv-steps").nth(1);
        recursion.locator(".zv-step").nth(5).click();
        String otherCaption = captionOf(recursion);
        double height = copy.boundingBox().height;

        assertThat(captionOf(copy)).startsWith("Start");
        press(copy, ".zv-next");
        assertThat(runningLineOf(copy)).contains("$a = range(1, 3);");
        Object place = placeOfFirstBlock(copy);
        press(copy, ".zv-next");
        press(copy, ".zv-next");
        assertThat(runningLineOf(copy)).contains("$b[] = 4;");
        assertThat(captionOf(copy)).contains("Step 3 of 3", "separated");
        assertThat(copy.locator("svg .box:visible").count()).isEqualTo(3);
        assertThat(placeOfFirstBlock(copy)).isEqualTo(place);
        assertThat(copy.boundingBox().height).isEqualTo(height);

        press(copy, ".zv-back");
        assertThat(runningLineOf(copy)).contains("$b = $a;");
        assertThat(copy.locator("svg .box:visible").count()).isEqualTo(2);
        assertThat(captionOf(recursion)).isEqualTo(otherCaption).startsWith("Step 5 ");

        Locator list = page.locator(".zv-list").nth(1);
        assertThat(list.isVisible()).isFalse();
        copy.locator(".zv-all").click();
        assertThat(list.isVisible()).isTrue();
        assertThat(list.evaluate("list => list.scrollWidth - list.clientWidth")).isEqualTo(0);
    }

    private static void press(Locator stepper, String button) {
        stepper.locator(".zv-step " + button + ":visible").click();
    }

    private static String captionOf(Locator stepper) {
        return stepper.locator(".zv-captions > div:visible").innerText();
    }

    private static String runningLineOf(Locator stepper) {
        return stepper.locator(".zv-line:has(.zv-running:visible)").innerText();
    }

    private static Object placeOfFirstBlock(Locator stepper) {
        return stepper.locator("svg text:visible")
                .filter(new Locator.FilterOptions().setHasText("array"))
                .evaluateAll("texts => texts.filter(text => text.textContent === 'array')"
                        + ".map(text => text.getAttribute('x') + ' ' + text.getAttribute('y')).slice(0, 1)");
    }
}
