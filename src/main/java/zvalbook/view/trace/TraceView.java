package zvalbook.view.trace;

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
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %%trace} shows: a row for each step, which opens to the variables as that step left them. */
public final class TraceView {
    private static final int MAX_INDENT = 6;
    private static final int INDENT_PIXELS = 9;
    private static final int LETTER_PIXELS = 8;
    private static final int MAX_PLACE_LETTERS = 14;
    private static final String CELL = "text-align:left;vertical-align:top;padding:3px 6px";
    private static final String FIGURE = "text-align:right;vertical-align:top;padding:3px 6px;font-weight:600";

    private TraceView() {}

    public static Display of(Trace trace, SourceLines source) {
        return new Sheet()
                .add(tableOf(TraceRow.of(trace, source)))
                .footer(totals(trace))
                .display();
    }

    static List<Text> totals(Trace trace) {
        return List.of(
                Text.EMPTY.quiet("allocated ").strong(trace.allocatedBytes()).quiet(" bytes"),
                Text.EMPTY.quiet("freed ").strong(trace.freedBytes()).quiet(" bytes"),
                Text.EMPTY
                        .quiet("this cell ")
                        .strong(Text.signed(trace.allocatedBytes() - trace.freedBytes()))
                        .quiet(" bytes"));
    }

    /** The layout is fixed, so that long code and long names wrap and never widen the table. */
    static Sheet.Drawing tableOf(List<TraceRow> all) {
        List<TraceRow> rows = worthShowing(all);
        int place = rows.stream().mapToInt(row -> row.place().length()).max().orElse(0);
        int bytes = rows.stream().mapToInt(row -> row.bytes().length()).max().orElse(0);
        int depth = rows.stream()
                .mapToInt(row -> row.frame().words().length())
                .max()
                .orElse(0);
        int placeLetters = Math.min(Math.max(place, depth), MAX_PLACE_LETTERS);
        DomContent headings = tr(
                        th("Line").withStyle(CELL + ";font-weight:600" + widthOf(placeLetters)),
                        th("Code").withStyle(CELL + ";font-weight:600;width:40%"),
                        th("What happened").withStyle(CELL + ";font-weight:600"),
                        th("Bytes").withStyle(FIGURE + widthOf(bytes + 2)))
                .withStyle("border-bottom:" + Html.HEAVY_RULE);
        DomContent html = table(thead(headings), tbody(each(rows, TraceView::html)))
                .withStyle("border-collapse:collapse;table-layout:fixed;margin:0 0 6px;font-size:13px;"
                        + "width:100%;max-width:1000px;overflow-wrap:break-word");
        return new Sheet.Drawing(html, lines(rows, place));
    }

    /** Leaves out a step in which nothing happened, if it ran no line or if the next goes on in the same one. */
    private static List<TraceRow> worthShowing(List<TraceRow> rows) {
        List<TraceRow> shown = new ArrayList<>();
        for (int at = 0; at < rows.size(); at++) {
            TraceRow row = rows.get(at);
            TraceRow next = at + 1 < rows.size() ? rows.get(at + 1) : null;
            boolean goesOn = next != null
                    && !next.folded()
                    && next.place().equals(row.place())
                    && next.nesting() == row.nesting();
            if (!row.events().isEmpty()
                    || row.folded()
                    || !(goesOn || row.place().isEmpty())) {
                shown.add(row);
            }
        }
        return shown;
    }

    private static String widthOf(int letters) {
        return ";box-sizing:content-box;width:" + LETTER_PIXELS * Math.max("Bytes".length(), letters) + "px";
    }

    private static DomContent html(TraceRow row) {
        DomContent code = Html.of(row.code());
        if (!row.variables().isEmpty()) {
            code = details(
                    summary(code).withStyle(Html.SUMMARY + ";list-style-position:outside"),
                    div(stacked(row.variables()))
                            .withStyle("margin:2px 0 4px;padding-left:8px;border-left:" + Html.HEAVY_RULE));
        }
        return tr(
                        td(div(row.place()).withStyle("opacity:0.7"), Html.of(row.frame()))
                                .withStyle(CELL),
                        td(code).withStyle(CELL + ";padding-left:" + INDENT_PIXELS * (2 + indentOf(row)) + "px"),
                        td(stacked(row.events())).withStyle(CELL),
                        td(row.bytes()).withStyle(FIGURE))
                .withStyle(row.folded() ? Html.CHANGED_ROW : Html.ROW);
    }

    static DomContent stacked(List<Text> lines) {
        return each(lines, line -> div(Html.of(line)));
    }

    private static int indentOf(TraceRow row) {
        return Math.min(MAX_INDENT, row.nesting());
    }

    private static List<String> lines(List<TraceRow> rows, int width) {
        List<String> lines = new ArrayList<>();
        for (TraceRow row : rows) {
            String margin = " ".repeat(width - row.place().length());
            String indent = "│ ".repeat(indentOf(row));
            lines.add(margin + row.place() + "  " + indent + row.code().words()
                    + (row.frame().isEmpty() ? "" : "  (" + row.frame().words() + ")")
                    + (row.change() == 0 ? "" : "  [" + row.bytes() + " bytes]"));
            row.events().forEach(event -> lines.add(" ".repeat(width + 2) + indent + "    " + event.words()));
        }
        return lines;
    }
}
