package zvalbook.view.kit;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A view made of the parts that all views share, from which both its HTML and its plain text are set. */
public final class Sheet {
    /** One part, below the one before. */
    sealed interface Part {}

    /** A line of words. */
    record Line(Text text, Tone tone) implements Part {}

    /** How a line is set: as the title of what follows, as it is, or as an aside, such as what was cut. */
    enum Tone {
        HEADING,
        PLAIN,
        NOTE
    }

    /** Rows under headings. The columns in {@code figures} are aligned to the right. */
    record Grid(List<String> headings, Set<Integer> figures, List<Row> rows) implements Part {}

    /** One row of a grid. A marked one stands out as a changed row of the table does, and its tinted cells more so. */
    public record Row(List<Text> cells, boolean marked, Set<Integer> tinted) {
        public Row(List<Text> cells, boolean marked) {
            this(cells, marked, Set.of());
        }

        public static Row of(Text... cells) {
            return new Row(List.of(cells), false);
        }

        /** It spans all columns, and heads the rows below it. */
        public static Row title(String words) {
            return of(Text.EMPTY.strong(words));
        }
    }

    /** A part that opens and closes. Plain text has no way to open one, and so always shows its body. */
    record Fold(Text title, Sheet body, boolean open) implements Part {}

    /** Short figures on one line. */
    record Footer(List<Text> figures) implements Part {}

    /** What only one view draws, in both forms. */
    public record Drawing(DomContent html, List<String> lines) implements Part {}

    private final List<Part> parts = new ArrayList<>();

    public Sheet add(Part part) {
        parts.add(part);
        return this;
    }

    public Sheet heading(Text text) {
        return add(new Line(text, Tone.HEADING));
    }

    public Sheet line(Text text) {
        return add(new Line(text, Tone.PLAIN));
    }

    public Sheet note(String words) {
        return add(new Line(Text.of(words), Tone.NOTE));
    }

    /** Adds nothing if there are no rows. */
    public Sheet grid(List<String> headings, Set<Integer> figures, List<Row> rows) {
        return rows.isEmpty() ? this : add(new Grid(headings, figures, rows));
    }

    /** The same parts in HTML, with other lines for their plain text. */
    public Drawing withPlainText(List<String> lines) {
        return new Drawing(html(), lines);
    }

    public Sheet fold(Text title, Sheet body, boolean open) {
        return add(new Fold(title, body, open));
    }

    public Sheet footer(List<Text> figures) {
        return add(new Footer(figures));
    }

    public Display display() {
        return new Display(String.join("\n", lines()), Html.root(html()));
    }

    DomContent html() {
        return each(parts, Sheet::html);
    }

    List<String> lines() {
        return parts.stream().flatMap(part -> lines(part).stream()).toList();
    }

    private static DomContent html(Part part) {
        if (part instanceof Line line) {
            return div(Html.of(line.text()))
                    .withStyle(
                            switch (line.tone()) {
                                case HEADING -> "font-weight:600;padding:6px 12px 2px";
                                case PLAIN -> "padding:2px 12px";
                                case NOTE -> "opacity:0.7;padding:2px 12px";
                            });
        }
        if (part instanceof Grid grid) {
            return gridHtml(grid);
        }
        if (part instanceof Fold fold) {
            return details(
                            summary(Html.of(fold.title())).withStyle(Html.SUMMARY + ";padding:2px 12px"),
                            div(fold.body().html()).withStyle("margin-left:16px;border-left:" + Html.RULE))
                    .withCondOpen(fold.open());
        }
        return part instanceof Footer footer ? HtmlTable.footer(footer.figures()) : ((Drawing) part).html();
    }

    private static DomContent gridHtml(Grid grid) {
        ColumnWidths columns = ColumnWidths.fitting(
                grid.headings(),
                grid.rows().stream()
                        .filter(row -> !isTitle(grid, row))
                        .map(Row::cells)
                        .toList());
        List<DomContent> headings = new ArrayList<>();
        for (int column = 0; column < grid.headings().size(); column++) {
            headings.add(th(grid.headings().get(column))
                    .withStyle(cellStyle(grid, column, false) + Html.HEADING + columns.styleOf(column)));
        }
        return table(
                        thead(tr().with(headings).withStyle("border-bottom:" + Html.HEAVY_RULE)),
                        tbody(each(grid.rows(), row -> rowHtml(grid, row))))
                .withStyle(columns.tableStyle());
    }

    private static boolean isTitle(Grid grid, Row row) {
        return row.cells().size() == 1 && grid.headings().size() > 1;
    }

    private static DomContent rowHtml(Grid grid, Row row) {
        if (isTitle(grid, row)) {
            return tr(td(Html.of(row.cells().get(0)))
                            .attr("colspan", grid.headings().size())
                            .withStyle(Html.CELL + Html.NO_MARK))
                    .withStyle(Html.CHANGED_ROW);
        }
        List<DomContent> cells = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            String tint = row.tinted().contains(column) ? Html.CHANGE_TINT : "";
            cells.add(td(Html.of(row.cells().get(column))).withStyle(cellStyle(grid, column, row.marked()) + tint));
        }
        return tr().with(cells).withStyle(row.marked() ? Html.CHANGED_ROW : Html.ROW);
    }

    private static String cellStyle(Grid grid, int column, boolean marked) {
        String mark = marked ? Html.CHANGE_MARK : Html.NO_MARK;
        return Html.CELL + (grid.figures().contains(column) ? ";text-align:right" : "") + (column == 0 ? mark : "");
    }

    private static List<String> lines(Part part) {
        if (part instanceof Line line) {
            return List.of(line.text().words());
        }
        if (part instanceof Grid grid) {
            List<List<String>> cells = new ArrayList<>(List.of(grid.headings()));
            for (Row row : grid.rows()) {
                cells.add(row.cells().stream().map(Text::words).toList());
            }
            return PlainTable.align(cells);
        }
        if (part instanceof Fold fold) {
            return Stream.concat(
                            Stream.of(fold.title().words()),
                            fold.body().lines().stream().map(line -> "    " + line))
                    .toList();
        }
        return part instanceof Footer footer
                ? List.of(Text.join(footer.figures(), Text.of(" · ")).words())
                : ((Drawing) part).lines();
    }
}
