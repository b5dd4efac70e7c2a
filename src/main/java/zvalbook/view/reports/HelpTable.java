package zvalbook.view.reports;

import java.util.List;
import java.util.Set;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** The list that {@code %help} shows. */
public final class HelpTable {
    private static final List<String> HEADINGS = List.of("Magic", "What it does", "Example");

    /** What the list says of one magic. */
    public record Topic(String usage, String summary, String example) {
        private List<Text> cells() {
            return List.of(Text.EMPTY.name(usage), Text.of(summary), Text.EMPTY.code(example));
        }
    }

    private HelpTable() {}

    public static Display of(List<Topic> topics) {
        return new Sheet()
                .grid(
                        HEADINGS,
                        Set.of(),
                        topics.stream()
                                .map(topic -> new Sheet.Row(topic.cells(), false))
                                .toList())
                .display();
    }
}
