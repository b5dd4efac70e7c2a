package zvalbook.notebook.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.RealJupyter;

/** Runs every view in JupyterLab, and looks at it in Chromium. The screenshots are kept in target/screenshots. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserIT {
    private static final Path SCREENSHOTS = Path.of("target/screenshots");
    private static final Path SCRIPTS = Path.of("src/test/browser");

    /** What WCAG asks of small text. */
    private static final double LEAST_CONTRAST = 4.5;

    /** All that a reader could tell two renderings apart by. */
    private static final String LOOK = """
            views => views.flatMap(view => [view, ...view.querySelectorAll('*')]).map(element => {
              const style = getComputedStyle(element);
              return [element.tagName, element.offsetWidth, element.offsetHeight, element.title, style.color,
                style.backgroundColor, style.opacity, style.borderLeft, style.borderBottom, style.textAlign].join(' ');
            })""";

    private Scenes scenes;
    private RealJupyter jupyter;
    private Lab lab;
    private Page trusted;
    private Page untrusted;

    @BeforeAll
    void runTheScenesAndOpenThemAsAStrangerWould(@TempDir Path home) throws Exception {
        scenes = new Scenes();
        jupyter = new RealJupyter(home);
        jupyter.installKernel();
        Files.writeString(home.resolve("trusted.ipynb"), scenes.notebook());
        lab = new Lab(jupyter);
        trusted = lab.open("trusted");
        // One cell at a time, since a failed expectation would stop the rest.
        for (int cell = 0; cell < scenes.cellCount(); cell++) {
            trusted.evaluate("cell => { jupyterapp.shell.currentWidget.content.activeCellIndex = cell; }", cell);
            Lab.command(trusted, "notebook:run-cell");
        }
        Lab.command(trusted, "docmanager:save");
        // Any change breaks the signature by which Jupyter knows its user's own notebooks.
        String saved = Files.readString(home.resolve("trusted.ipynb"));
        Files.writeString(home.resolve("untrusted.ipynb"), saved.replace("\"cell-", "\"other-"));
        untrusted = lab.open("untrusted");
        for (Page page : List.of(trusted, untrusted)) {
            outputOf(page, Scenes.CONTROL).locator("mjx-container").waitFor();
        }
    }

    @AfterAll
    void stop() {
        if (lab != null) {
            lab.close();
        }
    }

    @Test
    void onlyTheStrangersNotebookIsSanitized() {
        assertThat(outputOf(trusted, Scenes.CONTROL)
                        .locator(".jp-RenderedHTML > style")
                        .count())
                .isOne();
        assertThat(outputOf(untrusted, Scenes.CONTROL)
                        .locator(".jp-RenderedHTML > style")
                        .count())
                .isZero();
    }

    @TestFactory
    Stream<DynamicTest> everyViewReadsWell() {
        return Stream.of("Light", "Dark").flatMap(theme -> scenes.views().stream()
                .map(view -> dynamicTest(view + ", " + theme, () -> {
                    assertReadable(trusted, view, theme, "trusted");
                    assertReadable(untrusted, view, theme, "untrusted");
                    assertThat(viewsOf(untrusted, view).evaluateAll(LOOK))
                            .as("the sanitizer takes nothing away")
                            .isEqualTo(viewsOf(trusted, view).evaluateAll(LOOK));
                })));
    }

    @Test
    void aContainerOpensInAnUntrustedNotebook() {
        untrusted.bringToFront();
        Locator list = viewsOf(untrusted, "table").locator("details").first();
        assertThat(list.innerText()).doesNotContain("2 => \"hello\"");
        list.locator("summary").first().click();
        assertThat(list.innerText()).contains("2 => \"hello\"");
        list.locator("summary").first().click();
        untrusted.mouse().move(0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%graph", "thirty blocks"})
    void noLabelOfADiagramTouchesAnotherOrAnEdge(String scene) throws IOException {
        String source = viewsOf(untrusted, scene).locator("img").getAttribute("src");
        try (Page page = lab.newPage()) {
            page.setContent(new String(Base64.getDecoder().decode(source.substring(source.indexOf(',') + 1)), UTF_8));
            assertThat(page.locator(".box").count()).isGreaterThan(scene.equals("%graph") ? 5 : 30);
            assertThat((List<?>) page.locator("svg").evaluate(script("collisions.js")))
                    .isEmpty();
        }
    }

    /** The exports load MathJax 2 from the web, so here only the class that keeps it out can be checked. */
    @ParameterizedTest
    @ValueSource(strings = {"html", "slides"})
    void anExportKeepsEveryView(String format) throws Exception {
        String html = jupyter.run(
                "jupyter",
                "nbconvert",
                "--to",
                format,
                "--stdout",
                jupyter.home().resolve("untrusted.ipynb").toString());
        Files.createDirectories(SCREENSHOTS);
        Files.writeString(SCREENSHOTS.resolve("export-" + format + ".html"), html);
        try (Page page = lab.newPage()) {
            page.setContent(html);
            String words = "views => views.map(view => view.textContent)";
            assertThat(page.locator(".zvalbook.tex2jax_ignore").evaluateAll(words))
                    .isEqualTo(trusted.locator(".zvalbook").evaluateAll(words));
            assertThat(page.locator(".zvalbook img").evaluateAll("all => all.map(image => image.naturalWidth > 0)"))
                    .isEqualTo(List.of(true, true));
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(SCREENSHOTS.resolve("export-" + format + ".png")));
        }
    }

    private void assertReadable(Page page, String view, String theme, String trust) throws IOException {
        page.bringToFront();
        Lab.chooseTheme(page, "JupyterLab " + theme);
        Locator views = viewsOf(page, view);
        assertThat(views.count())
                .as("a view in %s", outputOf(page, view).innerText())
                .isPositive();
        String name = String.join("-", view.replace("%", "").replace(' ', '-'), theme, trust)
                .toLowerCase(Locale.ROOT);
        views.first().screenshot(new Locator.ScreenshotOptions().setPath(SCREENSHOTS.resolve(name + ".png")));
        assertThat(views.locator("mjx-container").count())
                .as("typeset as mathematics")
                .isZero();
        for (Locator shown : views.all()) {
            assertThat((List<?>) shown.evaluate(script("faint-text.js"), LEAST_CONTRAST))
                    .as("faint text")
                    .isEmpty();
            assertThat(shown.evaluate("view => view.scrollWidth - view.clientWidth"))
                    .as("pixels too wide")
                    .isEqualTo(0);
        }
        for (Locator image : views.locator("img").all()) {
            assertThat(image.evaluate("image => image.naturalWidth > 0")).isEqualTo(true);
            assertThat(brightnessOf(image) > 0.5).as("the picture is light").isEqualTo(theme.equals("Light"));
        }
    }

    /** At a point of the stack's band, above its title. */
    private static float brightnessOf(Locator image) throws IOException {
        BufferedImage pixels = ImageIO.read(new ByteArrayInputStream(image.screenshot()));
        Color colour = new Color(pixels.getRGB(20, 4));
        return Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null)[2];
    }

    private Locator viewsOf(Page page, String scene) {
        return outputOf(page, scene).locator(".zvalbook");
    }

    private Locator outputOf(Page page, String scene) {
        return page.locator(".jp-Notebook .jp-CodeCell")
                .nth(scenes.cellOf(scene))
                .locator(".jp-OutputArea");
    }

    private static String script(String name) throws IOException {
        return Files.readString(SCRIPTS.resolve(name));
    }
}
