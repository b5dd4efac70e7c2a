package zvalbook.notebook.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;

/** A notebook that is open in a tab of the {@link Lab}. Closing it ends its kernel. */
record LabNotebook(Page page) implements AutoCloseable {
    /** A click is lost while JupyterLab is still asking the kernel whether it has a debugger. */
    private static final String TURN_ON = """
            () => {
              const button = document.querySelector('.jp-DebuggerBugButton');
              return button?.getAttribute('aria-pressed') === 'true' || button?.click();
            }""";

    /** Counts the messages to and from the kernel, and keeps the debugger's requests that have no reply yet. */
    private static final String WATCH_TRAFFIC = """
            () => {
              if (window.traffic) return;
              window.traffic = {messages: 0, unanswered: new Set()};
              const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
              kernel.statusChanged.connect((_, status) => status === 'restarting' && traffic.unanswered.clear());
              kernel.anyMessage.connect((_, {msg}) => {
                traffic.messages++;
                if (msg.header.msg_type === 'debug_request') traffic.unanswered.add(msg.header.msg_id);
                if (msg.header.msg_type === 'debug_reply') traffic.unanswered.delete(msg.parent_header.msg_id);
              });
            }""";

    private static final String HAS_SETTLED = """
            () => {
              const settled = traffic.unanswered.size === 0 && traffic.messages === traffic.atLastLook;
              traffic.atLastLook = settled ? undefined : traffic.messages;
              return settled;
            }""";

    enum Theme {
        LIGHT("JupyterLab Light"),
        DARK("JupyterLab Dark");

        private final String title;

        Theme(String title) {
            this.title = title;
        }
    }

    /** Runs one of JupyterLab's commands, and waits for it to end. */
    void command(String id) {
        page.evaluate("async id => { await jupyterapp.commands.execute(id); }", id);
    }

    /** Makes a cell the active one. Cells count from 0, with the Markdown ones. */
    void select(int cell) {
        page.evaluate("cell => { jupyterapp.shell.currentWidget.content.activeCellIndex = cell; }", cell);
    }

    void run(int cell) {
        select(cell);
        command("notebook:run-cell");
    }

    /** One cell at a time, so that a cell that fails does not stop the rest. */
    void runAll() {
        int cells = page.locator(".jp-Notebook .jp-Cell").count();
        for (int cell = 0; cell < cells; cell++) {
            run(cell);
        }
    }

    /** Presses the bug in the toolbar, unless it is on, and opens the debugger's sidebar. */
    void turnOnDebugger() {
        page.evaluate(WATCH_TRAFFIC);
        awaitDebugger();
        page.waitForFunction(TURN_ON, null, new Page.WaitForFunctionOptions().setPollingInterval(2000));
        awaitDebugger();
        page.evaluate("jupyterapp.shell.activateById('jp-debugger-sidebar')");
    }

    /**
     * Waits for the end of the chain of requests by which JupyterLab sets breakpoints, or sets them again after a restart.
     * It shows no sign of that. A cell that starts sooner runs past them, or has its stop wiped from the sidebar.
     */
    void awaitDebugger() {
        page.waitForFunction(HAS_SETTLED, null, new Page.WaitForFunctionOptions().setPollingInterval(1000));
    }

    Locator cell(int cell) {
        return page.locator(".jp-Notebook .jp-Cell").nth(cell);
    }

    Locator output(int cell) {
        return cell(cell).locator(".jp-OutputArea");
    }

    void choose(Theme theme) {
        page.bringToFront();
        page.evaluate("theme => { jupyterapp.commands.execute('apputils:change-theme', {theme}); }", theme.title);
        page.waitForFunction(
                "theme => document.body.dataset.jpThemeName === theme && !document.querySelector('#jupyterlab-splash')",
                theme.title);
    }

    @Override
    public void close() {
        page.evaluate("async () => { await jupyterapp.shell.currentWidget?.sessionContext?.shutdown(); }");
        page.close();
    }
}
