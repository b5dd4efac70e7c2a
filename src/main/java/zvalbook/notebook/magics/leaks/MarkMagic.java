package zvalbook.notebook.magics.leaks;

import java.util.List;
import java.util.regex.Pattern;
import zvalbook.inspect.leaks.Marks;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.leaks.MarkView;
import zvalbook.view.reports.HelpTable;

/** {@code %mark}: remembers the heap for {@code %diff}, and from then on records where each block is made. */
public final class MarkMagic implements Magic {
    private static final String OFF = "off";
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.-]{0,40}");

    /** Each takes Java's memory in proportion to the heap. */
    private static final int MAX_MARKS = 16;

    @Override
    public String name() {
        return "%mark";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%mark [name], %mark off",
                "Remembers the heap for %diff, and records which line makes each block. off drops all marks.", "%mark");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireName(argument, this);
        return argument.equals(OFF) ? () -> clear(session, frontend) : () -> set(argument, session, frontend);
    }

    static void requireName(String argument, Magic magic) {
        if (!NAME.matcher(argument).matches()) {
            throw MagicError.usage(magic.name()
                    + " takes the name of a mark, a word of up to 40 letters and digits, but got '" + argument + "'");
        }
    }

    private static void set(String name, MagicHost session, Frontend frontend) {
        Marks marks = Marks.of(session.vm());
        if (marks.names().size() == MAX_MARKS && !marks.names().contains(name)) {
            throw MagicError.usage(
                    "there are " + MAX_MARKS + " marks already. Use a name again, or drop all with %mark off.");
        }
        int blocks = marks.set(name, session.inspector().numbers());
        frontend.display(
                MarkView.ofSet(name, blocks, session.vm().heap().allocator().used()));
    }

    private static void clear(MagicHost session, Frontend frontend) {
        Marks marks = Marks.of(session.vm());
        int count = marks.names().size();
        marks.clear();
        frontend.display(MarkView.ofCleared(count));
    }

    @Override
    public List<String> keywords() {
        return List.of(OFF);
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
