package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.reports.HelpTable;

/** {@code %help}: lists the magics. */
public final class HelpMagic implements Magic {
    @Override
    public String name() {
        return "%help";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic("%help [magic]", "Lists the magics, or explains one.", "%help memory");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        Magics magics = session.magics();
        List<Magic> topics = argument.isEmpty()
                ? magics.all()
                : List.of(magics.require(argument.startsWith("%") ? argument : "%" + argument));
        return () ->
                frontend.display(HelpTable.of(topics.stream().map(Magic::help).toList()));
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
