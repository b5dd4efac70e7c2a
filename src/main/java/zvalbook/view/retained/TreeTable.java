package zvalbook.view.retained;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.retained.BlockGroup;
import zvalbook.inspect.retained.RetainedRow;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** Sets rows of retained bytes as an indented table, with a bar for each. */
final class TreeTable {
    private static final List<String> HEADINGS = List.of("Path", "Retained", "Own", "Blocks");
    private static final int INDENT_PIXELS = 12;
    private static final int MAX_INDENTS = 10;
    private static final int MAX_PLAIN_PATH = 60;
    private static final int BAR_PIXELS = 56;
    private static final String FIGURE = Html.CELL + ";text-align:right;white-space:nowrap";
    private static final String WIDTH = ";box-sizing:border-box;width:";
    private static final String GUIDE =
            "padding-left:" + (INDENT_PIXELS - 4) + "px;margin-left:3px;border-left:1px solid rgba(128,128,128,0.45)";

    private record Line(int depth, Text path, List<Text> details, long bytes, String own, Text blocks, boolean marked) {
        String indentedPath() {
            return "  ".repeat(depth) + path.words();
        }

        /** In plain text, or else it would push all the figures out of sight. */
        boolean needsOwnLine() {
            return indentedPath().length() > MAX_PLAIN_PATH;
        }
    }

    private final List<Line> lines = new ArrayList<>();

    /** The lines before the first aside. */
    private int barred = Integer.MAX_VALUE;

    /** Adds a row with all below it. The row {@code marked} stands out, if it is among them. */
    void add(RetainedRow row, @Nullable RetainedRow marked) {
        add(row, 0, marked);
    }

    /** Adds bytes that have no path, if there are any. */
    void add(Text name, long bytes, String blocks, boolean marked) {
        if (bytes > 0) {
            lines.add(new Line(0, name, List.of(), bytes, "", Text.of(blocks), marked));
        }
    }

    /** Adds bytes that are no news, and so have no bar, which would dwarf the others. */
    void addAside(Text name, long bytes) {
        barred = Math.min(barred, lines.size());
        add(name, bytes, "", false);
    }

    @SuppressWarnings("ReferenceEquality")
    private void add(RetainedRow row, int depth, @Nullable RetainedRow marked) {
        BlockGroup group = row.group();
        List<Text> details = new ArrayList<>();
        if (group.isShared()) {
            details.add(Text.EMPTY.strong("shared").plain(" by ").then(GroupText.holders(group)));
        }
        if (row.freed() != row.bytes()) {
            String why = row.freed() > row.bytes() ? ", counting what goes with either end of a weak link" : "";
            details.add(Text.of("releasing it would free " + row.freed() + " bytes" + why));
        }
        int others = group.count() - row.nested() - 1;
        boolean namesAll =
                others == 0 || (group.route() != null && group.route().path().hasWildcard());
        Text path = GroupText.path(group).quiet(!namesAll ? " and " + GroupText.number(others) + " like it" : "");
        Text blocks = GroupText.blocks(group).quiet(row.nested() > 0 ? ", nested" : "");
        lines.add(new Line(depth, path, details, row.bytes(), Long.toString(row.ownBytes()), blocks, row == marked));
        row.children().forEach(child -> add(child, depth + 1, marked));
        if (row.unlisted() > 0) {
            lines.add(new Line(
                    depth + 1, Text.EMPTY.quiet("smaller parts"), List.of(), row.unlisted(), "", Text.EMPTY, false));
        }
    }

    Sheet.Drawing drawing() {
        long most = Math.max(
                1, lines.stream().limit(barred).mapToLong(Line::bytes).max().orElse(0));
        Stream<DomContent> rows = IntStream.range(0, lines.size())
                .mapToObj(i -> html(
                        lines.get(i),
                        i < barred ? Math.max(1, BAR_PIXELS * lines.get(i).bytes() / most) : 0));
        DomContent headings = tr(
                        th(HEADINGS.get(0)).withStyle(Html.CELL + Html.HEADING + Html.NO_MARK),
                        th(HEADINGS.get(1)).withStyle(FIGURE + Html.HEADING + WIDTH + "98px"),
                        th().withStyle(Html.CELL + WIDTH + (BAR_PIXELS + 4) + "px"),
                        th(HEADINGS.get(2)).withStyle(FIGURE + Html.HEADING + WIDTH + "98px"),
                        th(HEADINGS.get(3)).withStyle(Html.CELL + Html.HEADING + WIDTH + "21%"))
                .withStyle("border-bottom:" + Html.HEAVY_RULE);
        DomContent html = table(thead(headings), tbody(each(rows)))
                .withStyle(Html.FIXED_TABLE + ";max-width:" + Html.PAGE_PIXELS + "px");
        return new Sheet.Drawing(html, plain());
    }

    private static DomContent html(Line line, long barPixels) {
        DomContent path = Html.of(line.details().stream()
                .reduce(line.path(), (above, detail) -> above.detail(" ").then(detail)));
        for (int level = 0; level < Math.min(line.depth(), MAX_INDENTS); level++) {
            path = div(path).withStyle(GUIDE);
        }
        DomContent bar = div().withStyle("height:9px;background-color:rgba(30,136,229,0.8);width:" + barPixels + "px");
        return tr(
                        td(path).withStyle(Html.CELL + (line.marked() ? Html.CHANGE_MARK : Html.NO_MARK)),
                        td(Long.toString(line.bytes())).withStyle(FIGURE),
                        td(bar).withStyle("vertical-align:top;padding:9px 0 0"),
                        td(line.own()).withStyle(FIGURE),
                        td(Html.of(line.blocks())).withStyle(Html.CELL))
                .withStyle(line.marked() ? Html.CHANGED_ROW : Html.ROW);
    }

    private List<String> plain() {
        List<List<String>> cells = new ArrayList<>(List.of(HEADINGS));
        for (Line line : lines) {
            cells.add(List.of(
                    line.needsOwnLine() ? "" : line.indentedPath(),
                    Long.toString(line.bytes()),
                    line.own(),
                    line.blocks().words()));
        }
        List<String> aligned = PlainTable.align(cells);
        List<String> text = new ArrayList<>(List.of(aligned.get(0)));
        IntStream.range(0, lines.size()).forEach(i -> {
            if (lines.get(i).needsOwnLine()) {
                text.add(lines.get(i).indentedPath());
            }
            text.add(aligned.get(i + 1));
            String indent = "  ".repeat(lines.get(i).depth() + 2);
            lines.get(i).details().forEach(detail -> text.add(indent + "(" + detail.words() + ")"));
        });
        return text;
    }
}
