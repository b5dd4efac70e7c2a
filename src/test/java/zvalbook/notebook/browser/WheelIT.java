package zvalbook.notebook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.RealJupyter;
import zvalbook.cli.dist.Distribution;

/** A JupyterLab that has zvalbook from the wheel alone. The wheel's other tests are in src/test/packages. */
class WheelIT {
    private static final String EXPORT = """
            async () => (await fetch('/nbconvert/html/wheel.ipynb?sanitize_html=true')).text()""";

    @Test
    void labLoadsTheExtensionTheKernelAndTheFiltersForExports(@TempDir Path folder) throws Exception {
        Path home = Files.createDirectory(folder.resolve("my home"));
        Path wheel =
                new Distribution(Path.of("packaging"), Path.of("target/zvalbook.jar")).writeIn(home.resolve("dist"));
        RealJupyter jupyter = freshEnvironment(home);
        jupyter.run("python", "-m", "pip", "install", "--no-index", wheel.toString());

        try (Lab lab = new Lab(jupyter);
                LabNotebook notebook = lab.create("wheel", "foreach ([strrev('olleh')] as $word);")) {
            notebook.page().waitForSelector(".jp-Notebook .cm-content[data-language=zvalbook]");
            notebook.runAll();
            notebook.output(0).locator(".zvalbook").getByText("hello").first().waitFor();
            notebook.command("docmanager:save");
            assertThat(notebook.page().evaluate(EXPORT).toString()).contains("<span class=\"k\">foreach</span>", "<th");
        }
    }

    /** Without an index, a venv has to borrow Jupyter's modules, application and templates from the tests' own. */
    private static RealJupyter freshEnvironment(Path home) throws IOException, InterruptedException {
        RealJupyter base = new RealJupyter(home);
        Path venv = home.resolve("my venv");
        base.run("python", "-m", "venv", "--system-site-packages", "--without-pip", venv.toString());
        Path data = Files.createDirectories(venv.resolve("share/jupyter"));
        for (String name : new String[] {"lab", "nbconvert"}) {
            Files.createSymbolicLink(data.resolve(name), base.prefix().resolve("share/jupyter/" + name));
        }
        // A cache that cannot be written, so that no maker of archives outlives the test.
        Path lab = Files.writeString(venv.resolve("bin/jupyter-lab"), """
                #!/bin/sh
                ZVALBOOK_CACHE=/dev/null/unwritable exec "${0%/*}/python" -m jupyterlab "$@"
                """);
        assertThat(lab.toFile().setExecutable(true)).isTrue();
        return new RealJupyter(home, venv);
    }
}
