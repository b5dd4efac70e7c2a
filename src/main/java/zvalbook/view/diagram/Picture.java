package zvalbook.view.diagram;

import static zvalbook.view.diagram.layout.Rect.GRID;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.view.diagram.Svg.Layer;
import zvalbook.view.diagram.layout.Layout;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;

/** The diagram as a drawing: the stack beside the heap, the garbage below them, and a key to the marks. */
record Picture(Svg svg, Size size) {
    /** What an output has in JupyterLab on a laptop, less its padding, and the height of a 16:9 slide of that width. */
    static final Layout.Page SLIDE = new Layout.Page(808, 454);

    private static final double LARGEST_SCALE = 1.3;
    private static final int TITLE_MIDDLE = 13;
    private static final int SEAM = 4;
    private static final int KEY = 20;
    private static final int SAMPLE = 24;
    private static final int TURN = 5;
    private static final int TIP_LENGTH = 7;
    private static final int TIP_SPREAD = 3;
    private static final int DOT = 3;
    private static final String CHANGED = "new or changed";
    private static final String WEAK = "weak: holds no count";
    private static final String ABBREVIATED = "rc: refcount";

    /** A picture that leaves room on its page is shown larger, and none is shown smaller. */
    record Size(int width, int height, double scale) {
        int shownWidth() {
            return (int) (width * scale);
        }

        int shownHeight() {
            return (int) Math.ceil(height * (double) shownWidth() / width);
        }
    }

    /** What stands over a part of the picture. */
    record Title(String words, String detail) {
        int width() {
            return Font.HEADING.width(words) + Font.PLAIN.width(detail) + 3 * GRID;
        }
    }

    /** The titles of the three parts. */
    record Titles(Title stack, Title heap, Title garbage) {}

    static Picture of(Scene living, @Nullable Scene garbage, Titles titles, Layout.Page page) {
        int room = page.height() - KEY;
        Layout<CardShape> waste = garbage == null ? null : garbage.layOut(new Layout.Page(page.width(), room * 2 / 3));
        Layout<CardShape> heap =
                living.layOut(new Layout.Page(page.width(), room - (waste == null ? 0 : waste.height() + SEAM)));
        Rect stack = stackBand(living, heap);
        List<String> key = new ArrayList<>(keyFor(living, heap));
        int width = Math.max(heap.width(), stack.right() + SEAM + titles.heap().width());
        if (waste != null) {
            key.addAll(keyFor(garbage, waste));
            width = Math.max(width, Math.max(waste.width(), titles.garbage().width()));
        }
        List<String> meanings = key.stream().distinct().toList();
        width = Math.max(
                width, GRID + meanings.stream().mapToInt(Picture::keyWidth).sum());

        Svg svg = new Svg();
        int height = heap.height();
        svg.rect(Layer.BAND, new Rect(0, 0, width, height), GRID).fill(Ink.BAND).named("band");
        svg.rect(Layer.BAND, new Rect(0, 0, stack.width() + SEAM, Math.min(height, stack.height() + SEAM)), 0)
                .fill(Ink.PAPER);
        svg.rect(Layer.BAND, stack, GRID).fill(Ink.STACK_BAND).named("band");
        boolean hasRoom = titles.stack().width() <= stack.width();
        drawTitle(
                svg,
                stack.corner(),
                hasRoom ? titles.stack() : new Title(titles.stack().words(), ""),
                Ink.TEXT);
        drawTitle(svg, new Point(stack.right() + SEAM, 0), titles.heap(), Ink.TEXT);
        draw(svg, living, heap, 0);
        if (waste != null) {
            Rect band = new Rect(0, height + SEAM, width, waste.height());
            svg.rect(Layer.BAND, band, GRID).fill(Ink.GARBAGE_BAND).named("band");
            drawTitle(svg, band.corner(), titles.garbage(), Ink.GARBAGE);
            draw(svg, garbage, waste, band.y());
            height = band.bottom();
        }
        drawKey(svg, meanings, new Point(GRID, height + KEY / 2 + 1));
        height += meanings.isEmpty() ? 0 : KEY;
        double scale = Math.min((double) page.width() / width, (page.height() - 1.0) / height);
        return new Picture(svg, new Size(width, height, Math.max(1, Math.min(LARGEST_SCALE, scale))));
    }

    /** It reaches to the bottom, unless the heap needs the room below it. */
    private static Rect stackBand(Scene scene, Layout<CardShape> layout) {
        List<Integer> frames = scene.stack();
        Rect last = layout.places().get(frames.get(frames.size() - 1));
        int width = last.right() + Layout.STACK_MARGIN;
        boolean isAlone = layout.places().entrySet().stream()
                .allMatch(box -> frames.contains(box.getKey()) || box.getValue().x() > width + SEAM);
        return new Rect(0, 0, width, isAlone ? layout.height() : last.bottom() + Layout.STACK_MARGIN);
    }

    private static void drawTitle(Svg svg, Point corner, Title title, Ink ink) {
        Point start = corner.plus(GRID, TITLE_MIDDLE);
        svg.text(start, title.words(), Font.HEADING, ink);
        svg.text(start.plus(Font.HEADING.width(title.words()) + GRID, 1), title.detail(), Font.PLAIN, Ink.QUIET);
    }

    private static void draw(Svg svg, Scene scene, Layout<CardShape> layout, int top) {
        for (int step = 0; step < scene.pictures().size(); step++) {
            svg.showIn(1L << step);
            for (Card card : scene.pictures().get(step)) {
                Point corner = layout.places().get(card.id()).corner().plus(0, top);
                layout.sizes().get(card.id()).draw(svg, card, corner);
            }
        }
        layout.arrows().forEach((link, corners) -> {
            svg.showIn(link.steps());
            drawArrow(svg, corners.stream().map(point -> point.plus(0, top)).toList(), link.weak())
                    .named("arrow");
        });
        svg.showIn(-1);
    }

    /** Its dot is full if it holds a count, and hollow if it is weak. Returns its line. */
    private static Svg.Shape drawArrow(Svg svg, List<Point> points, boolean weak) {
        Point tip = points.get(points.size() - 1);
        int dx = Integer.signum(tip.x() - points.get(points.size() - 2).x());
        int dy = Integer.signum(tip.y() - points.get(points.size() - 2).y());
        Point base = tip.plus(-dx * TIP_LENGTH, -dy * TIP_LENGTH);
        StringBuilder path = new StringBuilder("M" + points.get(0));
        for (int i = 1; i < points.size() - 1; i++) {
            Point corner = points.get(i);
            path.append("L" + nearCorner(corner, points.get(i - 1)));
            path.append("Q" + corner + " " + nearCorner(corner, points.get(i + 1)));
        }
        Svg.Shape line = svg.path(Layer.ARROW, path + "L" + tip.plus(-dx * DOT, -dy * DOT))
                .stroke(Ink.ARROW, 1.25);
        if (weak) {
            line.with("stroke-dasharray", "4 3");
        }
        String barbs =
                "L" + base.plus(dy * TIP_SPREAD, dx * TIP_SPREAD) + "L" + base.plus(-dy * TIP_SPREAD, -dx * TIP_SPREAD);
        svg.path(Layer.ARROW, "M" + tip + barbs + "z").fill(Ink.ARROW);
        Svg.Shape dot = svg.dot(points.get(0), DOT).fill(weak ? Ink.BOX : Ink.ARROW);
        if (weak) {
            dot.stroke(Ink.ARROW, 1);
        }
        return line;
    }

    /** Where the curve round a corner meets the straight line to a neighbouring point. */
    private static Point nearCorner(Point corner, Point neighbour) {
        return corner.plus(
                Math.max(-TURN, Math.min(TURN, (neighbour.x() - corner.x()) / 2)),
                Math.max(-TURN, Math.min(TURN, (neighbour.y() - corner.y()) / 2)));
    }

    private static List<String> keyFor(Scene scene, Layout<CardShape> layout) {
        boolean changed = scene.cards()
                .anyMatch(card ->
                        !card.changes().isEmpty() || card.rows().stream().anyMatch(Card.Row::changed));
        boolean weak = layout.arrows().keySet().stream().anyMatch(link -> link.weak());
        boolean abbreviated = scene.cards()
                .anyMatch(card -> card.isCounted()
                        && layout.sizes().get(card.id()).wording().abbreviates());
        return Stream.of(changed ? CHANGED : "", weak ? WEAK : "", abbreviated ? ABBREVIATED : "")
                .filter(meaning -> !meaning.isEmpty())
                .toList();
    }

    private static int keyWidth(String meaning) {
        return sampleWidth(meaning) + Font.PLAIN.width(meaning) + 2 * GRID;
    }

    private static int sampleWidth(String meaning) {
        return meaning.equals(ABBREVIATED) ? 0 : SAMPLE + GRID;
    }

    private static void drawKey(Svg svg, List<String> key, Point start) {
        Point at = start;
        for (String meaning : key) {
            if (meaning.equals(WEAK)) {
                drawArrow(svg, List.of(at, at.plus(SAMPLE, 0)), true);
            } else if (meaning.equals(CHANGED)) {
                CardShape.markChanged(svg, new Rect(at.x(), at.y() - SAMPLE / 4, SAMPLE, SAMPLE / 2));
            }
            svg.text(at.plus(sampleWidth(meaning), 0), meaning, Font.PLAIN, Ink.QUIET);
            at = at.plus(keyWidth(meaning), 0);
        }
    }
}
