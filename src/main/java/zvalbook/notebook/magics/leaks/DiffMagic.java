package zvalbook.notebook.magics.leaks;

import java.util.List;
import java.util.stream.Collectors;
import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.inspect.leaks.Marks;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.leaks.DiffView;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.trace.SourceLines;

/** {@code %diff}: tells what has piled up since a mark, which line made it and what keeps it. */
public final class DiffMagic implements Magic {
    @Override
    public String name() {
        return "%diff";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%diff [name]",
                "Names the likeliest leak since the latest %mark, or the one named: what, which line, and who keeps it.",
                "%diff");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        MarkMagic.requireName(argument, this);
        return () -> {
            Marks marks = Marks.of(session.vm());
            String name = choose(argument, marks.names());
            HeapDiff diff = marks.diff(name, session.inspector().numbers());
            SourceLines source = new SourceLines("", session.tracebacks(), session.journal()::sourceOf);
            frontend.display(DiffView.of(diff, name, source));
        };
    }

    private static String choose(String asked, List<String> names) {
        if (names.isEmpty()) {
            throw MagicError.usage(
                    "there is no mark. Run %mark, then the code that leaks, then %diff. Marks end with %reset and %mark off.");
        }
        if (asked.isEmpty()) {
            return names.get(names.size() - 1);
        }
        if (!names.contains(asked)) {
            throw MagicError.usage("there is no mark '" + asked + "', only "
                    + names.stream()
                            .map(name -> name.isEmpty() ? "one without a name" : "'" + name + "'")
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return asked;
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
