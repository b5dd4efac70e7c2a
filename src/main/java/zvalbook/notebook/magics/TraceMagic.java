package zvalbook.notebook.magics;

import zvalbook.inspect.trace.Tracer;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.TraceView;

/** {@code %%trace}: runs the cell, and tells what each line did to memory. */
final class TraceMagic implements CellMagic {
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
        try (Tracer tracer = session.inspector().trace()) {
            Runnable show = () -> frontend.display(TraceView.of(tracer.result(), code.name(), session.tracebacks()));
            return session.runPhp(code.php(), code.name(), frontend, show);
        }
    }
}
