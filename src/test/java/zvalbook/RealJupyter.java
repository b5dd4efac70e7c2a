package zvalbook;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The Jupyter of the integration tests: the environment that ZVALBOOK_JUPYTER names, or else the one that .ci/run
 * makes. Its kernels and settings are kept under {@code home}, away from the user's own.
 */
public record RealJupyter(Path home, Path prefix) {
    public RealJupyter(Path home) {
        this(home, usualPrefix());
    }

    /** Installs the packaged jar's kernel, and returns what the command printed. */
    public String installKernel() throws IOException, InterruptedException {
        return zvalbook("install");
    }

    /** Runs a command of the packaged jar. */
    public String zvalbook(String command) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return succeed(List.of(java, "-jar", "target/zvalbook.jar", command));
    }

    /** Runs one of the environment's programs, such as "jupyter" or "python", and returns its standard output. */
    public String run(String program, String... args) throws IOException, InterruptedException {
        return succeed(commandOf(program, args));
    }

    /** Starts one of the environment's programs, which writes to a log and which the caller must end. */
    public Process start(Path log, String program, String... args) throws IOException {
        return builderOf(commandOf(program, args))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    private List<String> commandOf(String program, String... args) {
        Path executable = bin().resolve(program);
        assertThat(executable).as("run .ci/run once, or set ZVALBOOK_JUPYTER").exists();
        List<String> command = new ArrayList<>(List.of(args));
        command.add(0, executable.toString());
        return command;
    }

    private ProcessBuilder builderOf(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        Map<String, String> environment = builder.environment();
        environment.put("PATH", bin() + File.pathSeparator + environment.get("PATH"));
        environment.put("JUPYTER_DATA_DIR", home.resolve("data").toString());
        environment.put("JUPYTER_CONFIG_DIR", home.resolve("config").toString());
        return builder;
    }

    private String succeed(List<String> command) throws IOException, InterruptedException {
        Path out = Files.createTempFile(home, "out", ".txt");
        Path err = Files.createTempFile(home, "err", ".txt");
        Process process = builderOf(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, MINUTES)).as("%s ends", command).isTrue();
            String printed = Files.readString(out);
            assertThat(process.exitValue())
                    .as("%s printed:%n%s%s", command, printed, Files.readString(err))
                    .isZero();
            return printed;
        } finally {
            process.destroy();
        }
    }

    private Path bin() {
        return prefix.resolve("bin");
    }

    private static Path usualPrefix() {
        Map<String, String> environment = System.getenv();
        String cache = environment.getOrDefault("XDG_CACHE_HOME", environment.get("HOME") + "/.cache");
        return Path.of(environment.getOrDefault("ZVALBOOK_JUPYTER", cache + "/zvalbook/jupyter"));
    }
}
