package zvalbook.view.diagram.layout;

/** The ways that an arrow can run. */
public enum Direction {
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0),
    UP(0, -1);

    final int dx;
    final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    boolean isHorizontal() {
        return dy == 0;
    }

    boolean isOpposite(Direction other) {
        return dx == -other.dx && dy == -other.dy;
    }
}
