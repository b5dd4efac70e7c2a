package zvalbook.view.kit;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Sets the table in HTML. What opens and closes is a {@code details} element, so no script is needed. */
public final class HtmlTable {
    private static final String NO_WRAP = ";white-space:nowrap";

    /** The columns whose cells are short, and are better kept on their line. */
    private static final Set<String> UNWRAPPED = Set.of("zval type", "Refcount", "Heap bytes", "This cell");

    private HtmlTable() {}

    public static String of(Table table) {
        return Html.root(
                grid(table.rows()),
                each(table.sections(), HtmlTable::section),
                each(table.notes(), note -> div(Html.of(note)).withStyle("opacity:0.7;padding:2px 12px")),
                footer(table.footer()));
    }

    private static DomContent section(Table.Section section) {
        DomContent title = summary(section.title()).withStyle(Html.SUMMARY + ";opacity:0.75;padding:2px 12px");
        return details(title, grid(section.rows())).withCondOpen(section.open());
    }

    private static DomContent grid(List<TableRow> rows) {
        if (rows.isEmpty()) {
            return each();
        }
        return table(headings(rows.get(0).headings()), tbody(each(rows, HtmlTable::row)))
                .withStyle(Html.TABLE);
    }

    public static DomContent headings(List<String> headings) {
        return thead(tr(each(headings, heading -> th(heading).withStyle(Html.CELL + NO_WRAP + ";font-weight:600")))
                .withStyle("border-bottom:" + Html.HEAVY_RULE));
    }

    private static DomContent row(TableRow row) {
        List<DomContent> cells = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            Text text = row.cells().get(column);
            String style = Html.CELL + (UNWRAPPED.contains(TableRow.HEADINGS.get(column)) ? NO_WRAP : "");
            if (column == 0) {
                style += (row.changed() ? Html.CHANGE_MARK : Html.NO_MARK)
                        + (row.unset() ? ";text-decoration:line-through" : "");
            }
            DomContent content = column == TableRow.VALUE ? outline(new Outline(text, row.contents())) : Html.of(text);
            cells.add(td(content).withStyle(style));
        }
        return tr().with(cells).withStyle(row.changed() ? Html.CHANGED_ROW : Html.ROW);
    }

    private static DomContent outline(Outline outline) {
        if (outline.children().isEmpty()) {
            return Html.of(outline.line());
        }
        return details(
                summary(Html.of(outline.line())).withStyle(Html.SUMMARY),
                div(each(outline.children(), HtmlTable::entry))
                        .withStyle("margin:2px 0 0 4px;padding-left:10px;border-left:" + Html.RULE));
    }

    /** An entry that does not open is set in line with those that do, and hangs if it needs a second line. */
    private static DomContent entry(Outline entry) {
        return div(outline(entry))
                .withStyle(entry.children().isEmpty() ? "padding:1px 0 1px 28px;text-indent:-14px" : "padding:1px 0");
    }

    static DomContent footer(List<Text> figures) {
        List<DomContent> parts = new ArrayList<>();
        for (Text figure : figures) {
            parts.add(text(parts.isEmpty() ? "" : " · "));
            parts.add(span(Html.of(figure)).withStyle("white-space:nowrap"));
        }
        return div().with(parts).withClass("zvalbook-footer").withStyle("font-size:12px;padding:2px 12px");
    }
}
