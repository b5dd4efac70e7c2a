package zvalbook.notebook.magics;

import zvalbook.inspect.whatif.Explanation;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.WhyView;

/** {@code %why}: names the holders behind a refcount. */
public final class WhyMagic implements Magic {
    @Override
    public String name() {
        return "%why";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%why path", "Names every holder behind a refcount, and says what unset would free.", "%why $a");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        String path = Target.onePathIn(argument, this);
        return () -> frontend.display(WhyView.of(explain(path, session)));
    }

    static Explanation explain(String path, MagicHost session) {
        String found = Bytes.encode(Target.find(path, session).path());
        return Explanation.of(session.vm(), session.inspector().numbers(), found);
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
