package zvalbook.notebook.magics;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import zvalbook.inspect.graph.Statics;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.path.PathParser;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.table.MemoryTable;
import zvalbook.view.table.RowChoice;

/** {@code %memory}: chooses the table's rows. */
public final class MemoryMagic implements Magic {
    private static final Pattern VARIABLE = Pattern.compile("\\$" + ValuePath.NAME);

    @Override
    public String name() {
        return "%memory";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%memory on|off|changed|$a $b…",
                "Chooses the table's rows from now on: all, none, those that changed, or those named.",
                "%memory $list $copy");
    }

    @Override
    public List<String> keywords() {
        return List.of("on", "off", "changed");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        RowChoice choice =
                switch (argument) {
                    case "on" -> RowChoice.ALL;
                    case "off" -> RowChoice.OFF;
                    case "changed" -> RowChoice.CHANGED;
                    case "" -> throw refusal("needs an argument");
                    default -> named(argument, session);
                };
        // At the end of a cell it runs after the report has been taken, which must have the rows by then.
        session.wantRows(choice.names());
        return () -> session.chooseRows(choice);
    }

    /** A variable need not exist yet, since it can be watched from before its birth. */
    private RowChoice named(String argument, MagicHost session) {
        List<String> known = MemoryTable.namesIn(session.report());
        PathParser.Split split = PathParser.split(Bytes.encode(argument));
        List<String> names = Stream.concat(split.paths().stream(), Stream.of(split.rest()))
                .filter(name -> !name.isEmpty())
                .map(Bytes::decode)
                .map(name -> asInTable(name, session))
                .distinct()
                .toList();
        for (String name : names) {
            if (!VARIABLE.matcher(name).matches() && !known.contains(name)) {
                List<String> candidates =
                        Stream.concat(keywords().stream(), known.stream()).toList();
                String hint = Spelling.nearest(name, candidates)
                        .map(near -> " (the nearest is " + near + ")")
                        .orElse("");
                throw refusal("cannot show '" + name + "'" + hint);
            }
        }
        return new RowChoice(RowChoice.Mode.NAMED, names);
    }

    /** An inherited static, say, has its row under the name of the class that declares it. */
    private static String asInTable(String name, MagicHost session) {
        return Statics.find(session.vm(), Bytes.encode(name))
                .map(row -> Bytes.readable(row.label()))
                .orElse(name);
    }

    private MagicError refusal(String reason) {
        return MagicError.usage(name() + " " + reason + ". It takes on, off, changed, or names such as $a $b.");
    }
}
