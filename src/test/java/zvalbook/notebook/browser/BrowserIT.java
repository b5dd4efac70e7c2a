package zvalbook.notebook.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotScale;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.browser.LabNotebook.Theme;

/** Runs every view in JupyterLab, and looks at it in Chromium. The screenshots are kept in target/screenshots. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(SharedLab.class)
class BrowserIT {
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
    private Lab lab;
    private LabNotebook trusted;
    private LabNotebook untrusted;

    @BeforeAll
    void runTheScenesAndOpenThemAsAStrangerWould(Lab shared) throws Exception {
        lab = shared;
        scenes = new Scenes();
        trusted = lab.open("trusted", scenes.notebook());
        trusted.runAll();
        trusted.command("docmanager:save");
        // Any change breaks the signature by which Jupyter knows its user's own notebooks.
        untrusted =
                lab.open("untrusted", Files.readString(lab.fileOf("trusted")).replace("\"cell-", "\"other-"));
        for (LabNotebook notebook : List.of(trusted, untrusted)) {
            outputOf(notebook, Scenes.CONTROL).locator("mjx-container").waitFor();
        }
    }

    @AfterAll
    void close() {
        Stream.of(trusted, untrusted).filter(Objects::nonNull).forEach(LabNotebook::close);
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
        return Stream.of(Theme.values()).flatMap(theme -> scenes.views().stream()
                .map(view -> dynamicTest(view + ", " + theme, () -> {
                    assertReadable(trusted, view, theme, "trusted");
                    assertReadable(untrusted, view, theme, "untrusted");
                    // An untrusted stepper is a list by design.
                    if (!view.equals("%%step")) {
                        assertThat(viewsOf(untrusted, view).evaluateAll(LOOK))
                                .as("the sanitizer takes nothing away")
                                .isEqualTo(viewsOf(trusted, view).evaluateAll(LOOK));
                    }
                })));
    }

    @Test
    void theTableAndItsCellFitOneScreen() {
        trusted.choose(Theme.LIGHT);
        Locator cell = trusted.cell(scenes.cellOf("table"));
        assertThat(cell.boundingBox().height)
                .isLessThan(trusted.page().locator(".jp-Notebook").boundingBox().height);
        Lab.screenshot(cell, "table");
    }

    @Test
    void aContainerOpensInAnUntrustedNotebook() {
        untrusted.page().bringToFront();
        Locator list = viewsOf(untrusted, "table").locator("details").first();
        assertThat(list.innerText()).doesNotContain("2 => \"hello\"");
        list.locator("summary").first().click();
        assertThat(list.innerText()).contains("2 => \"hello\"");
        list.locator("summary").first().click();
        untrusted.page().mouse().move(0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%graph", "thirty blocks"})
    void noLabelOfADiagramTouchesAnotherOrAnEdge(String scene) throws IOException {
        String source = viewsOf(untrusted, scene).locator("img").getAttribute("src");
        try (Page page = lab.newPage()) {
            page.setContent(new String(Base64.getDecoder().decode(source.substring(source.indexOf(',') + 1)), UTF_8));
            assertThat(page.locator(".box").count()).isGreaterThan(scene.equals("%graph") ? 5 : 30);
            assertThat((List<?>) page.locator("svg").evaluate(Lab.script("collisions.js")))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%%compare", "%%scale"})
    void noLabelOfAChartTouchesAnotherOrAnEdge(String scene) throws IOException {
        String source = viewsOf(untrusted, scene).locator("img").getAttribute("src");
        try (Page page = lab.newPage()) {
            page.setContent(new String(Base64.getDecoder().decode(source.substring(source.indexOf(',') + 1)), UTF_8));
            assertThat(page.locator("text").count()).isGreaterThan(15);
            assertThat((List<?>) page.locator("svg").evaluate(Lab.script("collisions.js")))
                    .isEmpty();
        }
    }

    /** The exports load MathJax 2 from the web, so here only the class that keeps it out can be checked. */
    @ParameterizedTest
    @ValueSource(strings = {"html", "slides"})
    void anExportKeepsEveryView(String format) throws Exception {
        String html = lab.jupyter()
                .run(
                        "jupyter",
                        "nbconvert",
                        "--to",
                        format,
                        "--stdout",
                        lab.fileOf("untrusted").toString());
        Files.createDirectories(Lab.SCREENSHOTS);
        Files.writeString(Lab.SCREENSHOTS.resolve("export-" + format + ".html"), html);
        try (Page page = lab.newPage()) {
            page.setContent(html);
            String words = "views => views.map(view => view.textContent)";
            assertThat(page.locator(".zvalbook.tex2jax_ignore").evaluateAll(words))
                    .isEqualTo(trusted.page().locator(".zvalbook").evaluateAll(words));
            assertThat(page.locator(".zvalbook img").evaluateAll("all => all.filter(it => it.naturalWidth > 0).length"))
                    .isEqualTo(trusted.page().locator(".zvalbook img").count());
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Lab.SCREENSHOTS.resolve("export-" + format + ".png")));
        }
    }

    private void assertReadable(LabNotebook notebook, String view, Theme theme, String trust) throws IOException {
        notebook.choose(theme);
        Locator views = viewsOf(notebook, view);
        assertThat(views.count())
                .as("a view in %s", outputOf(notebook, view).innerText())
                .isPositive();
        String name = String.join("-", view.replace("%", "").replace(' ', '-'), theme.name(), trust)
                .toLowerCase(Locale.ROOT);
        Lab.screenshot(views.first(), name);
        assertThat(views.locator("mjx-container").count())
                .as("typeset as mathematics")
                .isZero();
        for (Locator shown : views.all()) {
            assertThat((List<?>) shown.evaluate(Lab.script("faint-text.js"), LEAST_CONTRAST))
                    .as("faint text")
                    .isEmpty();
            assertThat(shown.evaluate("view => view.scrollWidth - view.clientWidth"))
                    .as("pixels too wide")
                    .isEqualTo(0);
        }
        for (Locator image : views.locator("img").all()) {
            assertThat(image.evaluate("image => image.naturalWidth > 0")).isEqualTo(true);
            assertThat(brightnessOf(image) > 0.5).as("the picture is light").isEqualTo(theme == Theme.LIGHT);
        }
    }

    /** At a point of the stack's band, above its title. */
    private static float brightnessOf(Locator image) throws IOException {
        BufferedImage pixels = ImageIO.read(new ByteArrayInputStream(
                image.screenshot(new Locator.ScreenshotOptions().setScale(ScreenshotScale.CSS))));
        Color colour = new Color(pixels.getRGB(20, 4));
        return Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null)[2];
    }

    private Locator viewsOf(LabNotebook notebook, String scene) {
        return outputOf(notebook, scene).locator(".zvalbook");
    }

    private Locator outputOf(LabNotebook notebook, String scene) {
        return notebook.output(scenes.cellOf(scene));
    }
}
