package zvalbook.view.diagram;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import zvalbook.heap.Type;
import zvalbook.view.diagram.Svg.Layer;
import zvalbook.view.diagram.layout.BoxSize;
import zvalbook.view.diagram.layout.Direction;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;
import zvalbook.view.kit.Html;

/**
 * The size of a box, and its drawing: a head, its zvals, and then what was cut and what changed. The zvals are rows below
 * the head or, in a strip, cells beside it. One shape fits all the cards that it was measured for.
 */
final class CardShape implements BoxSize {
    static final int MARK_WIDTH = 3;

    private static final int LINE = 2 * Rect.GRID;
    private static final int PAD = 6;
    private static final int SPACE = 5;
    private static final int RADIUS = 3;

    private final Wording wording;
    private final boolean strip;
    private final boolean stack;
    private final int headLines;
    private final int headWidth;
    private final int keyWidth;
    private final int typeWidth;
    private final int cellWidth;
    private final int width;
    private final int height;

    /** Fits {@code cards}, and has the same columns as the shapes of all that are {@code alike}. */
    CardShape(List<Card> cards, List<Card> alike, Wording wording, boolean strip) {
        this.wording = wording;
        this.strip = strip;
        stack = cards.get(0).isStack();
        headLines = most(cards, this::headLinesOf);
        int head = most(alike, this::headWidthOf);
        keyWidth = most(alike, card -> most(card.rows(), row -> Font.CODE.width(wording.key(card, row)))) + 2 * PAD;
        typeWidth = widestRow(alike, row -> wording.value(row).isEmpty() ? "" : wording.type(row));
        int rows = most(cards, card -> card.rows().size());
        if (strip) {
            int cell = most(alike, card -> most(card.rows(), row -> cellWidthOf(card, row))) + PAD;
            cellWidth = 2 * Rect.snapped((cell + 1) / 2);
            headWidth = Rect.snapped(head);
            width = headWidth + rows * cellWidth;
            height = LINE * (headLines + most(cards, this::footLinesOf));
        } else {
            int value = Math.max(widestRow(alike, wording::type), valueOffset() + widestRow(alike, wording::value));
            cellWidth = 0;
            width = Rect.snapped(Math.max(head, keyWidth + value + SPACE + PAD));
            headWidth = width;
            height = LINE * (headLines + most(cards, card -> card.rows().size() + footLinesOf(card)));
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    Wording wording() {
        return wording;
    }

    @Override
    public List<Exit> exitsOf(int row) {
        if (strip) {
            int x = headWidth + row * cellWidth + cellWidth / 2;
            return List.of(new Exit(new Point(x, height), Direction.DOWN), new Exit(new Point(x, 0), Direction.UP));
        }
        int y = (headLines + row) * LINE + LINE / 2;
        Exit right = new Exit(new Point(width, y), Direction.RIGHT);
        return stack ? List.of(right) : List.of(right, new Exit(new Point(0, y), Direction.LEFT));
    }

    void draw(Svg svg, Card card, Point corner) {
        // No arrow ends at a frame, so it need not fill the room that a larger one has in another picture.
        int used = stack ? LINE * (headLines + card.rows().size() + footLinesOf(card)) : height;
        Rect box = new Rect(corner.x(), corner.y(), width, used);
        svg.rect(Layer.BOX, box, RADIUS).fill(card.count().garbage() ? Ink.GARBAGE_BAND : Ink.BOX);
        if (headLines > 0) {
            drawHead(svg, card, corner);
        }
        for (int index = 0; index < card.rows().size(); index++) {
            if (strip) {
                drawCell(svg, card, card.rows().get(index), corner.plus(headWidth + index * cellWidth, 0));
            } else {
                drawRow(svg, card, index, corner.plus(0, (headLines + index) * LINE));
            }
        }
        drawFoot(
                svg,
                card,
                corner.plus(0, LINE * (headLines + (strip ? 0 : card.rows().size()))));
        Svg.Shape outline = svg.rect(Layer.LINE, box, RADIUS).named("box");
        if (card.count().garbage()) {
            outline.stroke(Ink.GARBAGE, 1);
        } else if (card.isShared()) {
            outline.with("stroke", colourOf(card)).with("stroke-width", 1.5);
        } else {
            outline.stroke(Ink.OUTLINE, 1);
        }
    }

    private void drawHead(Svg svg, Card card, Point corner) {
        Svg.Shape band = svg.rect(Layer.TINT, new Rect(corner.x(), corner.y(), headWidth, LINE), RADIUS);
        if (card.isShared()) {
            band.with("fill", colourOf(card)).with("fill-opacity", 0.3);
        } else {
            band.fill(Ink.HEADER);
        }
        Point line = corner.plus(PAD, LINE / 2);
        svg.text(line, card.label(), Font.NAME, Ink.TEXT);
        svg.text(line.plus(nameOffset(card), 0), wording.name(card), Font.CODE, Ink.TEXT);
        if (stack) {
            return;
        }
        if (card.isNew()) {
            svg.rect(Layer.LINE, new Rect(corner.x(), corner.y(), MARK_WIDTH, headLines * LINE), 0)
                    .fill(Ink.MARK);
        }
        String count = wording.count(card);
        Ink ink = card.count().before() == card.count().refcount() ? Ink.TEXT : Ink.CHANGE;
        if (countsInFirstLine()) {
            svg.text(line.plus(headWidth - 2 * PAD - Font.STRONG.width(count), 0), count, Font.STRONG, ink);
        }
        if (!wording.content(card).isEmpty()) {
            line = line.plus(0, LINE);
            svg.text(line, wording.content(card), Font.CODE, Ink.TEXT);
        }
        line = line.plus(0, LINE);
        if (countsInFirstLine()) {
            svg.text(line, wording.facts(card), Font.PLAIN, Ink.QUIET);
        } else {
            svg.text(line, count, Font.STRONG, ink);
            int right = headWidth - 2 * PAD - Font.PLAIN.width(wording.facts(card));
            svg.text(line.plus(right, 0), wording.facts(card), Font.PLAIN, Ink.QUIET);
        }
    }

    private void drawRow(Svg svg, Card card, int index, Point top) {
        Card.Row row = card.rows().get(index);
        if (row.changed()) {
            markChanged(svg, new Rect(top.x(), top.y(), width, LINE));
        }
        String above = headLines + index == 0 ? "" : "M" + top + "h" + width;
        svg.path(Layer.LINE, above + "M" + top.plus(keyWidth, 0) + "v" + LINE).stroke(Ink.RULE, 1);
        Point middle = top.plus(0, LINE / 2);
        boolean undefined = row.isUndefined();
        Font font = stack && !undefined ? Font.NAME : Font.CODE;
        svg.text(middle.plus(PAD, 0), wording.key(card, row), font, undefined ? Ink.QUIET : Ink.TEXT);
        svg.text(middle.plus(keyWidth + SPACE, 0), wording.type(row), Font.CODE, Ink.QUIET);
        svg.text(middle.plus(keyWidth + SPACE + valueOffset(), 0), wording.value(row), Font.CODE, inkOf(row));
    }

    private void drawCell(Svg svg, Card card, Card.Row row, Point top) {
        if (row.changed()) {
            markChanged(svg, new Rect(top.x(), top.y(), cellWidth, height));
        }
        svg.path(Layer.LINE, "M" + top + "v" + height).stroke(Ink.OUTLINE, 0.5);
        String caption = captionOf(card, row);
        String value = valueInCell(row);
        svg.text(top.plus((cellWidth - Font.CODE.width(caption)) / 2, LINE / 2), caption, Font.CODE, Ink.QUIET);
        svg.text(top.plus((cellWidth - Font.CODE.width(value)) / 2, 3 * LINE / 2 - 1), value, Font.NAME, inkOf(row));
    }

    private void drawFoot(Svg svg, Card card, Point top) {
        if (footLinesOf(card) > 0 && headLines + card.rows().size() > 0) {
            svg.path(Layer.LINE, "M" + top + "h" + headWidth).stroke(Ink.RULE, 1);
        }
        Point line = top;
        for (String aside : card.asides()) {
            svg.text(line.plus(PAD, LINE / 2), aside, Font.PLAIN, Ink.QUIET);
            line = line.plus(0, LINE);
        }
        for (String change : wording.changes(card)) {
            markChanged(svg, new Rect(line.x(), line.y(), headWidth, LINE));
            svg.text(line.plus(PAD, LINE / 2), change, Font.PLAIN, Ink.CHANGE);
            line = line.plus(0, LINE);
        }
    }

    static void markChanged(Svg svg, Rect area) {
        svg.rect(Layer.TINT, area, 0).fill(Ink.CHANGED_ROW);
        svg.rect(Layer.LINE, new Rect(area.x(), area.y(), MARK_WIDTH, area.height()), 0)
                .fill(Ink.MARK);
    }

    private boolean countsInFirstLine() {
        return wording == Wording.FULL || (wording == Wording.BARE && !strip);
    }

    private int headLinesOf(Card card) {
        if (stack) {
            return card.title().isEmpty() ? 0 : 1;
        }
        return (wording == Wording.BARE && !strip ? 1 : 2)
                + (wording.content(card).isEmpty() ? 0 : 1);
    }

    private int footLinesOf(Card card) {
        return card.asides().size() + wording.changes(card).size();
    }

    private int headWidthOf(Card card) {
        int first = nameOffset(card) + Font.CODE.width(wording.name(card));
        int count = stack ? 0 : Font.STRONG.width(wording.count(card)) + SPACE;
        int facts = Font.PLAIN.width(wording.facts(card));
        int lines = countsInFirstLine() ? Math.max(first + count, facts) : Math.max(first, count + facts);
        List<String> foot = Stream.concat(card.asides().stream(), wording.changes(card).stream())
                .toList();
        return Math.max(Math.max(lines, Font.CODE.width(wording.content(card))), most(foot, Font.PLAIN::width))
                + 2 * PAD;
    }

    private int cellWidthOf(Card card, Card.Row row) {
        return Math.max(Font.CODE.width(captionOf(card, row)), Font.CODE.width(valueInCell(row)));
    }

    private String captionOf(Card card, Card.Row row) {
        return (wording.key(card, row) + " " + wording.type(row)).strip();
    }

    private String valueInCell(Card.Row row) {
        return row.hasArrow() ? row.value() : wording.value(row);
    }

    private int valueOffset() {
        return typeWidth == 0 ? 0 : typeWidth + SPACE;
    }

    private static int nameOffset(Card card) {
        return card.isCounted() ? Font.NAME.width(card.label()) + SPACE : 0;
    }

    private static Ink inkOf(Card.Row row) {
        boolean isEmpty = row.type().equals(Type.NULL.name()) || row.isUndefined();
        return row.hasArrow() || isEmpty ? Ink.QUIET : Ink.TEXT;
    }

    private static String colourOf(Card card) {
        return "rgb(" + Html.rgbOf(card.count().number()) + ")";
    }

    private static int widestRow(List<Card> cards, Function<Card.Row, String> words) {
        return most(cards, card -> most(card.rows(), row -> Font.CODE.width(words.apply(row))));
    }

    private static <T> int most(List<T> items, ToIntFunction<T> measure) {
        return items.stream().mapToInt(measure).max().orElse(0);
    }
}
