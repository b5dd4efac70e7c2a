package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Uses the debugger's side panel in JupyterLab, and keeps a screenshot in target/screenshots. */
@ExtendWith(SharedLab.class)
class VariablesPanelIT {
    @Test
    void thePanelFollowsTheCells(Lab lab) throws Exception {
        try (LabNotebook notebook = lab.create(
                "panel",
                "$a = strrev('olleh');\n$list = [1, $a, ['k' => 2.5]];\n$r = &$list;\n$t = 'text';",
                "$list[0] = 7;")) {
            Page page = notebook.page();
            notebook.turnOnDebugger();
            Locator panel = page.locator(".jp-DebuggerVariables-body");

            notebook.run(0);
            panel.getByText("$list").click();
            panel.getByText("LONG · 1").waitFor();
            assertThat(panel.getByText("STRING · rc 2 · 32 B").count())
                    .as("$a, and the element that shares its block")
                    .isEqualTo(2);

            notebook.run(1);
            panel.getByText("[7, ").first().waitFor();
            panel.getByText("$list").click();
            panel.getByText("LONG · 7").waitFor();

            Lab.screenshot(page.locator("#main"), "variables-panel");
        }
    }
}
