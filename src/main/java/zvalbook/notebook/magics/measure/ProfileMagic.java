package zvalbook.notebook.magics.measure;

import zvalbook.inspect.profiler.Profiler;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.profiler.ProfileView;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.trace.SourceLines;

/** {@code %%profile}: runs the cell, and shows where its memory went, however it ends. */
public final class ProfileMagic implements CellMagic {
    @Override
    public String name() {
        return "%%profile";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%profile",
                "Runs the cell, charts the bytes in use, and shows the calls and lines behind the peak and the end.",
                "%%profile");
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        SourceLines source = new SourceLines(code.name(), session.tracebacks(), session.journal()::sourceOf);
        try (Profiler profiler = Profiler.open(session.vm())) {
            boolean completed = session.runPhp(code.php(), code.name(), frontend);
            frontend.display(ProfileView.of(profiler.result(), source));
            return completed;
        }
    }
}
