package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.DumpFile;

/** {@code run --dump} and {@code --profile}. PprofIT reads what the second writes. */
@DisabledOnOs(OS.WINDOWS)
class MemoryFilesTest {
    record Result(String output, int status) {}

    @TempDir
    private Path folder;

    @Test
    void theDumpIsOfTheHeapAfterTheShutdownFunctionsAndBeforeTheDestructors() throws Exception {
        Result result = run(folder, """
                class Job { function __destruct() { echo ' end'; } }
                chdir('/');
                $job = new Job;
                register_shutdown_function(function () { $GLOBALS['late'] = new Job; echo memory_get_usage(); });
                echo $argv[1], ' ';
                exit(3);
                """, "--dump", "a 'heap'", "--php", "7.4", "script.php", "--force");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.output()).matches("--force \\d+ end end");
        assertThat(DumpFile.read(folder.resolve("a 'heap'")).named("Job")).hasSize(2);
    }

    @Test
    void atTheLimitTheDumpHasTheLocalsAndTheScriptEndsAsItWould() throws Exception {
        String script = """
                ini_set('memory_limit', '4M');
                function fill() { for (;;) { $rows[] = new ArrayObject; } }
                fill();
                """;
        Result plain = run(folder, script, "script.php");
        assertThat(plain.output()).contains("Allowed memory size");
        assertThat(run(folder, script, "--profile", "profile", "--dump", "heap", "script.php"))
                .isEqualTo(plain);
        DumpFile dump = DumpFile.read(folder.resolve("heap"));
        String call = "fill() at " + folder.toRealPath().resolve("script.php") + ":3";
        assertThat(dump.at(call, "$rows").edges()).hasSizeGreaterThan(10_000);
        assertThat(folder.resolve("profile")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "--dump old, 1, cannot write old: it exists",
        "--profile none/x, 1, cannot write none/x: its folder does not exist",
        "--dump x --profile ./x, 2, cannot write to the same file",
        "--force --dump script.php, 2, is the script itself",
        "--dump --force, 2, --dump needs the name of a file"
    })
    void aBadDestinationIsRefusedBeforeTheScriptRuns(String options, int status, String cause) throws Exception {
        Files.writeString(folder.resolve("old"), "mine");
        Result result = run(folder, "echo 'has run';", (options + " script.php").split(" "));
        assertThat(result.output()).contains(cause).doesNotContain("has run");
        assertThat(result.status()).isEqualTo(status);
        assertThat(folder.toFile().list()).containsOnly("old", "script.php");
    }

    @Test
    void aFileThatTheScriptMakesIsKeptUnlessForced() throws Exception {
        String script = "file_put_contents('out', 'mine');";
        assertThat(run(folder, script, "--dump", "out", "script.php").status()).isOne();
        assertThat(folder.resolve("out")).hasContent("mine");
        assertThat(run(folder, script, "--dump", "out", "--force", "script.php"))
                .isEqualTo(new Result("", 0));
        assertThat(DumpFile.read(folder.resolve("out")).bytes()).isPositive();
    }

    /** Writes script.php, whose code starts on line 2, and runs the command in its folder. */
    static Result run(Path folder, String code, String... args) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("script.php"), "<?php\n" + code);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run"));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        try {
            return new Result(new String(process.getInputStream().readAllBytes(), UTF_8), process.waitFor());
        } finally {
            process.destroy();
        }
    }
}
