package zvalbook.view.kit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.view.kit.TextWidth.Extent;

/**
 * The widths of an HTML table's columns. A browser left to itself makes a table as wide as its longest words, and the
 * style that would stop it does not pass JupyterLab's sanitizer. So the layout is fixed, and the room is shared out here:
 * first so that no word breaks, then so that no line does. Whatever gets too little wraps.
 */
public final class ColumnWidths {
    private static final int PADDING = 19;
    private static final int FOLD_INDENT = 18;

    private final List<Extent> needs;
    private final int[] widths;

    private ColumnWidths(List<Extent> needs, IntUnaryOperator share, int room) {
        this.needs = needs;
        widths = new int[needs.size()];
        grow(column -> needs.get(column).word(), column -> 1, room);
        grow(column -> needs.get(column).line(), share, room);
    }

    /** Columns no wider than their contents, which are set in {@link Html#CELL}s. */
    public static ColumnWidths fitting(List<String> headings, List<List<Text>> rows) {
        List<Extent> needs = IntStream.range(0, headings.size())
                .mapToObj(column -> needOf(
                                headings.get(column), rows.stream().map(row -> row.get(column)), Html.TEXT_PIXELS)
                        .plus(PADDING + (column == 0 ? Html.MARK_PIXELS : 0)))
                .toList();
        return new ColumnWidths(needs, column -> 1, Html.PAGE_PIXELS - FOLD_INDENT);
    }

    /** Columns that fill the page, each with its share as far as their contents allow. */
    static ColumnWidths filling(List<Extent> needs, IntUnaryOperator share) {
        ColumnWidths columns = new ColumnWidths(needs, share, Html.PAGE_PIXELS);
        columns.grow(column -> Html.PAGE_PIXELS, share, Html.PAGE_PIXELS);
        return columns;
    }

    static Extent needOf(String heading, Stream<Text> cells, int fontPixels) {
        return cells.map(cell -> TextWidth.of(cell, fontPixels)).reduce(TextWidth.ofHeading(heading), Extent::max);
    }

    public String tableStyle() {
        return Html.FIXED_TABLE + ";max-width:" + total() + "px";
    }

    /** For a cell of the first row. On a narrower page, the columns that can wrap give way. */
    public String styleOf(int column) {
        boolean rigid =
                needs.get(column).word() * 4 >= widths[column] * 3 && widths[column] < Html.PAGE_PIXELS / widths.length;
        int permille = widths[column] * 1000 / total();
        return ";box-sizing:border-box;width:"
                + (rigid ? widths[column] + "px" : permille / 10 + "." + permille % 10 + "%");
    }

    private int total() {
        return Arrays.stream(widths).sum();
    }

    /** Hands out pixels one by one, each to the column that is furthest below its share and still wants more. */
    private void grow(IntUnaryOperator wanted, IntUnaryOperator share, int room) {
        // This runs for every pixel of every cell's table, mostly before HotSpot has compiled it, so it uses no stream.
        int[] wishes = IntStream.range(0, widths.length).map(wanted).toArray();
        int[] shares = IntStream.range(0, widths.length).map(share).toArray();
        for (int left = room - total(); left > 0; left--) {
            int poorest = -1;
            for (int column = 0; column < widths.length; column++) {
                if (widths[column] < wishes[column]
                        && (poorest < 0 || widths[column] * shares[poorest] < widths[poorest] * shares[column])) {
                    poorest = column;
                }
            }
            if (poorest < 0) {
                return;
            }
            widths[poorest]++;
        }
    }
}
