package zvalbook.view;

import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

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
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        for (Topic topic : topics) {
            rows.add(topic.cells().stream().map(Text::words).toList());
        }
        String html = Html.root(table(HtmlTable.headings(HEADINGS), tbody(each(topics, HelpTable::row)))
                .withStyle(Html.TABLE));
        return new Display(String.join("\n", PlainTable.align(rows)), html);
    }

    private static DomContent row(Topic topic) {
        return tr(each(topic.cells(), cell -> td(Html.of(cell)).withStyle(Html.CELL)))
                .withStyle(Html.ROW);
    }
}
