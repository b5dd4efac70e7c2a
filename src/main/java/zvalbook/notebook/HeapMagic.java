package zvalbook.notebook;

import zvalbook.inspect.HeapMap;
import zvalbook.view.HeapView;
import zvalbook.view.HelpTable;

/** {@code %heap}: shows the allocator's chunks, bins and largest blocks. */
final class HeapMagic implements Magic {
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
    public Runnable prepare(String argument, Session session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> frontend.display(HeapView.of(HeapMap.of(session.vm(), session.inspector())));
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
