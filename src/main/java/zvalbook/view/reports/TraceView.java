package zvalbook.view.reports;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.CellLines;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.HtmlTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.table.Contents;
import zvalbook.view.words.Holders;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** What {@code %%trace} shows: a row for each step, which opens to the variables as that step left them. */
public final class TraceView {
    private static final List<String> HEADINGS = List.of("Line", "Code", "What happened", "Bytes");
    private static final int CODE_WIDTH = 48;
    private static final int MAX_INDENT = 6;
    private static final String TOP = ";vertical-align:top";

    private final String cell;
    private final CellLines source;

    private record Row(
            String place,
            String indent,
            Text code,
            List<Text> events,
            String change,
            List<Text> variables,
            boolean folded) {
        boolean addsNothingTo(Row next) {
            return events.isEmpty()
                    && !folded
                    && !next.folded
                    && place.equals(next.place)
                    && indent.equals(next.indent);
        }
    }

    private TraceView(String cell, CellLines source) {
        this.cell = cell;
        this.source = source;
    }

    public static Display of(Trace trace, String cell, CellLines source) {
        TraceView view = new TraceView(cell, source);
        List<Row> rows = new ArrayList<>();
        for (Trace.Step step : trace.steps()) {
            Row row = view.row(step);
            if (!rows.isEmpty() && rows.get(rows.size() - 1).addsNothingTo(row)) {
                rows.remove(rows.size() - 1);
            }
            if (!row.code().isEmpty()) {
                rows.add(row);
            }
        }
        DomContent html = table(HtmlTable.headings(HEADINGS), tbody(each(rows, TraceView::html)))
                .withStyle(Html.TABLE);
        return new Sheet()
                .add(new Sheet.Drawing(html, lines(rows)))
                .footer(List.of(
                        Text.EMPTY
                                .quiet("allocated ")
                                .strong(trace.allocatedBytes())
                                .quiet(" bytes"),
                        Text.EMPTY.quiet("freed ").strong(trace.freedBytes()).quiet(" bytes"),
                        Text.EMPTY
                                .quiet("this cell ")
                                .strong(Text.signed(trace.allocatedBytes() - trace.freedBytes()))
                                .quiet(" bytes")))
                .display();
    }

    private Row row(Trace.Step step) {
        EventWords words = new EventWords(new Holders(step.after().snapshot()));
        List<Text> events =
                new ArrayList<>(step.events().stream().map(words::of).toList());
        Text rest = EventWords.of(step.rest(), !events.isEmpty());
        if (!rest.isEmpty()) {
            events.add(rest);
        }
        String indent = "│ ".repeat(Math.min(MAX_INDENT, step.depth()));
        String change = step.change() == 0 ? "" : Text.signed(step.change());
        if (step instanceof Trace.Fold fold) {
            String lines = fold.firstLine() + (fold.lastLine() == fold.firstLine() ? "" : "–" + fold.lastLine());
            return new Row(
                    place(fold.file(), lines),
                    indent,
                    Text.EMPTY.quiet("… " + Text.counted(fold.steps(), "more step") + ", folded"),
                    events,
                    change,
                    variables(step.after()),
                    true);
        }
        Trace.Line line = (Trace.Line) step;
        if (line.line() == Trace.Line.START || line.line() == Trace.Line.END) {
            String phase = line.line() == Trace.Line.START ? "the cell is compiled" : "the cell lets go of its code";
            return new Row(
                    "",
                    "",
                    events.isEmpty() ? Text.EMPTY : Text.EMPTY.quiet(phase),
                    events,
                    change,
                    variables(step.after()),
                    false);
        }
        String code = source.line(line.file(), line.line()).strip();
        Text shown =
                code.isEmpty() ? Text.EMPTY.quiet("not in a cell") : Text.EMPTY.code(Bytes.shortened(code, CODE_WIDTH));
        return new Row(
                place(line.file(), Integer.toString(line.line())),
                indent,
                shown,
                events,
                change,
                variables(step.after()),
                false);
    }

    private String place(String file, String lines) {
        String name = file.endsWith("eval()'d code") ? "eval" : file.substring(file.lastIndexOf('/') + 1);
        return file.equals(cell) ? lines : Bytes.readable(name) + ":" + lines;
    }

    private static List<Text> variables(Stack stack) {
        SnapshotGraph graph = stack.snapshot().graph();
        Preview preview = new Preview(graph);
        Contents contents = new Contents(graph);
        List<Text> lines = new ArrayList<>();
        for (Stack.Section section : stack.sections()) {
            if (stack.sections().size() > 1) {
                lines.add(Text.EMPTY.quiet(
                        section.function().isEmpty() ? "globals" : "in " + Names.ofFunction(section.function())));
            }
            for (Report.Row row : section.rows()) {
                Zval zval = row.symbol().zval();
                lines.add(Text.EMPTY
                        .name(Names.of(row.symbol()))
                        .plain(" ")
                        .then(preview.of(zval))
                        .then(contents.factsOf(zval)));
            }
            if (section.cut()) {
                lines.add(Text.EMPTY.quiet("… older variables not shown"));
            }
        }
        return lines.isEmpty() ? List.of(Text.EMPTY.quiet("No variables.")) : lines;
    }

    private static DomContent html(Row row) {
        DomContent code = details(
                summary(Html.of(row.code())).withStyle(Html.SUMMARY + ";white-space:nowrap"),
                div(stacked(row.variables()))
                        .withStyle("margin:2px 0 4px 4px;padding-left:10px;border-left:" + Html.HEAVY_RULE));
        return tr(
                        td(row.place()).withStyle(Html.CELL + TOP + ";opacity:0.7;white-space:nowrap"),
                        td(code).withStyle(Html.CELL + TOP + ";padding-left:"
                                + (9 + 8 * row.indent().length()) + "px"),
                        td(stacked(row.events())).withStyle(Html.CELL + TOP),
                        td(row.change()).withStyle(Html.CELL + TOP + ";text-align:right;font-weight:600"))
                .withStyle(row.folded() ? Html.CHANGED_ROW : Html.ROW);
    }

    private static DomContent stacked(List<Text> lines) {
        return each(lines, line -> div(Html.of(line)).withStyle("padding:1px 0"));
    }

    private static List<String> lines(List<Row> rows) {
        List<String> lines = new ArrayList<>();
        int width = rows.stream().mapToInt(row -> row.place().length()).max().orElse(0);
        for (Row row : rows) {
            String margin = " ".repeat(width - row.place().length());
            lines.add(margin + row.place() + "  " + row.indent() + row.code().words()
                    + (row.change().isEmpty() ? "" : "  [" + row.change() + " bytes]"));
            row.events().forEach(event -> lines.add(" ".repeat(width + 2) + row.indent() + "    " + event.words()));
        }
        return lines;
    }
}
