package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;

/** An axis that is fitted to its data: the ends of its range, and the round ticks between them. */
record Ruler(AxisUnit unit, boolean logarithmic, long low, long high, List<Long> ticks) {
    /** A range that starts and ends at a tick, with at most so many steps between them, or three if that is more. */
    static Ruler rounded(Axis axis, List<Long> values, int maxSteps) {
        LongSummaryStatistics range = values.stream().mapToLong(Long::longValue).summaryStatistics();
        int steps = Math.max(3, maxSteps);
        boolean logarithmic = axis.logarithmic() && range.getMin() >= 0 && range.getMax() > 0;
        List<Long> ticks = logarithmic
                ? powers(axis.unit(), values, steps)
                : multiples(axis.unit(), Math.min(0, range.getMin()), Math.max(0, range.getMax()), steps);
        return new Ruler(
                axis.unit(),
                logarithmic,
                Math.min(ticks.get(0), range.getMin()),
                Math.max(ticks.get(ticks.size() - 1), range.getMax()),
                ticks);
    }

    /** The same, but a linear range ends with its data, which then fills the plot. */
    static Ruler tight(Axis axis, List<Long> values, int maxSteps) {
        Ruler rounded = rounded(axis, values, maxSteps);
        long end = values.stream().max(Long::compare).orElse(0L);
        if (rounded.logarithmic || end <= 0) {
            return rounded;
        }
        List<Long> ticks = rounded.ticks.stream().filter(tick -> tick <= end).toList();
        return new Ruler(rounded.unit, false, rounded.low, end, ticks);
    }

    private static List<Long> multiples(AxisUnit unit, long least, long most, int maxSteps) {
        long step = 1;
        while (Math.ceil((double) most / step) - Math.floor((double) least / step) > maxSteps
                && step < Long.MAX_VALUE / 3) {
            step = unit.nextStep(step);
        }
        List<Long> ticks = new ArrayList<>(List.of(0L));
        for (long tick = 0; tick > least && tick >= Long.MIN_VALUE + step; tick -= step) {
            ticks.add(0, tick - step);
        }
        for (long tick = 0; (tick < most || ticks.size() == 1) && tick <= Long.MAX_VALUE - step; tick += step) {
            ticks.add(tick + step);
        }
        return ticks;
    }

    private static List<Long> powers(AxisUnit unit, List<Long> values, int maxSteps) {
        LongSummaryStatistics positive =
                values.stream().mapToLong(Long::longValue).filter(v -> v > 0).summaryStatistics();
        for (long ratio = unit.base(); ; ratio *= unit.base()) {
            long tick = 1;
            while (tick <= positive.getMin() / ratio) {
                tick *= ratio;
            }
            List<Long> ticks = new ArrayList<>(values.contains(0L) ? List.of(0L, tick) : List.of(tick));
            for (int above = 0; (tick < positive.getMax() || above == 0) && tick <= Long.MAX_VALUE / ratio; above++) {
                tick *= ratio;
                ticks.add(tick);
            }
            if (ticks.size() - 1 <= maxSteps) {
                return ticks;
            }
        }
    }

    /** Where a value lies, from 0 at the low end to 1 at the high end. */
    double fractionOf(long value) {
        double length = position(high) - position(low);
        return length == 0 ? 0 : (position(value) - position(low)) / length;
    }

    private double position(long value) {
        if (!logarithmic) {
            return (double) value;
        }
        if (value > 0) {
            return StrictMath.log((double) value);
        }
        double lowest = StrictMath.log((double) ticks.get(1));
        return lowest - (ticks.size() > 2 ? StrictMath.log((double) ticks.get(2)) - lowest : 1);
    }
}
