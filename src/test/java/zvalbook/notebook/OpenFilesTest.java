package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Waits at files take an interrupt, and no way of losing a stream leaves its file open. */
@EnabledOnOs(OS.LINUX)
class OpenFilesTest {
    private final TestNotebook notebook = new TestNotebook();
    private Path folder;

    @BeforeEach
    void makeFiles(@TempDir Path empty) throws Exception {
        folder = empty.toRealPath();
        Files.writeString(folder.resolve("file"), "text");
        assertThat(new ProcessBuilder("mkfifo", folder + "/pipe").start().waitFor())
                .isZero();
        notebook.run("chdir('%s');".formatted(folder));
    }

    private long openFiles() throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.filter(this::leadsToTheFile).count();
        }
    }

    private boolean leadsToTheFile(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).equals(folder.resolve("file"));
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fopen('pipe', 'r');",
                "file_put_contents('pipe', 'x');",
                "include 'pipe';",
                "fgets(fopen('pipe', 'r+'));",
                "fwrite(fopen('pipe', 'r+'), str_repeat('x', 1 << 20));",
                "copy('/dev/zero', '/dev/null');",
                "md5_file('/dev/zero');",
                "glob(str_repeat('{a,b}', 40), GLOB_BRACE);"
            })
    void aWaitIsInterrupted(String code) throws InterruptedException {
        assertThat(notebook.interrupt("$kept = 1; " + code).failure.name()).isEqualTo("Interrupted");
        notebook.run("%expect $kept == 1");
    }

    @Test
    void aWaitForALockIsInterruptedAndEmptiesNothing() throws Exception {
        try (FileChannel other = FileChannel.open(folder.resolve("file"), StandardOpenOption.WRITE)) {
            other.lock();
            assertThat(notebook.interrupt("file_put_contents('file', 'new', LOCK_EX);")
                            .failure
                            .name())
                    .isEqualTo("Interrupted");
        }
        assertThat(folder.resolve("file")).hasContent("text");
    }

    @Test
    void onlyOpeningWaitsAtAPipe() {
        assertThat(notebook.run("var_dump(touch('pipe'), @scandir('pipe'), glob('pipe/*') === [], is_file('pipe'));")
                        .stdout)
                .isEqualTo("bool(true)\nbool(false)\nbool(true)\nbool(false)\n");
    }

    @Test
    void aPipeOutlivesAnInterruptedRead() throws InterruptedException {
        notebook.run("$pipe = fopen('pipe', 'r+');");
        notebook.interrupt("fgets($pipe);");
        assertThat(notebook.run("fwrite($pipe, \"line\\n\"); echo fgets($pipe);").stdout)
                .isEqualTo("line\n");
    }

    @Test
    void recoveryClosesOnlyTheFilesThatItFrees() throws IOException {
        notebook.run("$kept = fopen('file', 'r');");
        notebook.attempt("function f() { $own = [fopen('file', 'a+')]; str_repeat('x', 1 << 30); } f();");
        assertThat(openFiles()).isOne();
        assertThat(notebook.run("echo fgets($kept);").stdout).isEqualTo("text");
    }

    @Test
    void aVmThatIsThrownAwayClosesItsFiles() throws IOException {
        notebook.run("%%%%versions\n$a = fopen('%s/file', 'r+'); fgets($a);".formatted(folder));
        assertThat(openFiles()).isZero();
        notebook.run("$a = fopen('file', 'r');", "%reset");
        assertThat(openFiles()).isZero();
    }
}
