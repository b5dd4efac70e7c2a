package zvalbook.notebook.debug;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.Inspector;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.notebook.magics.Magics;
import zvalbook.notebook.replay.Journal;
import zvalbook.profile.Profile;
import zvalbook.view.table.RowChoice;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FileSystem;

/** The notebook as a magic sees it in the debugger: the present moment, and nothing that it could change. */
final class StoppedHost implements MagicHost {
    private final MagicHost notebook;
    private final Inspector inspector;
    private @Nullable Report report;

    StoppedHost(MagicHost notebook, BlockNumbers numbers) {
        this.notebook = notebook;
        inspector = Inspector.ofStoppedCell(notebook.vm(), numbers);
    }

    @Override
    public Vm vm() {
        return notebook.vm();
    }

    @Override
    public Inspector inspector() {
        return inspector;
    }

    @Override
    public Report report() {
        if (report == null) {
            report = inspector.present();
        }
        return report;
    }

    @Override
    public Tracebacks tracebacks() {
        return notebook.tracebacks();
    }

    @Override
    public Profile profile() {
        return notebook.profile();
    }

    @Override
    public boolean isInterrupted() {
        return notebook.isInterrupted();
    }

    @Override
    public Magics magics() {
        return notebook.magics();
    }

    @Override
    public Journal journal() {
        throw refusal();
    }

    @Override
    public void chooseRows(RowChoice choice) {
        throw refusal();
    }

    @Override
    public void wantRows(List<String> names) {
        throw refusal();
    }

    @Override
    public String endVm(Duration limit, Frontend frontend) {
        throw refusal();
    }

    @Override
    public boolean runPhp(String code, String name, Frontend frontend) {
        throw refusal();
    }

    @Override
    public boolean runPhp(String code, String name, Frontend frontend, Runnable beforeReport) {
        throw refusal();
    }

    @Override
    public Optional<Apart> runApart(Profile version, FileSystem files, CellMagic.Code code, Frontend frontend) {
        throw refusal();
    }

    @Override
    public <T> T whileRunning(Vm other, Supplier<T> work) {
        throw refusal();
    }

    private static DebugRefusal refusal() {
        return new DebugRefusal("That needs a cell of its own.");
    }
}
