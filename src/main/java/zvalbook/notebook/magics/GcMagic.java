package zvalbook.notebook.magics;

import zvalbook.inspect.whatif.DryRun;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.GcView;
import zvalbook.view.reports.HelpTable;

/** {@code %gc}: shows what the cycle collector would do. */
public final class GcMagic implements Magic {
    @Override
    public String name() {
        return "%gc";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic("%gc", "Shows the root buffer, the garbage and a dry run of the collector.", "%gc");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> frontend.display(
                GcView.of(DryRun.of(session.vm(), session.inspector().numbers())));
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
