package zvalbook.notebook;

import zvalbook.inspect.CostProbe;
import zvalbook.view.CostView;
import zvalbook.view.HelpTable;

/** {@code %%cost}: runs the cell, and counts its work. */
final class CostMagic implements CellMagic {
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
    public boolean run(Code code, Session session, Frontend frontend) {
        try (CostProbe probe = CostProbe.open(session.vm())) {
            boolean completed = session.runPhp(code.php(), code.name(), frontend);
            frontend.display(CostView.of(probe.result()));
            return completed;
        }
    }
}
