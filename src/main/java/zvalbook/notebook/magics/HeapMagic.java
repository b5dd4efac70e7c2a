package zvalbook.notebook.magics;

import zvalbook.inspect.graph.HeapMap;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.RootTree;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HeapView;
import zvalbook.view.reports.HelpTable;

/** {@code %heap}: shows the tree of retained bytes, and for the whole heap the allocator's chunks, bins and largest blocks. */
public final class HeapMagic implements Magic {
    @Override
    public String name() {
        return "%heap";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%heap [path]",
                "Shows who retains the bytes, as a tree. Without a path, also the allocator's chunks and bins.",
                "%heap");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        if (argument.isEmpty()) {
            return () -> frontend.display(wholeHeap(session));
        }
        String path = Target.onePathIn(argument, this);
        return () -> frontend.display(new RetainedValues(path, session).tree().display());
    }

    private static Display wholeHeap(MagicHost session) {
        Retention retention = Retention.of(session.vm());
        BlockNumbers numbers = session.inspector().numbers();
        return HeapView.of(RootTree.of(retention, numbers), HeapMap.of(retention.paths(), numbers));
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
