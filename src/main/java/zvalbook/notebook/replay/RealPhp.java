package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import zvalbook.heap.Profile;
import zvalbook.view.Bytes;
import zvalbook.view.Verification;

/** A php-cli on this machine, run as a child process that cannot outlast its time. */
public record RealPhp(Path program) {
    private static final int MAX_PRINTED_BYTES = 32 << 20;
    private static final int POLL_MILLIS = 20;

    /** Why the process is no longer running. */
    enum Ending {
        BY_ITSELF,
        INTERRUPTED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }

    /** The first in a list of directories, given as PATH gives it. */
    public static Optional<RealPhp> find(String searchPath) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(searchPath)
                .filter(directory -> !directory.isEmpty())
                .flatMap(directory -> List.of(new File(directory, "php"), new File(directory, "php.exe")).stream())
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> new RealPhp(file.toPath()))
                .findFirst();
    }

    /** Runs the journal's cells, and compares those that PHP finishes. */
    public Verification replay(Journal journal, Profile profile, Duration limit, BooleanSupplier interrupted)
            throws IOException {
        ReplayScript script = new ReplayScript(journal.entries());
        Path directory = Files.createTempDirectory("zvalbook").toRealPath();
        Path source = directory.resolve(ReplayScript.FILE_NAME);
        Path output = directory.resolve("output");
        try {
            Files.writeString(source, script.text(), ISO_8859_1);
            // To a file, since a read from a pipe could block for as long as any child of PHP's holds it open.
            Process process = new ProcessBuilder(command(source, limit))
                    .redirectOutput(output.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Ending ending = await(process, output, limit, interrupted);
            try (InputStream printed = Files.newInputStream(output)) {
                String text = new String(printed.readNBytes(MAX_PRINTED_BYTES), ISO_8859_1);
                ReplayScript.Answers answers = script.read(text, Bytes.encode(source.toString()));
                return new Judge(journal, profile).verdictOn(answers, ending, limit);
            }
        } finally {
            Files.deleteIfExists(source);
            Files.deleteIfExists(output);
            Files.deleteIfExists(directory);
        }
    }

    /** PHP's own limit ends a loop even if the kernel is killed first. */
    private List<String> command(Path source, Duration limit) {
        List<String> command = new ArrayList<>(List.of(program.toString(), "-n"));
        for (String setting : List.of(
                "error_reporting=-1",
                "display_errors=1",
                "log_errors=0",
                "max_execution_time=" + 2 * limit.toSeconds())) {
            command.addAll(List.of("-d", setting));
        }
        command.add(source.toString());
        return command;
    }

    private static Ending await(Process process, Path output, Duration limit, BooleanSupplier interrupted)
            throws IOException {
        long start = System.nanoTime();
        try {
            process.getOutputStream().close();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (interrupted.getAsBoolean()) {
                    return Ending.INTERRUPTED;
                }
                if (System.nanoTime() - start > limit.toNanos()) {
                    return Ending.OUT_OF_TIME;
                }
                if (Files.size(output) > MAX_PRINTED_BYTES) {
                    return Ending.TOO_MUCH_OUTPUT;
                }
            }
            return Files.size(output) > MAX_PRINTED_BYTES ? Ending.TOO_MUCH_OUTPUT : Ending.BY_ITSELF;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Ending.INTERRUPTED;
        } finally {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
