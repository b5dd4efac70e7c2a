package zvalbook.view.profiler;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;

import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import zvalbook.inspect.allocations.Site.Kind;
import zvalbook.view.chart.AxisUnit;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.kit.TextWidth;

/**
 * Draws a {@link CallTree} with the callers on top. It is HTML and no image, so that each box can have a hint and its text can
 * be searched and copied. In plain text it is an indented list.
 */
final class FlameGraph {
    static final int LEAST_PERCENT = 1;

    private static final int LEAST_PLAIN_PERCENT = 5;
    private static final int SIDE_MARGIN = 12;
    private static final int LEAST_LABEL_PIXELS = 36;
    private static final int PIXELS_PER_COLUMN = 7;
    private static final String BOX = "height:19px;line-height:19px;font-size:11px;padding:0 3px;margin:0 1px 1px 0;"
            + "border-radius:2px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis;background-color:";

    // Translucent, as all tints are, so that they serve both themes.
    private static final String PHP_CODE = "rgba(240,130,20,0.32)";
    private static final String BUILTIN = "rgba(30,136,229,0.3)";
    private static final String OTHER = "rgba(128,128,128,0.22)";

    private final LocationText words;
    private final long whole;

    private FlameGraph(LocationText words, long whole) {
        this.words = words;
        this.whole = whole;
    }

    static Sheet.Drawing of(CallTree tree, LocationText words) {
        FlameGraph graph = new FlameGraph(words, tree.bytes());
        List<String> lines = new ArrayList<>();
        graph.list(tree.flames(LEAST_PLAIN_PERCENT), "", lines);
        lines.add("(Calls with less than " + LEAST_PLAIN_PERCENT + "% are not listed.)");
        DomContent html = div(graph.row(tree.flames(LEAST_PERCENT), tree.bytes()))
                .withStyle("overflow:hidden;margin:2px " + SIDE_MARGIN + "px 6px");
        return new Sheet.Drawing(html, lines);
    }

    /** A width is rounded down, or the last box of a row could drop into the next. */
    private DomContent row(List<Flame> flames, long bytesAbove) {
        return each(flames, flame -> div(
                        box(flame), row(flame.below(), flame.volume().bytes()))
                .withStyle("float:left;width:"
                        + BigDecimal.valueOf(flame.volume().bytes() * 10_000 / bytesAbove, 2) + "%"));
    }

    private DomContent box(Flame flame) {
        long bytes = flame.volume().bytes();
        long pixels = bytes * (Html.PAGE_PIXELS - 2 * SIDE_MARGIN) / whole;
        String label = labelOf(flame.subject());
        String hint = label + "\n" + Text.counted(bytes, "byte") + " in "
                + Text.counted(flame.volume().count(), "allocation") + ", " + bytes * 100 / whole + "%"
                + codeOf(flame.subject());
        // Where the browser would have to cut the words, it must not cut a figure.
        String sized = label + " · " + AxisUnit.BYTES.label(bytes);
        String shown = TextWidth.columns(sized) <= pixels / PIXELS_PER_COLUMN ? sized : label;
        return div(pixels < LEAST_LABEL_PIXELS ? "" : shown)
                .withStyle(BOX + tintOf(flame.subject()))
                .withTitle(hint);
    }

    private void list(List<Flame> flames, String indent, List<String> lines) {
        for (Flame flame : flames) {
            lines.add("%10d  %s%s".formatted(flame.volume().bytes(), indent, labelOf(flame.subject())));
            list(flame.below(), indent + "  ", lines);
        }
    }

    private String labelOf(Flame.Subject subject) {
        if (subject instanceof Flame.Call call) {
            return words.nameOf(call.location());
        }
        if (subject instanceof Flame.Narrow narrow) {
            return narrow.count() + " smaller calls";
        }
        return subject instanceof Flame.Between between ? "… " + between.count() + " calls …" : "deeper calls";
    }

    private String codeOf(Flame.Subject subject) {
        return subject instanceof Flame.Call call && call.location().kind() == Kind.FUNCTION
                ? ("\n" + words.codeAt(LocationText.lineOf(call.location()))).stripTrailing()
                : "";
    }

    private static String tintOf(Flame.Subject subject) {
        if (!(subject instanceof Flame.Call call)) {
            return OTHER;
        }
        return switch (call.location().kind()) {
            case SCRIPT, FUNCTION -> PHP_CODE;
            case BUILTIN -> BUILTIN;
            case NOTHING, COMPILER, FIBER, OMITTED -> OTHER;
        };
    }
}
