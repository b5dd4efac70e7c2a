package zvalbook.library.time.calendar;

import org.jspecify.annotations.Nullable;
import zvalbook.library.time.calendar.RelativeTime.Counting;
import zvalbook.library.time.calendar.RelativeTime.MonthEdge;
import zvalbook.library.time.calendar.RelativeTime.WeekdaySearch;

/**
 * Moves dates by relative times. Years, months and days move the calendar and keep the time of day, while hours and
 * less are time that passes, so the two differ where the clocks change.
 */
public final class DateArithmetic {
    private static final int WEEK = 7;
    private static final int WORKING_WEEK = 5;

    private DateArithmetic() {}

    /** The moment that a date string means. The sign of an interval plays no part here. */
    public static Moment resolve(WallTime start, RelativeTime by, ZoneSetting zone, Zone.@Nullable Period preferred) {
        long clock = start.clockSeconds();
        long day = firstDay(start, by) + Math.floorDiv(clock, CivilTime.SECONDS_PER_DAY);
        CivilTime from = CivilTime.ofDay(by.seeksWeekday ? seekWeekday(day, by) : day);
        day = dayIn(
                from.year() + by.years, from.month() + (countsInMonth(by) ? 0 : by.months), from.day() + by.days, by);
        long micros = Math.floorMod(start.micros(), Moment.MICROS_PER_SECOND) + by.micros;
        clock = Math.floorMod(clock, CivilTime.SECONDS_PER_DAY)
                + by.clockSeconds()
                + Math.floorDiv(micros, Moment.MICROS_PER_SECOND);
        day += Math.floorDiv(clock, CivilTime.SECONDS_PER_DAY);
        if (by.counting == Counting.WORKING_DAYS) {
            day = afterWorkingDays(day, by.workingDays);
        }
        long local = day * CivilTime.SECONDS_PER_DAY + Math.floorMod(clock, CivilTime.SECONDS_PER_DAY);
        return Moment.at(zone.instantOf(local, preferred), Math.floorMod(micros, Moment.MICROS_PER_SECOND), zone);
    }

    /** As {@link #resolve}, from a date that stays in its season if it lands on a time that is shown twice. */
    public static Moment shift(Moment start, RelativeTime by) {
        return resolve(start.wall(), by, start.zone(), start.period());
    }

    /** Adds an interval that came from a difference, a date string or stored data: {@code timelib_add}. */
    public static Moment addCivil(Moment start, RelativeTime interval) {
        return shift(start, interval.dependsOnWeekday() ? interval : interval.amountsTimes(signOf(interval)));
    }

    /** {@code timelib_sub}, which takes a change back to winter time off the hours once more. */
    public static Moment subtractCivil(Moment start, RelativeTime interval) {
        return shift(start, interval.amountsTimes(-signOf(interval)));
    }

    /** Adds an ISO 8601 duration, or with a direction of -1 subtracts it: {@code timelib_add_wall}. */
    public static Moment addDuration(Moment start, RelativeTime interval, int direction) {
        RelativeTime signed = interval.amountsTimes(signOf(interval) * direction);
        Moment moved = signed.movesDate() ? shift(start, signed.dateAmounts()) : start;
        moved = moved.plus(signed.clockSeconds(), signed.micros);
        return interval.micros == 0 ? moved : moved.at(moved.wall());
    }

    private static int signOf(RelativeTime interval) {
        return interval.invert == 0 ? 1 : -1;
    }

    private static boolean countsInMonth(RelativeTime by) {
        return by.counting == Counting.FROM_START_OF_MONTH || by.counting == Counting.FROM_END_OF_MONTH;
    }

    /** "Second Monday of next month" goes to that month before it looks for a Monday. */
    private static long firstDay(WallTime start, RelativeTime by) {
        if (!countsInMonth(by)) {
            return dayIn(start.year(), start.month(), start.day(), by);
        }
        long month = start.month() + by.months + (by.counting == Counting.FROM_END_OF_MONTH ? 1 : 0);
        return dayIn(start.year(), month, 1, by);
    }

    private static long dayIn(long year, long month, long day, RelativeTime by) {
        return by.edge == MonthEdge.LAST_DAY
                ? CivilTime.dayOf(year, month + 1, 0)
                : CivilTime.dayOf(year, month, by.edge == MonthEdge.FIRST_DAY ? 1 : day);
    }

    private static long seekWeekday(long day, RelativeTime by) {
        int today = CivilTime.weekdayOf(day);
        if (by.search == WeekdaySearch.WITHIN_WEEK) {
            return day - (today == 0 ? WEEK : today) + (by.weekday == 0 ? WEEK : by.weekday);
        }
        if (by.weekday < 0) {
            return day - today - by.weekday - WEEK;
        }
        int ahead = Math.floorMod(by.weekday - today, WEEK);
        boolean skipsToday = by.search == WeekdaySearch.AFTER_TODAY && by.days >= 0;
        return day + (ahead == 0 && skipsToday ? WEEK : ahead);
    }

    /** A weekend counts as its Friday going forward, and otherwise as the Monday after it. */
    private static long afterWorkingDays(long day, long count) {
        int sinceMonday = (CivilTime.weekdayOf(day) + WEEK - 1) % WEEK;
        long target = Math.min(sinceMonday, count > 0 ? WORKING_WEEK - 1 : WORKING_WEEK) + count;
        return day - sinceMonday + Math.floorDiv(target, WORKING_WEEK) * WEEK + Math.floorMod(target, WORKING_WEEK);
    }
}
