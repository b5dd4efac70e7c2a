package zvalbook.view.chart;

/** A place in a plot that is pointed out. A label that finds no free room is left to the plain text; the first get theirs first. */
public record Marker(Kind kind, long x, long y, String label) {
    /** How it is drawn. */
    public enum Kind {
        /** A dot. */
        POINT,
        /** A dashed line from top to bottom, for something that happened at x. */
        EVENT,
        /** A dashed line from left to right, for a bound at y. */
        LEVEL
    }

    public static Marker point(long x, long y, String label) {
        return new Marker(Kind.POINT, x, y, label);
    }

    /** The label may be empty. */
    public static Marker event(long x, String label) {
        return new Marker(Kind.EVENT, x, 0, label);
    }

    public static Marker level(long y, String label) {
        return new Marker(Kind.LEVEL, 0, y, label);
    }
}
