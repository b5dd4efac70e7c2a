package zvalbook.notebook.magics;

import zvalbook.inspect.trace.Tracer;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.trace.SourceLines;
import zvalbook.view.trace.StepView;
import zvalbook.view.trace.TraceView;

/** {@code %%trace}: runs the cell, and tells what each line did to memory. */
public final class TraceMagic implements CellMagic {
    @Override
    public String name() {
        return "%%trace";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%trace",
                "Runs the cell line by line: frames, allocations, counts, separations, growth, conversions and frees.",
                "%%trace");
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        return trace(code, session, frontend, false);
    }

    /** Runs a cell and shows its steps: {@code drawn}, to go through one by one, or else as a table. */
    static boolean trace(Code code, MagicHost session, Frontend frontend, boolean drawn) {
        SourceLines source = new SourceLines(code.name(), session.tracebacks(), session.journal()::sourceOf);
        try (Tracer tracer = session.inspector().trace(drawn)) {
            Runnable show = () -> frontend.display(
                    drawn ? StepView.of(tracer.result(), source) : TraceView.of(tracer.result(), source));
            return session.runPhp(code.php(), code.name(), frontend, show);
        }
    }
}
