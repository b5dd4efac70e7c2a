package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      HOME,             --user,       /x/.local/share/jupyter/kernels",
        "Linux,      XDG_DATA_HOME,    --user,       /x/jupyter/kernels",
        "Mac OS X,   HOME,             --user,       /x/Library/Jupyter/kernels",
        "Windows 11, APPDATA,          --user,       /x/jupyter/kernels",
        "Mac OS X,   JUPYTER_DATA_DIR, --user,       /x/kernels",
        "Linux,      CONDA_PREFIX,     --sys-prefix, /x/share/jupyter/kernels",
        "Linux,      VIRTUAL_ENV,      --sys-prefix, /x/share/jupyter/kernels",
        "Linux,      JUPYTER_DATA_DIR, --prefix /y,  /y/share/jupyter/kernels"
    })
    void kernelsGoWhereJupyterLooks(String os, String variable, String args, String expected) {
        Path kernels = new KernelLocation(Map.of(variable, "/x"), os).kernels(List.of(args.split(" ")));
        assertThat(kernels).isEqualTo(Path.of(expected).toAbsolutePath());
    }

    @ParameterizedTest
    @CsvSource({
        "HOME,               --user,       /x/.jupyter",
        "JUPYTER_CONFIG_DIR, --user,       /x",
        "CONDA_PREFIX,       --sys-prefix, /x/etc/jupyter",
        "JUPYTER_CONFIG_DIR, --prefix /y,  /y/etc/jupyter"
    })
    void theConfigurationIsWhereJupyterLooks(String variable, String args, String expected) {
        Path config = new KernelLocation(Map.of(variable, "/x"), "Linux").config(List.of(args.split(" ")));
        assertThat(config).isEqualTo(Path.of(expected).toAbsolutePath());
    }

    @Test
    void theUsersOwnConfigurationIsKeptByteForByte(@TempDir Path directory) throws IOException {
        ConfigHook hook = ConfigHook.in(directory);
        byte[] own = "# caf\u00e9\r\nc.ServerApp.port = 9000\r\n".getBytes(StandardCharsets.ISO_8859_1);
        Files.write(hook.file(), own);
        hook.install();
        hook.install();
        assertThat(hook.file()).content(StandardCharsets.ISO_8859_1).containsOnlyOnce("load_subconfig");
        assertThat(hook.uninstall()).isTrue();
        assertThat(hook.file()).hasBinaryContent(own);
        assertThat(hook.uninstall()).isFalse();
    }

    @Test
    void whatTheUserWroteAmongTheMarkedLinesStays(@TempDir Path directory) throws IOException {
        ConfigHook hook = ConfigHook.in(directory);
        hook.install();
        String edited = Files.readString(hook.file()).replace("# <<<", "c.ServerApp.port = 9000\n# <<<");
        Files.writeString(hook.file(), edited);
        hook.install();
        hook.uninstall();
        assertThat(hook.file()).hasContent(edited);
    }

    @Test
    void aLinkedConfigurationStaysALinkWhateverItsLineEnds(@TempDir Path directory) throws IOException {
        ConfigHook hook = ConfigHook.in(directory);
        Path own = Files.writeString(directory.resolve("dotfile.py"), "c.ServerApp.port = 9000");
        Files.createSymbolicLink(hook.file(), own);
        hook.install();
        Files.writeString(own, Files.readString(own).replace("\n", "\r\n"));
        assertThat(hook.uninstall()).isTrue();
        assertThat(hook.file()).isSymbolicLink();
        assertThat(Files.readString(own)).isEqualTo("c.ServerApp.port = 9000\r\n");
    }

    @Test
    void aConfigurationThatInstallMadeIsRemovedAgain(@TempDir Path directory) throws IOException {
        ConfigHook hook = ConfigHook.in(directory.resolve("new"));
        hook.install();
        hook.uninstall();
        assertThat(directory.resolve("new")).isEmptyDirectory();
    }

    @Test
    void theFiltersTakeNothingElseFromAFolderOfTheirName(@TempDir Path data) throws IOException {
        Path folder = Files.createDirectories(data.resolve("zvalbook/zvalbook_exports"))
                .getParent();
        Path own = Files.createFile(folder.resolve("notes.ipynb"));
        assertThat(Addition.EXPORT_FILTERS.uninstall(data)).isTrue();
        assertThat(folder.toFile().list()).containsExactly("notes.ipynb");

        Files.delete(own);
        Addition.EXPORT_FILTERS.uninstall(data);
        assertThat(folder).doesNotExist();
    }

    @Test
    void anExtensionReplacesItsOlderFiles(@TempDir Path directory) throws IOException {
        Path jar = directory.resolve("built.jar");
        try (FileSystem contents = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Path files = Files.createDirectories(contents.getPath("zvalbook/cli/data/labextensions/zvalbook/static"));
            Files.writeString(files.resolve("new.js"), "code");
        }
        Path installed = Files.createDirectories(directory.resolve("labextensions/zvalbook/static"));
        Files.createFile(installed.resolve("old.js"));

        Addition.LAB_EXTENSION.install(jar, directory);
        assertThat(installed.toFile().list()).containsExactly("new.js");
        assertThat(Addition.LAB_EXTENSION.uninstall(directory)).isTrue();
        assertThat(directory.resolve("labextensions")).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"--sys-prefix, CONDA_PREFIX", "--prefix, --prefix DIR", "--user --sys-prefix, expected one of"})
    void aLocationThatCannotBeFollowedIsRefused(String args, String message) {
        assertThatThrownBy(() -> new KernelLocation(Map.of(), "Linux").kernels(List.of(args.split(" "))))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "0, zvalbook-7.4, PHP 7.4 (zvalbook), --php 7.4 {connection_file}",
        "1, zvalbook, PHP 8.5 (zvalbook), {connection_file}"
    })
    void eachKernelHasItsOwnJarAndCanBeInstalledOverItselfAndRemoved(
            int position, String name, String title, String arguments, @TempDir Path directory) throws IOException {
        Path jar = Files.writeString(directory.resolve("built.jar"), "the jar");
        Path java = directory.resolve("a JDK's home");
        KernelSpec spec = KernelSpec.allIn(directory.resolve("kernels")).get(position);
        spec.install(java, jar, "Linux");
        spec.install(java, spec.directory().resolve("zvalbook.jar"), "Linux");

        assertThat(spec.directory().toFile().list())
                .filteredOn(file -> !file.equals(Launcher.FILE))
                .containsExactlyInAnyOrder(
                        "kernel.json", "zvalbook.jar", "logo-32x32.png", "logo-64x64.png", "logo-svg.svg");
        assertThat(spec.directory().resolve("zvalbook.jar")).hasContent("the jar");
        JsonElement description =
                JsonParser.parseString(Files.readString(spec.directory().resolve("kernel.json")));
        assertThat(description.getAsJsonObject().getAsJsonArray("argv"))
                .extracting(JsonElement::getAsString)
                .startsWith(java.resolve("bin/java").toString())
                .endsWith(("-jar {resource_dir}/zvalbook.jar kernel " + arguments).split(" "));
        assertThat(description.getAsJsonObject().get("display_name").getAsString())
                .isEqualTo(title);
        assertThat(spec.directory()).hasFileName(name);

        assertThat(spec.uninstall()).isTrue();
        assertThat(directory.resolve("kernels")).isEmptyDirectory();
        assertThat(spec.uninstall()).isFalse();
    }

    @Test
    void theLauncherStartsTheKernelsJvmWithItsFlagsWhateverThePaths(@TempDir Path directory) throws Exception {
        Path home = directory.resolve("a JDK's $HOME");
        Path java = Files.createDirectories(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        KernelSpec spec = KernelSpec.allIn(directory.resolve("Zoe's kernels")).get(1);
        spec.install(home, Files.createFile(directory.resolve("built.jar")), "Linux");

        Process launcher =
                new ProcessBuilder(spec.directory().resolve(Launcher.FILE).toString(), "run", "a b.php").start();
        assertThat(launcher.inputReader().lines())
                .contains(
                        "-XX:+UseSerialGC",
                        "-XX:SharedArchiveFile=" + spec.directory().resolve(ClassArchive.FILE))
                .endsWith("-jar", spec.jar().toString(), "run", "a b.php");
    }

    @Test
    void theTrainingProgramRunsToItsEnd(@TempDir Path directory) throws IOException {
        Path script = Files.writeString(directory.resolve("training.php"), Training.source());
        assertThat(SnapshotsCommand.lines(script, true))
                .hasSize(7)
                .extracting(line -> JsonParser.parseString(line).getAsJsonObject())
                .allSatisfy(cell -> assertThat(cell.get("error")).isIn(null, JsonNull.INSTANCE));
    }

    @ParameterizedTest
    @CsvSource({"Linux, java, '{\"LC_ALL\":\"C.UTF-8\"}'", "Mac OS X, java, null", "Windows 11, java.exe, null"})
    void theKernelspecSuitsTheSystem(String os, String program, String environment, @TempDir Path directory)
            throws IOException {
        Path home = directory.resolve("Program Files");
        KernelSpec spec = KernelSpec.allIn(directory).get(0);
        spec.install(home, Files.createFile(directory.resolve("built.jar")), os);
        JsonObject description = JsonParser.parseString(
                        Files.readString(spec.directory().resolve("kernel.json")))
                .getAsJsonObject();
        assertThat(description.getAsJsonArray("argv").get(0).getAsString())
                .isEqualTo(home.resolve("bin").resolve(program).toString());
        assertThat(String.valueOf(description.get("env"))).isEqualTo(environment);
        assertThat(description.get("interrupt_mode").getAsString()).isEqualTo("message");
    }
}
