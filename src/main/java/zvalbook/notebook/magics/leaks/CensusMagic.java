package zvalbook.notebook.magics.leaks;

import java.util.List;
import zvalbook.inspect.retained.HeapCensus;
import zvalbook.inspect.retained.Retention;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.notebook.magics.RetainedValues;
import zvalbook.notebook.magics.Target;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.retained.CensusView;

/** {@code %census}: counts the live blocks by class and kind. */
public final class CensusMagic implements Magic {
    @Override
    public String name() {
        return "%census";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%census [path]",
                "Counts the live blocks by class and kind, with their own and retained bytes.", "%census");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        if (argument.isEmpty()) {
            return () -> frontend.display(CensusView.sheet("", HeapCensus.of(Retention.of(session.vm()), List.of()))
                    .display());
        }
        String path = Target.onePathIn(argument, this);
        return () -> frontend.display(new RetainedValues(path, session).census().display());
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
