package zvalbook.view.reports;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.Stream;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** Sets one struct: a title over rows of field, value and meaning, whose columns line up from struct to struct. */
final class StructTable {
    private static final String CELL = "text-align:left;vertical-align:baseline;padding:1px 12px;max-width:none";
    private static final String FIXED = CELL + ";box-sizing:border-box;width:25%";
    private static final String WIDTH = "box-sizing:border-box;max-width:" + Html.PAGE_PIXELS + "px;";

    private StructTable() {}

    static Sheet.Drawing of(Text title, List<List<Text>> rows) {
        return new Sheet.Drawing(html(title, rows), lines(title, rows));
    }

    private static DomContent html(Text title, List<List<Text>> rows) {
        return each(
                div(Html.of(title)).withStyle(WIDTH + "padding:4px 12px 3px;border-bottom:" + Html.HEAVY_RULE),
                table(tbody(each(rows, StructTable::row))).withStyle(WIDTH + Html.FIXED_TABLE + ";margin-top:3px"));
    }

    private static List<String> lines(Text title, List<List<Text>> rows) {
        List<List<String>> cells =
                rows.stream().map(row -> row.stream().map(Text::words).toList()).toList();
        return Stream.concat(
                        Stream.of(title.words()),
                        PlainTable.align(cells).stream().map(line -> "    " + line))
                .toList();
    }

    private static DomContent row(List<Text> cells) {
        return tr(
                        td(Html.of(cells.get(0))).withStyle(FIXED),
                        td(Html.of(cells.get(1))).withStyle(FIXED),
                        td(Html.of(cells.get(2))).withStyle(CELL))
                .withStyle("background-color:transparent");
    }
}
