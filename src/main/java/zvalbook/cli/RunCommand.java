package zvalbook.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import zvalbook.library.Library;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.files.Latin1;

/** {@code run}: a script, with php-cli's output and exit status. */
final class RunCommand {
    private static final int NO_INPUT_FILE = 1;

    private RunCommand() {}

    static int run(List<String> args) throws IOException {
        VmArguments arguments = VmArguments.of(args);
        if (arguments.rest().isEmpty()) {
            throw new UsageException("run needs a FILE");
        }
        Path file = Path.of(arguments.rest().get(0));
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            System.out.println("Could not open input file: " + file);
            return NO_INPUT_FILE;
        }
        String source = Files.readString(file, StandardCharsets.ISO_8859_1);
        String path = FilePaths.nameOf(resolve(file));
        List<String> argv = new ArrayList<>();
        for (String argument : arguments.rest()) {
            argv.add(Latin1.encode(argument));
        }
        Vm.Options options = new Vm.Options(
                arguments.profile(), Vm.Mode.SCRIPT, VmArguments.auditRequested(), arguments.tier(), argv);
        return VmThread.call(new Script(options, source, path));
    }

    private static Path resolve(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException nameless) {
            // A link such as /dev/fd/63 or /dev/stdin may lead to a pipe, which has no path.
            return file.toAbsolutePath();
        }
    }

    /** A class rather than a lambda, whose machinery would add to the start-up of every script. */
    private record Script(Vm.Options options, String source, String path) implements Supplier<Integer> {
        @Override
        public Integer get() {
            ProcessConsole console = new ProcessConsole();
            try {
                Vm vm = Library.newVm(options, console);
                int status = vm.runScript(source, path);
                vm.audit();
                return status;
            } catch (RuntimeException bug) {
                console.flush();
                bug.printStackTrace();
                return VmFault.EXIT_STATUS;
            } finally {
                console.flush();
            }
        }
    }
}
