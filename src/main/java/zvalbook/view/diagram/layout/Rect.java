package zvalbook.view.diagram.layout;

/** An upright rectangle. Those of boxes lie on the grid along which arrows run. */
public record Rect(int x, int y, int width, int height) {
    public static final int GRID = 8;

    /** The least multiple of the grid that holds a length. */
    public static int snapped(int length) {
        return Math.floorDiv(length + GRID - 1, GRID) * GRID;
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public Point corner() {
        return new Point(x, y);
    }

    Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    Rect moved(int right, int down) {
        return new Rect(x + right, y + down, width, height);
    }

    boolean sharesColumnsWith(Rect other, int gap) {
        return x < other.right() + gap && other.x < right() + gap;
    }

    boolean sharesRowsWith(Rect other, int gap) {
        return y < other.bottom() + gap && other.y < bottom() + gap;
    }

    int distanceAcross(int fromX) {
        return Math.max(0, Math.max(x - fromX, fromX - right()));
    }

    int distanceDown(int fromY) {
        return Math.max(0, Math.max(y - fromY, fromY - bottom()));
    }

    int distanceFrom(Point point) {
        return distanceAcross(point.x()) + distanceDown(point.y());
    }
}
