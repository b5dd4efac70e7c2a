package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.RealJupyter;

class InstallIT {
    private static final String LIST_EXTENSIONS = """
            from jupyter_core.paths import jupyter_path
            from jupyterlab_server.config import get_federated_extensions
            print(*get_federated_extensions(jupyter_path("labextensions")))""";

    @Test
    void theJarCarriesItsLicences() throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of("target/zvalbook.jar"))) {
            Path licences = jar.getPath("META-INF/licenses");
            assertThat(Files.readString(licences.resolve("THIRD-PARTY.txt")))
                    .contains("JeroMQ", "asm", "jnacl", "j2html");
            assertThat(Files.readString(licences.resolve("zvalbook/LICENSE"))).contains("MIT");
            assertThat(Files.readString(licences.resolve("asm.txt"))).contains("INRIA");
        }
    }

    @Test
    void jupyterListsTheKernelsAndTheExtensionUntilTheyAreUninstalled(@TempDir Path home) throws Exception {
        RealJupyter jupyter = new RealJupyter(home);
        jupyter.installKernel();
        assertThat(jupyter.run("jupyter", "kernelspec", "list", "--json"))
                .contains("PHP 8.5 (zvalbook)", "PHP 7.4 (zvalbook)");
        assertThat(jupyter.run("python", "-c", LIST_EXTENSIONS)).contains("zvalbook");
        jupyter.zvalbook("uninstall");
        assertThat(jupyter.run("python", "-c", LIST_EXTENSIONS)).doesNotContain("zvalbook");
        assertThat(home.resolve("config/jupyter_config.py")).doesNotExist();
        assertThat(home.resolve("data/zvalbook")).doesNotExist();
        assertThat(jupyter.run("jupyter", "kernelspec", "list", "--json")).doesNotContain("(zvalbook)");
    }
}
