package zvalbook.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The entry point. Each command is a class that takes its arguments and returns the exit status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private static final String HELP = """
            Usage: zvalbook COMMAND, or java -jar zvalbook.jar COMMAND

            A Jupyter kernel that runs PHP and shows what each cell does to memory.

            Commands:
              course [DIR]                   Copy out the tour, the course and the manual; overwrites nothing
              install [WHERE]                Add the kernels and the editor to Jupyter; pip and conda do so themselves
              uninstall [WHERE]              Remove them again
              run [--php V] FILE [ARG...]    Run a script, as php-cli does
              snapshots [--php V] FILE       Run a cell script and print a JSON line for each cell
              kernel [--php V] FILE          Serve a notebook; Jupyter starts this
              archive [FILE.jsa]             Make the class-data archive, which speeds up starting
              --help, --version

            Before its FILE, run also takes:
              --dump OUT      Write the heap for Chrome's DevTools, at the end or at memory_limit
              --profile OUT   Write where memory was allocated, in pprof's format
              --force         Let those replace a file that exists

            After --php V, or in its place, --tier off keeps all code in the interpreter.

            WHERE is one of:
              --user          Your own Jupyter data directory, or JUPYTER_DATA_DIR (the default)
              --sys-prefix    The active conda or virtual environment
              --prefix DIR    DIR/share/jupyter
            """;

    private Main() {}

    public static void main(String[] args) {
        // What is printed must not depend on the user's locale.
        Locale.setDefault(Locale.ROOT);
        System.setOut(utf8(FileDescriptor.out));
        System.setErr(utf8(FileDescriptor.err));
        System.exit(run(List.of(args)));
    }

    private static PrintStream utf8(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }

    static int run(List<String> args) {
        if (args.isEmpty()) {
            System.err.print(HELP);
            return BAD_USAGE;
        }
        try {
            return dispatch(args.get(0), args.subList(1, args.size()));
        } catch (UsageException e) {
            System.err.println("zvalbook: " + e.getMessage() + " (see --help)");
            return BAD_USAGE;
        } catch (IOException e) {
            System.err.println("zvalbook: " + e.getMessage());
            return FAILED;
        } catch (InvalidPathException e) {
            System.err.println("zvalbook: cannot use the path " + e.getInput() + ": " + e.getReason()
                    + " (Java needs a UTF-8 locale for it, such as LC_ALL=C.UTF-8)");
            return FAILED;
        }
    }

    /** The version in the jar's manifest. */
    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    static Path runningJar() throws IOException {
        String location =
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString();
        Path jar = Path.of(URI.create(location));
        if (!Files.isRegularFile(jar)) {
            throw new IOException("this command must be run from zvalbook.jar, which 'mvn package' builds");
        }
        return jar;
    }

    // A switch loads only the class of the command that was asked for, which keeps start-up short.
    private static int dispatch(String command, List<String> args) throws IOException {
        return switch (command) {
            case "course" -> CourseCommand.run(args);
            case "install" -> InstallCommand.run(args);
            case "uninstall" -> UninstallCommand.run(args);
            case "run" -> RunCommand.run(args);
            case "snapshots" -> SnapshotsCommand.run(args);
            case "kernel" -> KernelCommand.run(args);
            case "archive" -> ArchiveCommand.run(args);
            case "--help", "-h" -> print(HELP);
            case "--version" -> print("zvalbook " + version() + "\n");
            default -> throw new UsageException("unknown command '" + command + "'");
        };
    }

    private static int print(String text) {
        System.out.print(text);
        return 0;
    }
}
