package zvalbook.notebook;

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
            page.locator(".jp-DebuggerBugButton").click();
            page.locator(".jp-DebuggerBugButton[aria-pressed=true]").waitFor();
            page.evaluate("jupyterapp.shell.activateById('jp-debugger-sidebar')");
            Locator panel = page.locator(".jp-DebuggerVariables-body");

            Lab.command(page, "notebook:run-cell-and-select-next");
            panel.getByText("$list").click();
            panel.getByText("LONG · 1").waitFor();
            assertThat(panel.getByText("STRING · refcount 2 · 32 bytes").count())
                    .as("$a, and the element that shares its block")
                    .isEqualTo(2);

            Lab.command(page, "notebook:run-cell");
            panel.getByText("[7, ").first().waitFor();
            panel.getByText("$list").click();
            panel.getByText("LONG · 7").waitFor();

            page.locator(".jp-Notebook .cm-breakpoint-gutter").first().click();
            page.locator(".jp-DebuggerBreakpoints").getByText("does not stop").waitFor();
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshots/variables-panel.png")));
        }
    }
}
