package zvalbook.view.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import zvalbook.view.diagram.Svg.Font;
import zvalbook.view.diagram.Svg.Ink;
import zvalbook.view.diagram.Svg.Point;

/** The diagram as an image: the stack beside the heap, the garbage below them, and a key to the marks. */
record Picture(String svg, int width, int height) {
    private static final int PAD = 12;
    private static final int TITLE = 38;
    private static final int GAP = 8;
    private static final int KEY = 28;
    private static final int RADIUS = 8;
    private static final int TURN = 7;
    private static final int TIP_LENGTH = 9;
    private static final int TIP_SPREAD = 4;
    private static final String CHANGED = "changed by the last code";
    private static final String WEAK = "weak: holds no count";

    /** What stands over a part of the picture. */
    record Title(String words, String detail) {
        int width() {
            return Font.HEADING.width(words) + GAP + Font.SMALL.width(detail) + 2 * PAD;
        }
    }

    /** A part of the picture. */
    record Area(Title title, List<Card> cards) {}

    static Picture of(Area stack, Area heap, Area garbage) {
        List<Card> living =
                Stream.concat(stack.cards().stream(), heap.cards().stream()).toList();
        CardLayout.Plan plan = CardLayout.of(living);
        CardLayout.Plan waste = garbage.cards().isEmpty() ? null : CardLayout.of(garbage.cards());
        int stackCard = plan.cards().get(0).shape().width();
        int stackWidth = Math.max(stackCard + 2 * PAD, stack.title().width());
        // A narrow stack stands at the right of its band, so that the arrows' turns fall in the heap's.
        int indent = stackWidth - PAD - stackCard;
        int width = Math.max(
                indent + plan.width() + PAD, stackWidth + GAP / 2 + heap.title().width());
        if (waste != null) {
            width = Math.max(
                    width, Math.max(waste.width() + 2 * PAD, garbage.title().width()));
        }
        List<Card> all =
                Stream.concat(living.stream(), garbage.cards().stream()).toList();
        List<String> key = keyFor(all);
        width = Math.max(width, PAD + key.stream().mapToInt(Picture::keyWidth).sum());

        Svg svg = new Svg();
        int height = TITLE + plan.height() + PAD;
        drawBand(svg, new Point(0, 0), stackWidth, height, stack.title(), false);
        drawBand(svg, new Point(stackWidth + GAP / 2, 0), width - stackWidth - GAP / 2, height, heap.title(), false);
        draw(svg, plan, new Point(indent, TITLE));
        if (waste != null) {
            drawBand(svg, new Point(0, height + GAP / 2), width, TITLE + waste.height() + PAD, garbage.title(), true);
            draw(svg, waste, new Point(PAD, height + GAP / 2 + TITLE));
            height += GAP / 2 + TITLE + waste.height() + PAD;
        }
        drawKey(svg, key, new Point(PAD, height + KEY / 2));
        height += key.isEmpty() ? 0 : KEY;
        return new Picture(svg.render(width, height), width, height);
    }

    private static void drawBand(Svg svg, Point corner, int width, int height, Title title, boolean garbage) {
        svg.rect(corner, width, height, RADIUS)
                .fill(garbage ? Ink.GARBAGE_BAND : Ink.BAND)
                .named("band");
        Point start = corner.plus(PAD, TITLE / 2);
        svg.text(start, title.words(), Font.HEADING, garbage ? Ink.GARBAGE : Ink.TEXT);
        svg.text(start.plus(Font.HEADING.width(title.words()) + GAP, 1), title.detail(), Font.SMALL, Ink.QUIET);
    }

    private static void draw(Svg svg, CardLayout.Plan plan, Point origin) {
        for (CardLayout.Placed card : plan.cards()) {
            card.shape().draw(svg, card.corner().plus(origin.x(), origin.y()));
        }
        for (CardLayout.Route route : plan.routes()) {
            List<Point> points = route.points().stream()
                    .map(point -> point.plus(origin.x(), origin.y()))
                    .toList();
            drawArrow(svg, points, route.weak()).named("arrow");
        }
    }

    /** Every arrow ends pointing to the right. Returns its line. */
    private static Svg.Shape drawArrow(Svg svg, List<Point> points, boolean weak) {
        StringBuilder path = new StringBuilder("M" + points.get(0));
        for (int i = 1; i < points.size() - 1; i++) {
            Point corner = points.get(i);
            path.append("L" + nearCorner(corner, points.get(i - 1)));
            path.append("Q" + corner + " " + nearCorner(corner, points.get(i + 1)));
        }
        Point tip = points.get(points.size() - 1);
        Svg.Shape line = svg.path(path + "L" + tip.plus(-TIP_LENGTH, 0)).stroke(Ink.ARROW, 1.5);
        if (weak) {
            line.with("stroke-dasharray", "5 4");
        }
        svg.path("M" + tip + "L" + tip.plus(-TIP_LENGTH, -TIP_SPREAD) + "v" + 2 * TIP_SPREAD + "z")
                .fill(Ink.ARROW);
        CardShape.drawDot(svg, points.get(0), weak);
        return line;
    }

    /** Where the curve round a corner meets the straight line to a neighbouring point. */
    private static Point nearCorner(Point corner, Point neighbour) {
        return corner.plus(
                Math.max(-TURN, Math.min(TURN, (neighbour.x() - corner.x()) / 2)),
                Math.max(-TURN, Math.min(TURN, (neighbour.y() - corner.y()) / 2)));
    }

    private static List<String> keyFor(List<Card> cards) {
        List<Card.Row> rows =
                cards.stream().flatMap(card -> card.rows().stream()).toList();
        List<String> key = new ArrayList<>();
        if (rows.stream().anyMatch(Card.Row::changed)
                || cards.stream().anyMatch(card -> !card.changes().isEmpty())) {
            key.add(CHANGED);
        }
        if (rows.stream().anyMatch(row -> row.weak() && row.hasArrow())) {
            key.add(WEAK);
        }
        return key;
    }

    private static int keyWidth(String meaning) {
        return sampleWidth(meaning) + GAP + Font.SMALL.width(meaning) + 2 * PAD;
    }

    private static int sampleWidth(String meaning) {
        return meaning.equals(WEAK) ? 4 * PAD : 2 * PAD;
    }

    private static void drawKey(Svg svg, List<String> key, Point start) {
        Point at = start;
        for (String meaning : key) {
            if (meaning.equals(WEAK)) {
                drawArrow(svg, List.of(at, at.plus(sampleWidth(meaning), 0)), true);
            } else {
                svg.rect(at.plus(0, -PAD / 2), sampleWidth(meaning), PAD, 0).fill(Ink.CHANGED_ROW);
                svg.rect(at.plus(0, -PAD / 2), CardShape.MARK_WIDTH, PAD, 0).fill(Ink.MARK);
            }
            svg.text(at.plus(sampleWidth(meaning) + GAP, 0), meaning, Font.SMALL, Ink.QUIET);
            at = at.plus(keyWidth(meaning), 0);
        }
    }
}
