package zvalbook.notebook.magics;

import java.util.function.Consumer;
import zvalbook.inspect.trace.Opcodes;
import zvalbook.library.Library;
import zvalbook.notebook.cell.CellConsole;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.OpcodesView;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CompiledCell;

/** {@code %%opcodes}: the compiled cell, which is not run. */
public final class OpcodesMagic implements CellMagic {
    @Override
    public String name() {
        return "%%opcodes";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%opcodes",
                "Compiles the cell without running it, and lists the opcodes and frame size of each function.",
                "%%opcodes");
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        CellConsole console = new CellConsole();
        Vm scratch = Library.newVm(session.vm().options(), console);
        Consumer<CompiledCell> show =
                cell -> frontend.display(OpcodesView.of(Opcodes.of(scratch, cell), code.name(), session.tracebacks()));
        Outcome outcome = console.leadTo(
                frontend, () -> scratch.compileCellOf(session.vm(), Bytes.encode(code.php()), code.name(), show));
        if (!(outcome instanceof Outcome.Completed)) {
            frontend.error(session.tracebacks().of(outcome));
        }
        return outcome instanceof Outcome.Completed;
    }
}
