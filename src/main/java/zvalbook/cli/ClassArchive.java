package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * Makes class-data archives: the classes of a {@link Training} run, parsed and verified, for the JVM to map into memory.
 * An archive fits one JVM and one jar. The JVM ignores one that does not fit, and only starts more slowly.
 */
final class ClassArchive implements AutoCloseable {
    static final String FILE = "zvalbook.jsa";

    private static final int GIVE_UP_MINUTES = 5;
    private static final int ATTEMPTS = 3;

    private final Path java;
    private final Path classList;
    private final Path errors;
    private boolean trained;

    ClassArchive(Path java) throws IOException {
        this.java = java;
        classList = Files.createTempFile("zvalbook", ".classlist");
        errors = Files.createTempFile("zvalbook", ".log");
    }

    /** All the jars must be copies of one, since they share a training run. */
    void make(Path jar, Path archive) throws IOException {
        Files.deleteIfExists(archive);
        // The training kernel picks its ports before it opens them, so on a busy machine it can find one taken.
        for (int attempt = 1; !trained; attempt++) {
            trained = runJava(jar, "-XX:DumpLoadedClassList=" + classList, Training.class.getName());
            if (!trained && attempt == ATTEMPTS) {
                throw failure("the training run");
            }
        }
        // The JVM does not check an archive's contents, so it must never find half of one.
        Path fresh = archive.resolveSibling(archive.getFileName() + "." + UUID.randomUUID() + ".new");
        try {
            if (!runJava(
                    jar, "-Xshare:dump", "-XX:SharedClassListFile=" + classList, "-XX:SharedArchiveFile=" + fresh)) {
                throw failure("java -Xshare:dump");
            }
            Files.move(fresh, archive, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(fresh);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(classList);
        Files.deleteIfExists(errors);
    }

    private IOException failure(String step) throws IOException {
        return new IOException(step + " failed. " + new String(Files.readAllBytes(errors), UTF_8).strip());
    }

    /** Tells whether it succeeded. */
    private boolean runJava(Path jar, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(java.toString(), "-cp", jar.toString()));
        // An archive must also fit the size of the heap, which on a large machine decides the width of a pointer.
        command.addAll(KernelSpec.jvmFlags());
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(errors.toFile()).redirectOutput(Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("ZVALBOOK_"));
        // As Jupyter does, so that the training kernel watches its parent too.
        builder.environment()
                .put("JPY_PARENT_PID", Long.toString(ProcessHandle.current().pid()));
        Process process = builder.start();
        try {
            if (!process.waitFor(GIVE_UP_MINUTES, TimeUnit.MINUTES)) {
                throw new IOException("this did not end: " + String.join(" ", command));
            }
            return process.exitValue() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            process.destroyForcibly();
        }
    }
}
