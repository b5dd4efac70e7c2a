package zvalbook.notebook.magics;

import zvalbook.inspect.graph.HeapMap;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.HeapView;
import zvalbook.view.reports.HelpTable;

/** {@code %heap}: shows the allocator's chunks, bins and largest blocks. */
public final class HeapMagic implements Magic {
    @Override
    public String name() {
        return "%heap";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%heap", "Shows the allocator's chunks and bins, and who keeps the most bytes.", "%heap");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> frontend.display(
                HeapView.of(HeapMap.of(session.vm(), session.inspector().numbers())));
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
