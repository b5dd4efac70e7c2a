package zvalbook.view.diagram.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Some boxes in their places, which move as one. Figures are fitted together by their outlines, so one can reach under
 * another.
 *
 * @param breaks how often a row or a column had to be broken for lack of room
 */
record Figure(Map<Integer, Rect> boxes, int breaks) {
    static final Figure EMPTY = new Figure(Map.of(), 0);

    static Figure of(int box, BoxSize size) {
        return new Figure(Map.of(box, new Rect(0, 0, size.width(), size.height())), 0);
    }

    int width() {
        return boxes.values().stream().mapToInt(Rect::right).max().orElse(0);
    }

    int height() {
        return boxes.values().stream().mapToInt(Rect::bottom).max().orElse(0);
    }

    Figure with(Figure other, int x, int y) {
        Map<Integer, Rect> both = new LinkedHashMap<>(boxes);
        other.boxes.forEach((box, place) -> both.put(box, place.moved(x, y)));
        return new Figure(both, breaks + other.breaks);
    }

    Figure broken(int times) {
        return new Figure(boxes, breaks + times);
    }

    /** The same, with its leftmost box at 0. */
    Figure flushLeft() {
        return EMPTY.with(this, -boxes.values().stream().mapToInt(Rect::x).min().orElse(0), 0);
    }

    /** How far to the right another figure must stand to be clear of this one. */
    int clearanceRight(Figure other, int gap) {
        int x = 0;
        for (Rect mine : boxes.values()) {
            for (Rect theirs : other.boxes.values()) {
                x = mine.sharesRowsWith(theirs, gap) ? Math.max(x, mine.right() + gap - theirs.x()) : x;
            }
        }
        return x;
    }

    /** How far down another figure, at some x, must stand to be below this one. */
    int clearanceBelow(Figure other, int x, int gap) {
        int y = 0;
        for (Rect theirs : other.boxes.values()) {
            Rect moved = theirs.moved(x, 0);
            for (Rect mine : boxes.values()) {
                y = mine.sharesColumnsWith(moved, 2 * Rect.GRID) ? Math.max(y, mine.bottom() + gap - theirs.y()) : y;
            }
        }
        return y;
    }

    /** The part of the picture that figures may be packed into. A column is full at {@code height}. */
    record Room(int left, int width, int height, int columnGap, int rowGap) {}

    /** Adds each figure to the first column that is not full, or else as high up as it can stand. */
    Figure packed(List<Figure> figures, Room room) {
        Figure all = this;
        SortedSet<Integer> columns = new TreeSet<>();
        for (Figure figure : figures) {
            int bestX = Math.max(0, Math.min(room.left, room.width - figure.width()));
            int bestY = all.clearanceBelow(figure, bestX, room.rowGap);
            for (int x : columns.headSet(room.width - figure.width() + 1)) {
                int y = all.clearanceBelow(figure, x, room.rowGap);
                if (bestY + figure.height() > room.height && y < bestY) {
                    bestX = x;
                    bestY = y;
                }
            }
            all = all.with(figure, bestX, bestY).broken(bestX > room.left && bestY == 0 ? 1 : 0);
            columns.add(bestX + figure.width() + room.columnGap);
        }
        return all;
    }
}
