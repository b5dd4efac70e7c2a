package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.RealJupyter;

/** Uses the debugger's side panel in JupyterLab, and keeps a screenshot in target/screenshots. */
class VariablesPanelIT {
    /** A click is lost while JupyterLab is still asking the kernel whether it has a debugger. */
    private static final String TURN_ON = """
            () => {
              const button = document.querySelector('.jp-DebuggerBugButton');
              return button?.getAttribute('aria-pressed') === 'true' || button?.click();
            }""";

    @Test
    void thePanelFollowsTheCells(@TempDir Path home) throws Exception {
        RealJupyter jupyter = new RealJupyter(home);
        jupyter.installKernel();
        Files.writeString(
                home.resolve("panel.ipynb"),
                Scenes.notebookOf(
                        "$a = strrev('olleh');\n$list = [1, $a, ['k' => 2.5]];\n$r = &$list;\n$t = 'text';",
                        "$list[0] = 7;"));
        try (Lab lab = new Lab(jupyter)) {
            Page page = lab.open("panel");
            page.setViewportSize(1400, 900);
            page.waitForFunction(TURN_ON, null, new Page.WaitForFunctionOptions().setPollingInterval(2000));
            page.evaluate("jupyterapp.shell.activateById('jp-debugger-sidebar')");
            Locator panel = page.locator(".jp-DebuggerVariables-body");

            Lab.command(page, "notebook:run-cell-and-select-next");
            panel.getByText("$list").click();
            panel.getByText("LONG · 1").waitFor();
            assertThat(panel.getByText("STRING · rc 2 · 32 B").count())
                    .as("$a, and the element that shares its block")
                    .isEqualTo(2);

            Lab.command(page, "notebook:run-cell");
            panel.getByText("[7, ").first().waitFor();
            panel.getByText("$list").click();
            panel.getByText("LONG · 7").waitFor();

            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshots/variables-panel.png")));
        }
    }
}
