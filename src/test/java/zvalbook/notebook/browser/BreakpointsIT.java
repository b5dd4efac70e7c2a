package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Debugs with the mouse in JupyterLab, and keeps screenshots in target/screenshots. */
@ExtendWith(SharedLab.class)
class BreakpointsIT {
    private static final String FUNCTION = """
            function add(array $list, int $n) {
                $list[] = $n;
                return $list;
            }""";

    @Test
    void aStudentWatchesAnArrayBeingSeparated(Lab lab) throws Exception {
        try (LabNotebook notebook =
                lab.create("breakpoints", FUNCTION, "%memory off\n$a = range(1, 3);\n$b = add($a, 4);")) {
            Page page = notebook.page();
            notebook.turnOnDebugger();
            clickGutter(notebook.cell(0), 2);
            notebook.run(0);
            start(notebook, 1);
            awaitStop(page, "add()", 2);
            panel(page).getByText("rc 2 · 216 B").waitFor();
            assertThat(page.locator(".jp-DebuggerCallstackFrame-name").allTextContents())
                    .containsExactly("add()", "{main}");
            assertThat(page.locator(".jp-DebuggerCallstackFrame").first().textContent())
                    .contains("Cell [1]");
            assertThat(notebook.cell(0).locator(".jp-DebuggerEditor-highlight").textContent())
                    .contains("$list[] = $n;");
            screenshot(page, "debugger-stop");

            press(page, "Evaluate");
            ask(page, "%why $list", "$list in add()");
            ask(page, "$list[] = 5", "could change memory");
            screenshot(page, "debugger-console");
            // JupyterLab empties the panel after a question, until a frame is chosen.
            page.locator(".jp-DebuggerCallstackFrame").first().click();
            panel(page).getByText("rc 2 · 216 B").waitFor();
            page.locator("#jp-main-dock-panel .lm-TabBar-tab", new Page.LocatorOptions().setHasText("Console"))
                    .locator(".lm-TabBar-tabCloseIcon")
                    .click();

            panel(page).getByText("$list").hover();
            page.getByTitle("Render variable: $list").click();
            Locator view = page.locator(".jp-DebuggerRichVariable");
            view.getByText("with refcount 2").waitFor();
            screenshot(page, "debugger-variable");

            press(page, "Next");
            awaitStop(page, "add()", 3);
            view.getByText("with refcount 1").waitFor();
            page.locator(".jp-DebuggerCallstackFrame").last().click();
            panel(page).getByText("$a").waitFor();
            screenshot(page, "debugger-caller");

            press(page, "Continue");
            panel(page).getByText("$b").waitFor();
        }
    }

    @Test
    void aConditionAnIncludedFileAndAnExceptionStop(Lab lab) throws Exception {
        Files.writeString(
                lab.jupyter().home().resolve("half.php"), "<?php\nfunction half($n) {\n    return 1 / ($n - 4);\n}\n");
        String cell = "require_once 'half.php';\nfor ($i = 0; $i < 9; $i++) {\n    half($i); // stop if $i == 2\n}";
        try (LabNotebook notebook = lab.create("conditions", cell)) {
            Page page = notebook.page();
            notebook.turnOnDebugger();
            clickGutter(notebook.cell(0), 3);
            page.evaluate(
                    "async () => { await jupyterapp.commands.execute('debugger:pause-on-exceptions', {filter: 'uncaught'}); }");
            start(notebook, 0);
            awaitStop(page, "{main}", 3);
            panel(page).getByText("LONG · 2").waitFor();

            press(page, "Step In");
            awaitStop(page, "half()", 3);
            page.locator(".jp-DebuggerEditor-highlight", new Page.LocatorOptions().setHasText("return 1 /"))
                    .waitFor();
            screenshot(page, "debugger-file");

            press(page, "Continue");
            panel(page).getByText("thrown").waitFor();
            panel(page).getByText("LONG · 4").waitFor();
            screenshot(page, "debugger-exception");
            press(page, "Continue");
            page.locator(".lm-TabBar-tab", new Page.LocatorOptions().setHasText("conditions.ipynb"))
                    .click();
            notebook.output(0).getByText("Division by zero").waitFor();
        }
    }

    @Test
    void aPauseAnInterruptAndARestartWork(Lab lab) throws Exception {
        try (LabNotebook notebook =
                lab.create("pause", "echo 'running';\nfor ($i = 0; ; $i++) {}", "$a = 1;\n$b = 2;")) {
            Page page = notebook.page();
            notebook.turnOnDebugger();
            start(notebook, 0);
            notebook.output(0).getByText("running").waitFor();
            press(page, "Pause");
            awaitStop(page, "{main}", 2);
            notebook.command("notebook:interrupt-kernel");
            notebook.output(0).getByText("the cell was stopped").waitFor();

            clickGutter(notebook.cell(1), 2);
            start(notebook, 1);
            awaitStop(page, "{main}", 2);
            page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }");
            page.waitForFunction("!document.querySelector('.jp-DebuggerCallstackFrame')");
            notebook.turnOnDebugger();
            start(notebook, 1);
            awaitStop(page, "{main}", 2);
        }
    }

    /** Unlike {@link LabNotebook#run}, it does not wait for the cell's end. */
    private static void start(LabNotebook notebook, int cell) {
        notebook.awaitDebugger();
        notebook.select(cell);
        notebook.page().evaluate("() => { jupyterapp.commands.execute('notebook:run-cell'); }");
    }

    private static void clickGutter(Locator cell, int line) {
        BoundingBox gutter = cell.locator("div.cm-breakpoint-gutter").boundingBox();
        BoundingBox text = cell.locator(".cm-line").nth(line - 1).boundingBox();
        cell.page().mouse().click(gutter.x + gutter.width / 2, text.y + text.height / 2);
        cell.page().locator(".jp-DebuggerBreakpoint").waitFor();
    }

    private static void awaitStop(Page page, String function, int line) {
        page.waitForFunction("""
                ([name, line]) => {
                  const text = document.querySelector('.jp-DebuggerCallstackFrame')?.textContent;
                  return text?.startsWith(name) && text.endsWith(':' + line);
                }""", new Object[] {function, line});
    }

    private static void press(Page page, String button) {
        page.locator(".jp-DebuggerCallstack, #jp-debugger-sidebar")
                .locator("jp-button[title^='" + button + "']")
                .first()
                .click();
    }

    private static void ask(Page page, String question, String answer) {
        page.locator(".jp-DebugConsole .jp-CodeConsole-promptCell .cm-content").click();
        page.keyboard().insertText(question);
        page.keyboard().press("Shift+Enter");
        page.locator(".jp-DebugConsole .jp-OutputArea").getByText(answer).waitFor();
    }

    private static Locator panel(Page page) {
        return page.locator(".jp-DebuggerVariables-body");
    }

    private static void screenshot(Page page, String name) {
        Lab.screenshot(page.locator("#main"), name);
    }
}
