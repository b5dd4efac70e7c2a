package zvalbook.view.leaks;

import java.util.List;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** The one line that {@code %mark} shows. */
public final class MarkView {
    private MarkView() {}

    /** The name is empty if it has none. */
    public static Display ofSet(String name, int blocks, long used) {
        return new Sheet()
                .footer(List.of(
                        Text.EMPTY.strong(name.isEmpty() ? "marked" : "marked " + name),
                        Text.EMPTY.quiet("live blocks ").plain(Integer.toString(blocks)),
                        Text.EMPTY.quiet("heap ").plain(Long.toString(used)),
                        Text.EMPTY.quiet("allocations are recorded until ").code("%mark off")))
                .display();
    }

    public static Display ofCleared(int marks) {
        return new Sheet()
                .note(
                        marks == 0
                                ? "There was no mark."
                                : "Dropped " + Text.counted(marks, "mark") + ", and stopped recording.")
                .display();
    }
}
