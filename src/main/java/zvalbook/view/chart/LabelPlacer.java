package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;

/** Finds room for labels inside a plot: clear of each other always, and of the lines where it can. */
final class LabelPlacer {
    static final int HEIGHT = 14;

    private static final int GAP = 7;
    private static final int ROWS_TRIED = 3;

    private final Rect area;
    private final List<Rect> labels = new ArrayList<>();
    private final List<Rect> strokes = new ArrayList<>();

    LabelPlacer(Rect area) {
        this.area = area;
    }

    /** Notes a line that labels should not cover. */
    void avoid(List<Point> corners) {
        for (int i = 1; i < corners.size(); i++) {
            Point from = corners.get(i - 1);
            Point to = corners.get(i);
            // A slope is taken in pieces, since the box around all of it is mostly empty.
            int pieces = Math.max(1, Math.abs(to.x() - from.x()) / GAP);
            for (int piece = 0; piece < pieces; piece++) {
                Point start = between(from, to, piece, pieces);
                Point end = between(from, to, piece + 1, pieces);
                strokes.add(new Rect(
                        Math.min(start.x(), end.x()) - 1,
                        Math.min(start.y(), end.y()) - 1,
                        Math.abs(end.x() - start.x()) + 2,
                        Math.abs(end.y() - start.y()) + 2));
            }
        }
    }

    private static Point between(Point from, Point to, int piece, int pieces) {
        return from.plus((to.x() - from.x()) * piece / pieces, (to.y() - from.y()) * piece / pieces);
    }

    /** Takes the nearest of the free places around a point that cover the least of the lines. */
    Optional<Rect> place(Point near, int width) {
        List<Rect> candidates = new ArrayList<>();
        int centred = Math.max(area.x(), Math.min(near.x() - width / 2, area.right() - width));
        for (int row = 0; row < ROWS_TRIED; row++) {
            for (int top : List.of(near.y() - (row + 1) * HEIGHT - GAP / 2, near.y() + row * HEIGHT + GAP / 2)) {
                for (int left : List.of(near.x() + GAP, near.x() - GAP - width, centred)) {
                    candidates.add(new Rect(left, top, width, HEIGHT));
                }
            }
        }
        Optional<Rect> best = candidates.stream()
                .filter(box -> isInside(box) && overlaps(box, labels) == 0)
                .min(Comparator.comparingLong(box -> overlaps(box, strokes)));
        best.ifPresent(labels::add);
        return best;
    }

    private boolean isInside(Rect box) {
        return box.x() >= area.x()
                && box.right() <= area.right()
                && box.y() >= area.y()
                && box.bottom() <= area.bottom();
    }

    private static long overlaps(Rect box, List<Rect> others) {
        return others.stream()
                .filter(other -> box.x() < other.right() && other.x() < box.right())
                .filter(other -> box.y() < other.bottom() && other.y() < box.bottom())
                .count();
    }
}
