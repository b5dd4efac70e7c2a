package zvalbook.notebook.magics;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import zvalbook.inspect.Inspector;
import zvalbook.inspect.changes.Report;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.replay.Journal;
import zvalbook.profile.Profile;
import zvalbook.view.table.RowChoice;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FileSystem;

/** The notebook, as its magics and its editor see it. */
public interface MagicHost {
    /** A VM that has run one cell apart from the notebook and been closed, with its report. */
    record Apart(Vm vm, Report report) {}

    Vm vm();

    Inspector inspector();

    Tracebacks tracebacks();

    Profile profile();

    /** Memory as the code that ran last left it, with what that code changed. */
    Report report();

    Journal journal();

    /** Whether the running cell has been asked to stop. For a magic that takes long outside the VM. */
    boolean isInterrupted();

    Magics magics();

    void chooseRows(RowChoice choice);

    /** Gives these symbols rows in the running cell's report, however many others there are. */
    void wantRows(List<String> names);

    /** Ends the VM as PHP ends a script. Returns where code first had to be stopped, or the empty string. */
    String endVm(Duration limit, Frontend frontend);

    /** Runs code and reports on it. Returns whether it ran to its end. */
    boolean runPhp(String code, String name, Frontend frontend);

    /** The same, for a view that must see memory before the report does, which forgets the blocks that are gone. */
    boolean runPhp(String code, String name, Frontend frontend, Runnable beforeReport);

    /** Runs code in a fresh VM of its own, on other files. There is nothing to tell once the cell is interrupted. */
    Optional<Apart> runApart(Profile version, FileSystem files, CellMagic.Code code, Frontend frontend);

    /** Does work during which the cell's interrupts also go to another VM. */
    <T> T whileRunning(Vm other, Supplier<T> work);
}
