package zvalbook.view.chart;

import java.util.List;

/**
 * One line of a plot.
 *
 * @param label what the legend calls it; a series without one is not in the legend
 * @param colour its place in the order of colours, from 0
 * @param samples in ascending order of x
 */
public record Series(String label, int colour, Join join, List<Sample> samples) {
    /** One measurement. */
    public record Sample(long x, long y) {}

    /** What is drawn between two samples. */
    public enum Join {
        /** A straight line. While there is room, each sample has a dot. */
        LINE,
        /** A value holds until the next sample. */
        STEPS,
        /** A straight line, with the area below it tinted. */
        AREA
    }

    public Series {
        samples = List.copyOf(samples);
    }
}
