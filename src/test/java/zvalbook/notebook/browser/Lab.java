package zvalbook.notebook.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ViewportSize;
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

/**
 * A JupyterLab on the loopback address, and a Chromium that may ask nothing of any other host. The window is a
 * laptop's, 1280 by 800, with the sidebar open. Tests get it from {@link SharedLab}.
 */
final class Lab implements AutoCloseable {
    static final Path SCREENSHOTS = Path.of("target/screenshots");

    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;

    /** The height of Lab's bars above and below a notebook, with room to spare. */
    private static final int BARS = 200;

    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final List<String> QUIET =
            List.of("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update");

    /** Every cell is in the page at once, and nothing pops up or looks for news. */
    private static final Map<String, String> SETTINGS = Map.of(
            "notebook-extension/tracker", "{\"windowingMode\": \"none\", \"scrollPastEnd\": false}",
            "apputils-extension/notification", "{\"fetchNews\": \"false\", \"checkForUpdates\": false}");

    private final String token = UUID.randomUUID().toString();
    private final RealJupyter jupyter;
    private final String address;
    private final Path log;
    private final Playwright playwright;
    private final BrowserContext browser;
    private final Process server;

    /** Serves the notebooks in Jupyter's home. */
    Lab(RealJupyter jupyter) throws IOException {
        this.jupyter = jupyter;
        for (Map.Entry<String, String> setting : SETTINGS.entrySet()) {
            Path file = settingsOf(setting.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, setting.getValue());
        }
        int port = freePort();
        address = "http://127.0.0.1:" + port + "/";
        log = jupyter.home().resolve("lab.log");
        playwright = startPlaywright();
        browser = launchChromium(playwright)
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(WIDTH, HEIGHT)
                        .setDeviceScaleFactor(Integer.getInteger("scale", 1)));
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

    static Playwright startPlaywright() {
        return Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    }

    static Browser launchChromium(Playwright playwright) {
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium())
                        .setArgs(QUIET));
    }

    /** Its home is the folder that is served. */
    RealJupyter jupyter() {
        return jupyter;
    }

    /** Writes a notebook of code cells, and opens it. No two tests may use one name. */
    LabNotebook create(String name, String... sources) throws IOException, InterruptedException {
        return open(name, Scenes.notebookOf(sources));
    }

    /**
     * Opens a copy of a notebook in the light theme, in a workspace of its own, and waits for its kernel. The outputs
     * that it comes with are untrusted, unless this Lab saved those very bytes.
     */
    LabNotebook open(String name, String json) throws IOException, InterruptedException {
        Files.writeString(fileOf(name), json);
        Files.deleteIfExists(settingsOf("apputils-extension/themes"));
        awaitServer();
        Page page = newPage();
        page.navigate(address + "lab/workspaces/" + name + "/tree/" + name + ".ipynb?token=" + token);
        page.waitForSelector(".jp-Notebook .jp-Cell");
        page.evaluate("async () => { await jupyterapp.restored; jupyterapp.shell.expandLeft(); }");
        page.waitForFunction("jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'");
        return new LabNotebook(page);
    }

    /** Opens a notebook that is already here in Notebook 7, which the same server has. */
    Page openInNotebook7(String name) {
        Page page = newPage();
        page.navigate(address + "notebooks/" + name + ".ipynb?token=" + token);
        page.waitForSelector(".jp-Notebook .jp-Cell");
        return page;
    }

    Path fileOf(String notebook) {
        return jupyter.home().resolve(notebook + ".ipynb");
    }

    Page newPage() {
        return browser.newPage();
    }

    /** Keeps a picture of an element in {@link #SCREENSHOTS}. The window grows meanwhile, if a notebook would clip it. */
    static void screenshot(Locator element, String name) {
        Page page = element.page();
        ViewportSize usual = page.viewportSize();
        int needed = BARS + (Integer) element.evaluate("shown => shown.closest('.jp-Cell') ? shown.clientHeight : 0");
        page.setViewportSize(usual.width, Math.max(usual.height, needed));
        element.screenshot(new Locator.ScreenshotOptions().setPath(SCREENSHOTS.resolve(name + ".png")));
        page.setViewportSize(usual.width, usual.height);
    }

    /** The text of a script in src/test/browser. */
    static String script(String name) throws IOException {
        return Files.readString(Path.of("src/test/browser", name));
    }

    @Override
    public void close() {
        playwright.close();
        server.destroy();
        server.onExit().completeOnTimeout(server, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }

    private Path settingsOf(String plugin) {
        return jupyter.home().resolve("config/lab/user-settings/@jupyterlab/" + plugin + ".jupyterlab-settings");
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
