package zvalbook.notebook.magics;

import zvalbook.inspect.trace.CostProbe;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.CostView;
import zvalbook.view.reports.HelpTable;

/** {@code %%cost}: runs the cell, and counts its work. */
public final class CostMagic implements CellMagic {
    @Override
    public String name() {
        return "%%cost";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%cost",
                "Runs the cell, and counts its opcodes, allocations, bytes copied, hash lookups and peak.", "%%cost");
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        try (CostProbe probe = CostProbe.open(session.vm())) {
            boolean completed = session.runPhp(code.php(), code.name(), frontend);
            frontend.display(CostView.of(probe.result()));
            return completed;
        }
    }
}
