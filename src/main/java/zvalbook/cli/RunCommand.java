package zvalbook.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.library.Library;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.files.Latin1;

/** {@code run}: a script, with php-cli's output and exit status. */
final class RunCommand {
    private static final int NO_INPUT_FILE = 1;
    private static final int NOT_WRITTEN = 1;

    private RunCommand() {}

    static int run(List<String> args) throws IOException {
        RunOptions own = RunOptions.of(args);
        VmArguments arguments = VmArguments.of(own.rest());
        if (arguments.rest().isEmpty()) {
            throw new UsageException("run needs a FILE");
        }
        Path file = Path.of(arguments.rest().get(0));
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            System.out.println("Could not open input file: " + file);
            return NO_INPUT_FILE;
        }
        String source = Files.readString(file, StandardCharsets.ISO_8859_1);
        Path script = resolve(file);
        MemoryFiles files = own.wantsFiles() ? new MemoryFiles(own, script) : null;
        List<String> argv = new ArrayList<>();
        for (String argument : arguments.rest()) {
            argv.add(Latin1.encode(argument));
        }
        Vm.Options options = new Vm.Options(
                arguments.profile(), Vm.Mode.SCRIPT, VmArguments.auditRequested(), arguments.tier(), argv);
        int status = VmThread.call(new Script(options, source, FilePaths.nameOf(script), files));
        if (files == null || files.failures().isEmpty()) {
            return status;
        }
        files.failures().forEach(failure -> System.err.println("zvalbook: " + failure));
        return status == 0 ? NOT_WRITTEN : status;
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
    private record Script(
            Vm.Options options,
            String source,
            String path,
            @Nullable MemoryFiles files) implements Supplier<Integer> {
        @Override
        public Integer get() {
            ProcessConsole console = new ProcessConsole();
            try {
                Vm vm = Library.newVm(options, console);
                if (files != null) {
                    files.watch(vm);
                }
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
