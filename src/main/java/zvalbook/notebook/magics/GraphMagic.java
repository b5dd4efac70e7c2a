package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.diagram.DiagramView;
import zvalbook.view.reports.HelpTable;

/** {@code %graph}: draws zvals and blocks as boxes and arrows. */
public final class GraphMagic implements Magic {
    @Override
    public String name() {
        return "%graph";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%graph [$a…]",
                "Draws the zvals and the blocks that they point at: all with the garbage, or those named.", "%graph");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        List<String> paths = Target.pathsIn(argument, this);
        return () -> {
            List<String> found = Target.checked(paths, session);
            frontend.display(DiagramView.of(session.inspector().diagram(session.report(), found)));
        };
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
