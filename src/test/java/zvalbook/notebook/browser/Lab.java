package zvalbook.notebook.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import zvalbook.RealJupyter;

/** A JupyterLab of its own on the loopback address, and a Chromium that may ask nothing of any other host. */
final class Lab implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final List<String> QUIET =
            List.of("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update");

    /** Every cell is in the page at once, and nothing pops up or looks for news. */
    private static final Map<String, String> SETTINGS = Map.of(
            "notebook-extension/tracker", "{\"windowingMode\": \"none\", \"scrollPastEnd\": false}",
            "apputils-extension/notification", "{\"fetchNews\": \"false\", \"checkForUpdates\": false}");

    private final String token = UUID.randomUUID().toString();
    private final String address;
    private final Path log;
    private final Playwright playwright;
    private final BrowserContext browser;
    private final Process server;

    /** Serves the notebooks in Jupyter's home. */
    Lab(RealJupyter jupyter) throws IOException {
        for (Map.Entry<String, String> setting : SETTINGS.entrySet()) {
            Path file = jupyter.home()
                    .resolve("config/lab/user-settings/@jupyterlab/" + setting.getKey() + ".jupyterlab-settings");
            Files.createDirectories(file.getParent());
            Files.writeString(file, setting.getValue());
        }
        int port = freePort();
        address = "http://127.0.0.1:" + port + "/";
        log = jupyter.home().resolve("lab.log");
        Path chromium = chromium();
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(QUIET))
                .newContext(new Browser.NewContextOptions().setViewportSize(1200, 2400));
        browser.setDefaultTimeout(PATIENCE.toMillis());
        browser.route(Pattern.compile("^(?!" + address.replace(".", "\\.") + ")https?:"), Route::abort);
        server = jupyter.start(
                log,
                "jupyter-lab",
                "--no-browser",
                "--allow-root",
                "--ip=127.0.0.1",
                "--port=" + port,
                "--ServerApp.port_retries=0",
                "--ServerApp.root_dir=" + jupyter.home(),
                "--IdentityProvider.token=" + token,
                "--LabApp.expose_app_in_browser=True",
                "--LabApp.extension_manager=readonly");
    }

    /** Opens a notebook in a workspace of its own, and waits for its kernel. */
    Page open(String name) throws IOException, InterruptedException {
        awaitServer();
        Page page = newPage();
        page.navigate(address + "lab/workspaces/" + name + "/tree/" + name + ".ipynb?token=" + token);
        page.waitForSelector(".jp-Notebook .jp-Cell");
        page.evaluate("async () => { await jupyterapp.restored; jupyterapp.shell.collapseLeft(); }");
        page.waitForFunction("jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'");
        return page;
    }

    Page newPage() {
        return browser.newPage();
    }

    static void command(Page page, String id) {
        page.evaluate("async id => { await jupyterapp.commands.execute(id); }", id);
    }

    static void chooseTheme(Page page, String theme) {
        page.evaluate("theme => { jupyterapp.commands.execute('apputils:change-theme', {theme}); }", theme);
        page.waitForFunction(
                "theme => document.body.dataset.jpThemeName === theme && !document.querySelector('#jupyterlab-splash')",
                theme);
    }

    @Override
    public void close() {
        playwright.close();
        server.destroy();
        server.onExit().completeOnTimeout(server, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }

    private void awaitServer() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!Files.readString(log).contains("is running at")) {
            if (server.waitFor(200, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline) {
                throw new AssertionError("JupyterLab did not start:\n" + Files.readString(log));
            }
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static Path chromium() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(directory -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(directory, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the browser tests need chromium on PATH"));
    }
}
