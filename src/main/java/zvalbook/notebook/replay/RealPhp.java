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
import java.util.stream.Stream;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.Verification;

/** A php-cli on this machine, run as a child process that cannot outlast its time, nor reach anything outside itself. */
public record RealPhp(Path program) {
    private static final int MAX_PRINTED_BYTES = 32 << 20;
    private static final String SURVEY = "settings.php";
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
        ReplayScript script = new ReplayScript(journal);
        Judge judge = new Judge(journal, profile);
        Path directory = Files.createTempDirectory("zvalbook").toRealPath();
        try {
            // What must be disabled depends on what this PHP has, so it writes its own settings first.
            Path survey = Files.writeString(directory.resolve(SURVEY), ReplayScript.resource(SURVEY), ISO_8859_1);
            Path settings = directory.resolve("php.ini");
            Ending surveyed = await(start(List.of(survey.toString()), settings), settings, limit, interrupted);
            if (surveyed != Ending.BY_ITSELF) {
                return judge.verdictOn(script.read("", ""), surveyed, limit);
            }
            Path source = Files.writeString(directory.resolve(ReplayScript.FILE_NAME), script.text(), ISO_8859_1);
            Path output = directory.resolve("output");
            Process php = start(arguments(settings, source, limit), output);
            new RequestServer(php, script.mark(), new Playback(journal.tape(), journal.callSites())).start();
            Ending ending = await(php, output, limit, interrupted);
            try (InputStream printed = Files.newInputStream(output)) {
                String text = new String(printed.readNBytes(MAX_PRINTED_BYTES), ISO_8859_1);
                return judge.verdictOn(script.read(text, Bytes.encode(source.toString())), ending, limit);
            }
        } finally {
            try (Stream<Path> files = Files.list(directory)) {
                for (Path file : files.toList()) {
                    Files.deleteIfExists(file);
                }
            }
            Files.delete(directory);
        }
    }

    /** PHP's own time limit ends a loop even if the kernel is killed first. */
    private static List<String> arguments(Path settings, Path source, Duration limit) {
        return List.of(
                "-c",
                settings.toString(),
                "-d",
                "max_execution_time=" + 2 * limit.toSeconds(),
                "-d",
                "sys_temp_dir=" + source.getParent(),
                source.toString());
    }

    private Process start(List<String> arguments, Path output) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString(), "-n"));
        command.addAll(arguments);
        // To a file, since a read from a pipe could block for as long as any child of PHP's holds it open.
        return new ProcessBuilder(command).redirectOutput(output.toFile()).start();
    }

    private static Ending await(Process process, Path output, Duration limit, BooleanSupplier interrupted)
            throws IOException {
        long start = System.nanoTime();
        try {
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
