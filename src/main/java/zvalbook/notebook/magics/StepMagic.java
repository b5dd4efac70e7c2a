package zvalbook.notebook.magics;

import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.HelpTable;

/** {@code %%step}: traces the cell, and lets the reader go through it with a diagram at each step. */
public final class StepMagic implements CellMagic {
    @Override
    public String name() {
        return "%%step";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%step", "Traces the cell, to step through forwards and backwards with a diagram.", "%%step");
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        return TraceMagic.trace(code, session, frontend, true);
    }
}
