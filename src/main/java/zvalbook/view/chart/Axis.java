package zvalbook.view.chart;

/** What one direction of a plot measures. Its range follows from the data. */
public record Axis(String title, AxisUnit unit, boolean logarithmic) {
    /** It always includes zero. */
    public static Axis linear(String title, AxisUnit unit) {
        return new Axis(title, unit, false);
    }

    /** Zero stands one step below the lowest tick. With a negative value, the axis is linear after all. */
    public static Axis logarithmic(String title, AxisUnit unit) {
        return new Axis(title, unit, true);
    }
}
