package zvalbook.library.random.generators;

import java.util.OptionalDouble;
import zvalbook.operators.Host;

/**
 * The evenly spaced floats of an interval, counted from the end that is further from zero: Goualard's γ-section
 * ("Drawing random floating-point numbers from an interval", 2022), which PHP's results depend on.
 */
public final class FloatGrid {
    private final double min;
    private final double max;
    private final boolean startsAtMax;
    private final double spacing;

    /** The number of the point at the other end. That last step may be a shorter one. */
    private final long last;

    public FloatGrid(double min, double max) {
        this.min = min;
        this.max = max;
        startsAtMax = Math.abs(min) <= Math.abs(max);
        spacing = startsAtMax ? max - Math.nextDown(max) : Math.nextUp(min) - min;
        double steps = max / spacing - min / spacing;
        double lost = startsAtMax ? -min / spacing - (steps - max / spacing) : max / spacing - (steps + min / spacing);
        last = (long) Math.ceil(steps) + (steps == Math.ceil(steps) && lost > 0 ? 1 : 0);
    }

    /** Empty if the interval has no float. */
    public OptionalDouble draw(Host host, RandomSource source, boolean withMin, boolean withMax) {
        long first = (startsAtMax ? withMax : withMin) ? 0 : 1;
        long end = (startsAtMax ? withMin : withMax) ? last : last - 1;
        return end < first
                ? OptionalDouble.empty()
                : OptionalDouble.of(point(first + source.upTo(host, end - first, Long.BYTES)));
    }

    /** The number is taken in two parts, and the start quartered, so that nothing is rounded and nothing overflows. */
    private double point(long number) {
        if (number == last) {
            return startsAtMax ? min : max;
        }
        double step = startsAtMax ? -spacing : spacing;
        return 4 * ((startsAtMax ? max : min) / 4 + (double) (number >> 2) * step) + (double) (number & 3) * step;
    }
}
