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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.view.kit.TextWidth.Extent;

/** Sets the table in HTML. What opens and closes is a {@code details} element, so no script is needed. */
public final class HtmlTable {
    /** The widths in which most tables are set, so that the columns stay in place from cell to cell. */
    private static final int[] USUAL_WIDTHS = {68, 96, 232, 70, 84, 132, 146};

    /** Names and figures are set largest, since the eye scans those. */
    private static final int[] FONT_PIXELS = {13, 12, 12, 13, 13, 13, 12};

    /** Before every value, for the triangle of one that opens. */
    private static final int GUTTER = 14;

    /** The least that Refcount and Heap bytes take together. */
    private static final int FIGURES_WIDTH = 148;

    private static final int PADDING = 5;
    private static final int WIDE_PADDING = 9;
    private static final String CELL = "vertical-align:baseline;max-width:none;line-height:1.4";
    private static final String SUMMARY = Html.SUMMARY + ";list-style-position:outside";

    private final List<String> headings;
    private final ColumnWidths columns;

    /** All sections have the same columns. Only the rows in view ask for room, so that a folded one cramps nothing. */
    private HtmlTable(Table table) {
        List<TableRow> rows = new ArrayList<>(table.rows());
        table.sections().stream().filter(Table.Section::open).forEach(section -> rows.addAll(section.rows()));
        headings = rows.isEmpty() ? TableRow.HEADINGS : rows.get(0).headings();
        List<Extent> needs = IntStream.range(0, headings.size())
                .mapToObj(column ->
                        needOf(rows, column).plus(leftPadding(column) + PADDING + (column == 0 ? Html.MARK_PIXELS : 0)))
                .toList();
        columns = ColumnWidths.filling(needs, column -> USUAL_WIDTHS[column]);
    }

    private Extent needOf(List<TableRow> rows, int column) {
        Stream<Text> cells = rows.stream().map(row -> row.cells().get(column));
        Extent need = ColumnWidths.needOf(
                headings.get(column),
                column == TableRow.BYTES ? cells.map(Text::firstLine) : cells,
                FONT_PIXELS[column]);
        return column == TableRow.TYPE || isFigure(column) ? need.unbroken() : need;
    }

    public static String of(Table table) {
        HtmlTable setter = new HtmlTable(table);
        return Html.root(
                setter.grid(table.rows()),
                each(table.sections(), setter::section),
                each(table.notes(), note -> div(Html.of(note)).withStyle("opacity:0.7;padding:2px 12px")),
                footer(table.footer()));
    }

    private DomContent section(Table.Section section) {
        DomContent title = summary(section.title()).withStyle(Html.SUMMARY + ";opacity:0.75;padding:2px 12px");
        return details(title, grid(section.rows())).withCondOpen(section.open());
    }

    private DomContent grid(List<TableRow> rows) {
        if (rows.isEmpty()) {
            return each();
        }
        List<DomContent> titles = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            titles.add(th(headings.get(column))
                    .withStyle(cellStyle(column, false) + Html.HEADING + columns.styleOf(column)));
        }
        return table(
                        thead(tr().with(titles).withStyle("border-bottom:" + Html.HEAVY_RULE)),
                        tbody(each(rows, HtmlTable::row)))
                .withStyle(columns.tableStyle());
    }

    private static DomContent row(TableRow row) {
        List<DomContent> cells = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            String struck = column == 0 && row.unset() ? ";text-decoration:line-through" : "";
            cells.add(td(content(row, column))
                    .withStyle(cellStyle(column, row.changed()) + ";font-size:" + FONT_PIXELS[column] + "px" + struck));
        }
        return tr().with(cells).withStyle(row.changed() ? Html.CHANGED_ROW : Html.ROW);
    }

    private static String cellStyle(int column, boolean changed) {
        String mark = changed ? Html.CHANGE_MARK : Html.NO_MARK;
        return CELL + ";text-align:" + (isFigure(column) ? "right" : "left") + ";padding:4px " + PADDING + "px 4px "
                + leftPadding(column) + "px" + (column == 0 ? mark : "");
    }

    private static int leftPadding(int column) {
        if (column == TableRow.VALUE) {
            return PADDING + GUTTER;
        }
        return column == 0 || column == TableRow.BLOCK ? WIDE_PADDING : PADDING;
    }

    private static boolean isFigure(int column) {
        return column == TableRow.REFCOUNT || column == TableRow.BYTES;
    }

    private static DomContent content(TableRow row, int column) {
        if (column == TableRow.VALUE) {
            return value(row);
        }
        DomContent text = Html.of(row.cells().get(column));
        // A refcount has one line, so the second line of the bytes can run on below it.
        return column == TableRow.BYTES ? div(text).withStyle("margin-left:-64px") : text;
    }

    /** The two columns of figures have two lines at most, so what stands below a value can run on below them. */
    private static DomContent value(TableRow row) {
        String overhang = ";margin-right:-" + FIGURES_WIDTH + "px";
        DomContent clearance = row.cells().get(TableRow.BYTES).lines().size() == 1
                ? each()
                : div().withStyle("float:right;width:" + FIGURES_WIDTH + "px;height:16px");
        return each(
                outline(new Outline(row.cells().get(TableRow.VALUE), row.contents()), clearance, overhang),
                each(row.difference(), line -> div(Html.of(line))
                        .withStyle("font-size:" + Html.DETAIL_PIXELS + "px" + overhang)));
    }

    private static DomContent outline(Outline outline, DomContent clearance, String overhang) {
        if (outline.children().isEmpty()) {
            return Html.of(outline.line());
        }
        return details(
                summary(Html.of(outline.line())).withStyle(SUMMARY),
                div(clearance, each(outline.children(), HtmlTable::entry))
                        .withStyle("margin:2px 0 2px -10px;border-left:" + Html.RULE + overhang));
    }

    /** An entry that does not open hangs if it needs a second line. */
    private static DomContent entry(Outline entry) {
        if (entry.line().isPassage()) {
            return div(Html.of(entry.line())).withStyle("padding-left:9px");
        }
        return div(outline(entry, each(), ""))
                .withStyle(
                        entry.children().isEmpty()
                                ? "padding:1px 0 1px 30px;text-indent:-12px"
                                : "padding:1px 0 1px 18px");
    }

    static DomContent footer(List<Text> figures) {
        return div(each(
                        figures,
                        figure -> each(
                                span(Html.of(figure)).withStyle("display:inline-block;margin-right:7px"), text(" "))))
                .withClass("zvalbook-footer")
                .withStyle("font-size:" + Html.DETAIL_PIXELS + "px;padding:2px 0 2px 12px");
    }
}
