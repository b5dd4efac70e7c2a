package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.kit.TextWidth;

/** The list that {@code %help} shows. */
public final class HelpTable {
    private static final List<String> HEADINGS = List.of("Magic", "What it does", "Example");
    private static final int TERMINAL_COLUMNS = 80;
    private static final String INDENT = "    ";
    private static final String EXAMPLE = "Example: ";

    /** What the list says of one magic. */
    public record Topic(String usage, String summary, String example) {
        private List<Text> cells() {
            return List.of(Text.EMPTY.name(usage), Text.of(summary), Text.EMPTY.code(example));
        }

        /** Three columns are too wide for a terminal, so there the parts stand below each other. */
        private Stream<String> lines() {
            String shown = EXAMPLE + example.replace("\n", "\n" + " ".repeat(EXAMPLE.length()));
            Stream<String> body = Stream.concat(Stream.of(summary), shown.lines())
                    .flatMap(line -> TextWidth.wrap(line, TERMINAL_COLUMNS - INDENT.length()).stream());
            return Stream.concat(TextWidth.wrap(usage, TERMINAL_COLUMNS).stream(), body.map(INDENT::concat));
        }
    }

    /** The magics that answer one question. */
    public record Section(String question, List<Topic> topics) {}

    private HelpTable() {}

    public static Display of(List<Section> sections) {
        List<Sheet.Row> rows = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Section section : sections) {
            rows.add(Sheet.Row.title(section.question()));
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(
                    List.of(section.question(), "-".repeat(section.question().length())));
            for (Topic topic : section.topics()) {
                rows.add(new Sheet.Row(topic.cells(), false));
                topic.lines().forEach(lines::add);
            }
        }
        return new Sheet()
                .add(new Sheet().grid(HEADINGS, Set.of(), rows).withPlainText(lines))
                .display();
    }
}
