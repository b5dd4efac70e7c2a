package zvalbook.view.diagram;

import java.util.List;
import java.util.stream.Stream;
import zvalbook.heap.Type;
import zvalbook.view.diagram.Svg.Font;
import zvalbook.view.diagram.Svg.Ink;
import zvalbook.view.diagram.Svg.Point;
import zvalbook.view.kit.Html;

/** A card's size, and its drawing: a header, what it is, its zvals, and then what was cut and what changed. */
final class CardShape {
    static final int HEADER = 26;
    static final int MARK_WIDTH = 4;

    private static final int ROW = 24;
    private static final int LINE = 18;
    private static final int MARGIN = 3;
    private static final int PAD = 10;
    private static final int RADIUS = 4;
    private static final int TAG_WIDTH = 38;
    private static final int DOT = 4;
    private static final int DOT_INSET = 13;

    private final Card card;

    /** Those that take a line. The commonest, being new, is a tag beside the facts. */
    private final List<String> changes;

    private final Font keyFont;
    private final int keyWidth;
    private final int typeWidth;
    private final int width;

    CardShape(Card card) {
        this.card = card;
        changes = card.isNew() ? List.of() : card.changes();
        keyFont = card.isStack() ? Font.NAME : Font.CODE;
        keyWidth = widest(card.rows().stream().map(Card.Row::key), keyFont) + 2 * PAD;
        Stream<Card.Row> valued =
                card.rows().stream().filter(row -> !row.value().isEmpty());
        typeWidth = widest(valued.map(Card.Row::type), Font.TYPE) + PAD;
        int header = titleOffset() + Font.PLAIN.width(card.title()) + 2 * PAD + Font.STRONG.width(card.count());
        int facts = Font.SMALL.width(card.facts()) + (card.isNew() ? TAG_WIDTH : 0);
        int foot = widest(Stream.concat(card.asides().stream(), changes.stream()), Font.SMALL);
        int lines = Math.max(Font.CODE.width(card.content()), Math.max(facts, foot));
        int rows = card.rows().stream().mapToInt(this::widthOf).max().orElse(0);
        width = Math.max(rows, Math.max(header, lines) + 2 * PAD);
    }

    Card card() {
        return card;
    }

    int width() {
        return width;
    }

    int height() {
        int lines = card.asides().size() + changes.size();
        return rowTop(card.rows().size()) + (lines == 0 ? 0 : lines * LINE + 2 * MARGIN);
    }

    /** How far below the card's top an arrow leaves a row. */
    int rowMiddle(int row) {
        return rowTop(row) + ROW / 2;
    }

    /** Where a row's arrow starts, from the card's corner. */
    Point dotOf(int row) {
        return new Point(width - DOT_INSET, rowMiddle(row));
    }

    void draw(Svg svg, Point corner) {
        svg.rect(corner, width, height(), RADIUS).fill(Ink.BOX);
        if (!card.isStack()) {
            drawHead(svg, corner);
        }
        for (int row = 0; row < card.rows().size(); row++) {
            drawRow(svg, corner, row);
        }
        drawFoot(svg, corner.plus(0, rowTop(card.rows().size())));
        Svg.Shape outline = svg.rect(corner, width, height(), RADIUS).named("box");
        if (card.shared()) {
            outline.with("stroke", colour()).with("stroke-width", 2);
        } else {
            outline.stroke(Ink.OUTLINE, 1);
        }
    }

    private void drawHead(Svg svg, Point corner) {
        String arc = "a" + RADIUS + " " + RADIUS + " 0 0 1 " + RADIUS + " ";
        Svg.Shape band = svg.path("M" + corner.plus(0, HEADER) + "v" + (RADIUS - HEADER) + arc + -RADIUS + "h"
                + (width - 2 * RADIUS) + arc + RADIUS + "v" + (HEADER - RADIUS) + "z");
        if (card.shared()) {
            band.with("fill", colour()).with("fill-opacity", 0.3);
        } else {
            band.fill(Ink.HEADER);
        }
        Point start = corner.plus(PAD, HEADER / 2);
        if (card.number() != 0) {
            svg.text(start, card.label(), Font.STRONG, Ink.TEXT);
        }
        svg.text(start.plus(titleOffset(), 0), card.title(), Font.PLAIN, Ink.TEXT);
        svg.text(start.plus(width - 2 * PAD, 0), card.count(), card.number() == 0 ? Font.PLAIN : Font.STRONG, Ink.TEXT)
                .with("text-anchor", "end");
        if (!card.content().isEmpty()) {
            svg.text(corner.plus(PAD, HEADER + 2 * MARGIN + LINE / 2), card.content(), Font.CODE, Ink.TEXT);
        }
        svg.text(corner.plus(PAD, rowTop(0) - MARGIN - LINE / 2), card.facts(), Font.SMALL, Ink.QUIET);
        if (card.isNew()) {
            Point tag = corner.plus(width - TAG_WIDTH - PAD / 2, rowTop(0) - MARGIN - LINE);
            svg.rect(tag, TAG_WIDTH, LINE - 1, 0).fill(Ink.CHANGED_ROW);
            svg.rect(tag, MARK_WIDTH, LINE - 1, 0).fill(Ink.MARK);
            svg.text(tag.plus(PAD, LINE / 2), Card.NEW, Font.SMALL, Ink.CHANGE);
        }
    }

    private void drawRow(Svg svg, Point corner, int index) {
        Card.Row row = card.rows().get(index);
        Point top = corner.plus(0, rowTop(index));
        if (row.changed()) {
            markChanged(svg, top, ROW);
        }
        String above = rowTop(index) == 0 ? "" : "M" + top + "h" + width;
        svg.path(above + "M" + top.plus(keyWidth, 0) + "v" + ROW).stroke(Ink.RULE, 1);
        Point middle = top.plus(0, ROW / 2);
        Svg.Shape key = svg.text(middle.plus(PAD, 0), row.key(), keyFont, Ink.TEXT);
        if (card.isStack() && row.type().equals(Type.UNDEF.name())) {
            key.with("text-decoration", "line-through");
        }
        svg.text(middle.plus(keyWidth + PAD, 0), row.type(), Font.TYPE, Ink.QUIET);
        if (!row.value().isEmpty()) {
            svg.text(middle.plus(keyWidth + PAD + typeWidth, 0), row.value(), Font.CODE, Ink.TEXT);
        }
    }

    private void drawFoot(Svg svg, Point top) {
        if (card.asides().isEmpty() && changes.isEmpty()) {
            return;
        }
        int asides = card.asides().isEmpty() ? 0 : card.asides().size() * LINE + MARGIN;
        if (!changes.isEmpty()) {
            markChanged(svg, top.plus(0, asides), height() - rowTop(card.rows().size()) - asides);
        }
        if (rowTop(card.rows().size()) > 0) {
            svg.path("M" + top + "h" + width).stroke(Ink.RULE, 1);
        }
        Point line = top.plus(PAD, MARGIN + LINE / 2);
        for (String aside : card.asides()) {
            svg.text(line, aside, Font.SMALL, Ink.QUIET);
            line = line.plus(0, LINE);
        }
        for (String change : changes) {
            svg.text(line.plus(0, asides == 0 ? 0 : 1), change, Font.SMALL, Ink.CHANGE);
            line = line.plus(0, LINE);
        }
    }

    /** The end of an arrow inside its row: full if it holds a count, hollow if it is weak. */
    static void drawDot(Svg svg, Point centre, boolean weak) {
        svg.dot(centre, DOT).fill(weak ? Ink.BOX : Ink.ARROW).stroke(Ink.ARROW, weak ? 1.5 : 0);
    }

    private void markChanged(Svg svg, Point top, int height) {
        svg.rect(top, width, height, 0).fill(Ink.CHANGED_ROW);
        svg.rect(top, MARK_WIDTH, height, 0).fill(Ink.MARK);
    }

    private int rowTop(int row) {
        int content = card.content().isEmpty() ? 0 : LINE + MARGIN;
        return (card.isStack() ? 0 : HEADER + content + LINE + 2 * MARGIN) + row * ROW;
    }

    private int titleOffset() {
        return card.number() == 0 ? 0 : Font.STRONG.width(card.label()) + PAD / 2;
    }

    private int widthOf(Card.Row row) {
        int rest = row.value().isEmpty()
                ? Font.TYPE.width(row.type()) + (row.hasArrow() ? DOT_INSET + DOT : 0)
                : typeWidth + Font.CODE.width(row.value());
        return keyWidth + rest + 2 * PAD;
    }

    private String colour() {
        return "rgb(" + Html.rgbOf(card.number()) + ")";
    }

    private static int widest(Stream<String> texts, Font font) {
        return texts.mapToInt(font::width).max().orElse(0);
    }
}
