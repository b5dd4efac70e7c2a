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
        return new HelpTable.Topic(
                "%help [magic]",
                "Lists the magics by the question that each answers, or explains one.", "%help memory");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        Magics magics = session.magics();
        List<Magic> wanted = argument.isEmpty()
                ? magics.all()
                : List.of(magics.require(argument.startsWith("%") ? argument : withPercentSigns(argument, magics)));
        List<HelpTable.Section> sections = magics.groups().stream()
                .map(group -> new HelpTable.Section(
                        group.question(),
                        group.magics().stream()
                                .filter(wanted::contains)
                                .map(Magic::help)
                                .toList()))
                .filter(section -> !section.topics().isEmpty())
                .toList();
        return () -> frontend.display(HelpTable.of(sections));
    }

    private static String withPercentSigns(String name, Magics magics) {
        return (magics.find("%%" + name).isPresent() ? "%%" : "%") + name;
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
