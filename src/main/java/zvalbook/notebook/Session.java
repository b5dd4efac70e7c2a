package zvalbook.notebook;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.inspect.Inspector;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.library.Library;
import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.CellConsole;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.Lookalikes;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Marking;
import zvalbook.notebook.cell.RedeclarationNotes;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.cell.Transcript;
import zvalbook.notebook.cell.VmEnding;
import zvalbook.notebook.debug.DebugSession;
import zvalbook.notebook.editor.Completer;
import zvalbook.notebook.editor.Suggestions;
import zvalbook.notebook.editor.Tooltips;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.CellPlan;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.notebook.magics.Magics;
import zvalbook.notebook.replay.Journal;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.EndingView;
import zvalbook.view.table.MemoryTable;
import zvalbook.view.table.RowChoice;
import zvalbook.view.table.StackTable;
import zvalbook.view.table.VarDump;
import zvalbook.vm.Outcome;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Interrupt;
import zvalbook.vm.files.FileSystem;

/** One notebook: a VM that lasts from cell to cell. Its methods belong to one thread, unless they say otherwise. */
public final class Session implements MagicHost {
    private static final String EXPRESSION = "expression";
    private static final String SILENT = "silent";

    private final Profile profile;
    private final boolean audit;
    private final TierPolicy tier;
    private final CellConsole console =
            new CellConsole(() -> StackTable.of(inspector().stack()));
    private final Tracebacks tracebacks = new Tracebacks();
    private final DebugSession debugger;
    private RowChoice rows = RowChoice.ALL;
    private final List<String> wantedRows = new ArrayList<>();
    private volatile @Nullable Machine machine;
    private volatile @Nullable Vm apart;
    private volatile boolean interrupted;

    /** A VM, with what has been seen of it. */
    private static final class Machine {
        final Vm vm;
        final Inspector inspector;
        final Journal journal = new Journal();
        volatile Report report;
        /** Whether the report is of the running cell. */
        boolean reported;

        Machine(Vm vm) {
            this.vm = vm;
            journal.watch(vm);
            inspector = new Inspector(vm);
            report = inspector.report(Set.of());
        }
    }

    /** With {@code audit}, every count is checked after every cell. The VM starts when it is first needed. */
    public Session(Profile profile, boolean audit) {
        this(profile, audit, TierPolicy.HOT);
    }

    public Session(Profile profile, boolean audit, TierPolicy tier) {
        this.tier = tier;
        this.profile = profile;
        this.audit = audit;
        debugger = new DebugSession(this, profile);
    }

    /** Runs a cell as {@code In[number]}, and shows the table however it ends. */
    public void run(String code, int number, Frontend frontend) {
        String name = "In[" + number + "]";
        tracebacks.remember(name, code);
        debugger.addCell(name, code);
        debugger.takeTurn(() -> runAndShow(code, name, frontend));
    }

    private void runAndShow(String code, String name, Frontend frontend) {
        Cell cell = Cell.split(code, MagicCatalog::exists);
        try {
            Lookalikes.hintFor(code).ifPresent(frontend::stderr);
            runParts(cell, name, frontend);
            if (!magics().replaceTable(cell)) {
                Report report = machine().reported ? report() : takeReport();
                if (rows.mode() != RowChoice.Mode.OFF) {
                    frontend.display(MemoryTable.of(report, rows));
                }
            }
        } catch (OutOfMemoryError noRoomToRecover) {
            dropVm();
            frontend.error(Tracebacks.ofFullJavaHeap());
        } catch (RuntimeException | AssertionError | StackOverflowError bug) {
            // In a magic or in the table.
            frontend.error(Tracebacks.ofBug(bug, recover(vm())));
        }
    }

    /** Runs code that a client sent for its own purposes. It has no table, and the next cell is not blamed for it. */
    public void runSilently(String code, Frontend frontend) {
        if (!code.isBlank()) {
            tracebacks.remember(SILENT, code);
            debugger.takeTurn(() -> runParts(Cell.split(code, MagicCatalog::exists), SILENT, frontend));
        }
    }

    /** Gives the value of one expression to {@link Frontend#result}, even if it is null. */
    public void evaluate(String expression, Frontend frontend) {
        tracebacks.remember(EXPRESSION, expression);
        debugger.takeTurn(() -> runPhp("(" + expression + "\n)", EXPRESSION, frontend));
    }

    /** Ends the VM as PHP ends a script, within a time limit. Returns what it had to say on standard error. */
    public String shutDown(Duration limit) {
        interrupted = false;
        Transcript printed = new Transcript();
        String stoppedAt = debugger.withTurn(() -> endVm(limit, printed));
        return printed.errors() + (stoppedAt.isEmpty() ? "" : "zvalbook: " + EndingView.stopNote(stoppedAt) + "\n");
    }

    /** Asks the running cell to stop. Any thread may call this. */
    public void interrupt() {
        interrupted = true;
        Vm other = apart;
        if (other != null) {
            other.interrupt();
        }
        Machine running = machine;
        if (running != null) {
            running.vm.interrupt();
        }
        debugger.interrupted();
    }

    /** Any thread may call this. */
    public DebugSession debugger() {
        return debugger;
    }

    /** Memory as the latest code left it, if any has run. Any thread may call this, even while a cell runs. */
    public Optional<Report> latestReport() {
        return Optional.ofNullable(machine).map(current -> current.report);
    }

    public Suggestions complete(String code, int cursor) {
        return debugger.withTurn(() -> new Completer(this).complete(code, cursor));
    }

    /** What Shift-Tab shows for the name at the cursor, or for the call around it. */
    public Optional<Display> describe(String code, int cursor) {
        return debugger.withTurn(() -> new Tooltips(this).at(code, cursor));
    }

    @Override
    public Vm vm() {
        return machine().vm;
    }

    @Override
    public Inspector inspector() {
        return machine().inspector;
    }

    @Override
    public Tracebacks tracebacks() {
        return tracebacks;
    }

    @Override
    public Profile profile() {
        return profile;
    }

    @Override
    public Report report() {
        return machine().report;
    }

    @Override
    public Journal journal() {
        return machine().journal;
    }

    @Override
    public boolean isInterrupted() {
        return interrupted;
    }

    @Override
    public Magics magics() {
        return MagicCatalog.ALL;
    }

    @Override
    public void chooseRows(RowChoice choice) {
        rows = choice;
    }

    @Override
    public void wantRows(List<String> names) {
        wantedRows.addAll(names);
    }

    @Override
    public String endVm(Duration limit, Frontend frontend) {
        Machine old = machine;
        if (old == null) {
            return "";
        }
        try {
            return console.leadTo(frontend, () -> VmEnding.run(old.vm, limit, this::isInterrupted)).stream()
                    .map(stop -> stop.line() == 0
                            ? "a builtin function"
                            : Bytes.readable(stop.file()) + " on line " + stop.line())
                    .findFirst()
                    .orElse("");
        } finally {
            dropVm();
        }
    }

    /** Closes the VM's files and drops it with all that it holds, as killing a process would: no destructor runs. */
    private void dropVm() {
        Machine old = machine;
        machine = null;
        if (old != null) {
            old.vm.close();
        }
    }

    private Machine machine() {
        Machine current = machine;
        if (current == null) {
            Vm.Options options = new Vm.Options(profile, Vm.Mode.NOTEBOOK, audit, tier, List.of("Standard input code"));
            current = new Machine(Library.newVm(options, console));
            machine = current;
        }
        return current;
    }

    private Report takeReport() {
        Machine current = machine();
        wantRows(rows.names());
        Set<String> wanted = new HashSet<>();
        for (String name : wantedRows) {
            wanted.add(MemoryTable.symbolNamed(current.report, name)
                    .map(NamedZval::label)
                    .orElse(Bytes.encode(name)));
        }
        wantedRows.clear();
        current.report = current.inspector.report(wanted);
        current.reported = true;
        return current.report;
    }

    private void runParts(Cell cell, String name, Frontend frontend) {
        machine().reported = false;
        interrupted = false;
        vm().pending().forgetInterrupt();
        try {
            new CellPlan(cell, this, frontend).run(name);
        } catch (MagicError error) {
            frontend.error(Tracebacks.ofMagic(error));
        } catch (Interrupt inView) {
            vm().pending().forgetInterrupt();
            frontend.error(Tracebacks.ofInterruptedView());
        }
    }

    @Override
    public boolean runPhp(String code, String name, Frontend frontend) {
        return runPhp(code, name, frontend, () -> {});
    }

    @Override
    public boolean runPhp(String code, String name, Frontend frontend, Runnable beforeReport) {
        Machine current = machine();
        int replacements = current.vm.code().replacements();
        current.journal.beginCell();
        boolean completed = execute(code, name, frontend);
        if (current.vm.code().replacements() != replacements) {
            RedeclarationNotes.send(current.vm.classes().redeclarations().report(), frontend);
            current.journal.cannotReplay("declared a function, class or constant again");
        }
        beforeReport.run();
        current.journal.endCell(name, code, takeReport());
        if (completed && current.report.interrupted()) {
            frontend.error(Tracebacks.ofInterruptedTable());
            return false;
        }
        return completed;
    }

    @Override
    public Optional<Apart> runApart(Profile version, FileSystem files, CellMagic.Code code, Frontend frontend) {
        Session other = new Session(version, audit, tier);
        other.vm().files().mount(files);
        try {
            whileRunning(other.vm(), () -> !interrupted && other.runPhp(code.php(), code.name(), frontend));
        } catch (OutOfMemoryError noRoomToRecover) {
            other.dropVm();
            frontend.error(Tracebacks.ofFullJavaHeap());
        } finally {
            other.vm().close();
        }
        return interrupted ? Optional.empty() : Optional.of(new Apart(other.vm(), other.report()));
    }

    @Override
    public <T> T whileRunning(Vm other, Supplier<T> work) {
        apart = other;
        try {
            return work.get();
        } finally {
            apart = null;
        }
    }

    private boolean execute(String code, String name, Frontend frontend) {
        Vm vm = vm();
        List<ValueSnapshot> results = new ArrayList<>();
        Outcome outcome;
        try {
            Consumer<Value> keep = value -> results.add(ValueSnapshot.of(vm.heap(), value));
            Supplier<Outcome> php = () -> vm.runCell(Bytes.encode(code), name, keep);
            outcome = console.leadTo(frontend, journal(), () -> debugger.watch(name, frontend, php));
            journal().ended(outcome);
            vm.audit();
        } catch (RuntimeException | AssertionError | LinkageError bug) {
            journal().cannotReplay("met a fault in zvalbook");
            frontend.error(Tracebacks.ofBug(bug, recover(vm)));
            return false;
        }
        for (ValueSnapshot result : results) {
            if (result.zval().type() != Type.NULL || name.equals(EXPRESSION) || !Cell.endsInCall(code)) {
                frontend.result(Display.plain(VarDump.of(result)));
            }
        }
        if (outcome instanceof Outcome.Exited exit && exit.status() == 0 && frontend.marking() == Marking.NONE) {
            frontend.stderr("exit ended the cell. The notebook and its variables live on.\n");
        } else if (!(outcome instanceof Outcome.Completed)) {
            frontend.error(tracebacks.of(outcome));
        }
        return outcome instanceof Outcome.Completed;
    }

    /** Returns whether the variables could be kept. */
    private boolean recover(Vm vm) {
        try {
            vm.recover();
            return true;
        } catch (RuntimeException beyondRepair) {
            dropVm();
            return false;
        }
    }
}
