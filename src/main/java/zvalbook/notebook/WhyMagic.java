package zvalbook.notebook;

import zvalbook.inspect.Explanation;
import zvalbook.view.Bytes;
import zvalbook.view.HelpTable;
import zvalbook.view.WhyView;

/** {@code %why}: names the holders behind a refcount. */
final class WhyMagic implements Magic {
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
    public Runnable prepare(String argument, Session session, Frontend frontend) {
        String path = Target.onePathIn(argument, this);
        return () -> {
            String found = Bytes.encode(Target.find(path, session).path());
            frontend.display(WhyView.of(Explanation.of(session.vm(), session.inspector(), found)));
        };
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
