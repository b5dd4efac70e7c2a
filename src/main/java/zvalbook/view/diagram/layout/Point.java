package zvalbook.view.diagram.layout;

/** A place in the picture, in whole pixels. */
public record Point(int x, int y) {
    public Point plus(int right, int down) {
        return new Point(x + right, y + down);
    }

    @Override
    public String toString() {
        return x + " " + y;
    }
}
