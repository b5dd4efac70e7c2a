package zvalbook.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.library.Library;
import zvalbook.profile.Profile;
import zvalbook.view.table.SnapshotJson;
import zvalbook.vm.Console;
import zvalbook.vm.Outcome;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;
import zvalbook.vm.errors.VmFault;

/** {@code snapshots}: runs a cell script, and prints a JSON line for each cell as the probe of real PHP does. */
public final class SnapshotsCommand {
    private static final String CELL_MARK = "\n// %%";

    /** What {@code php -r} calls its script. */
    private static final List<String> ARGV = List.of("Standard input code");

    private SnapshotsCommand() {}

    /**
     * The lines that the command prints for a script.
     *
     * @throws VmFault if the audit was asked for and fails
     * @throws UncheckedIOException if the script cannot be read
     */
    public static List<String> lines(Path script, boolean audit) {
        return lines(script, Profile.DEFAULT, audit);
    }

    public static List<String> lines(Path script, Profile profile, boolean audit) {
        return lines(script, profile, audit, TierPolicy.HOT);
    }

    public static List<String> lines(Path script, Profile profile, boolean audit, TierPolicy tier) {
        try {
            List<String> lines = new ArrayList<>();
            runCells(cellsOf(script), new Vm.Options(profile, Vm.Mode.CELLS, audit, tier, ARGV), lines::add);
            return lines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int run(List<String> args) throws IOException {
        VmArguments arguments = VmArguments.of(args);
        if (arguments.rest().size() != 1) {
            throw new UsageException("snapshots needs one cell script");
        }
        List<String> cells = cellsOf(Path.of(arguments.rest().get(0)));
        try {
            Vm.Options options = new Vm.Options(
                    arguments.profile(), Vm.Mode.CELLS, VmArguments.auditRequested(), arguments.tier(), ARGV);
            runCells(cells, options, System.out::println);
            return 0;
        } catch (RuntimeException | Error bug) {
            System.err.print("zvalbook: internal error: ");
            bug.printStackTrace(System.err);
            return VmFault.EXIT_STATUS;
        }
    }

    private static List<String> cellsOf(Path script) throws IOException {
        if (!Files.isReadable(script) || Files.isDirectory(script)) {
            throw new IOException("cannot read the cell script " + script);
        }
        String source = Files.readString(script, StandardCharsets.ISO_8859_1);
        int mark = source.indexOf(CELL_MARK);
        if (mark < 0) {
            throw new IOException(script + " has no cells: each is opened by a line that starts with // %%");
        }
        List<String> cells = new ArrayList<>();
        while (mark >= 0 && source.indexOf('\n', mark + 1) >= 0) {
            int endOfMark = source.indexOf('\n', mark + 1);
            mark = source.indexOf(CELL_MARK, endOfMark);
            cells.add(source.substring(endOfMark + 1, mark < 0 ? source.length() : mark + 1));
        }
        return cells;
    }

    private static void runCells(List<String> cells, Vm.Options options, Consumer<String> printer) {
        VmThread.call(() -> {
            CapturedOutput output = new CapturedOutput();
            Vm vm = Library.newVm(options, output);
            for (int number = 1; number <= cells.size(); number++) {
                Outcome outcome = vm.runCell(cells.get(number - 1), "In[" + number + "]", result -> {});
                boolean fatal = outcome instanceof Outcome.Fatal;
                printer.accept(
                        fatal
                                ? SnapshotJson.fatalLine(number, output.take())
                                : SnapshotJson.line(number, thrownBy(outcome), Snapshot.ofGlobals(vm), output.take()));
                vm.audit();
                if (fatal) {
                    break;
                }
            }
            vm.close();
            return vm;
        });
    }

    private static SnapshotJson.@Nullable Thrown thrownBy(Outcome outcome) {
        if (outcome instanceof Outcome.Uncaught uncaught) {
            return new SnapshotJson.Thrown(uncaught.className(), uncaught.message());
        }
        return outcome instanceof Outcome.Exited ? new SnapshotJson.Thrown("UnwindExit", null) : null;
    }

    /** Standard output goes into the cell's line. There is no input. */
    private static final class CapturedOutput implements Console {
        private final ByteArrayOutputStream captured = new ByteArrayOutputStream();

        String take() {
            String text = captured.toString(StandardCharsets.ISO_8859_1);
            captured.reset();
            return text;
        }

        @Override
        public void write(byte[] bytes, int from, int to) {
            captured.write(bytes, from, to - from);
        }

        @Override
        public void writeError(byte[] bytes, int from, int to) {
            System.err.write(bytes, from, to - from);
        }

        @Override
        public @Nullable String readLine(String prompt) {
            return null;
        }
    }
}
