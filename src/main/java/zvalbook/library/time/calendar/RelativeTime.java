package zvalbook.library.time.calendar;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The value of a DateInterval, and the relative part of a date string: amounts of each unit, and days to move on to. */
public final class RelativeTime {
    /** Where the search for a day of the week starts. */
    public enum WeekdaySearch {
        /** As in "next Monday". */
        AFTER_TODAY,
        /** As in "Monday" and "this Monday". */
        FROM_TODAY,
        /** As in "Monday next week": in the week from Monday to Sunday. */
        WITHIN_WEEK
    }

    public enum MonthEdge {
        FIRST_DAY,
        LAST_DAY
    }

    /** The counts that have no fixed length. Only one of them applies. */
    public enum Counting {
        /** As in "3 weekdays". */
        WORKING_DAYS,
        /** As in "second Monday of". */
        FROM_START_OF_MONTH,
        /** As in "last Monday of". */
        FROM_END_OF_MONTH
    }

    public long years;
    public long months;
    public long days;
    public long hours;
    public long minutes;
    public long seconds;
    public long micros;

    /** Not 0 if it points into the past. A script can store any number here, and reads it back. */
    public int invert;

    /** Known only for the difference of two dates. */
    public OptionalLong totalDays = OptionalLong.empty();

    public boolean seeksWeekday;

    /** Sunday is 0. "ago" makes it negative, and Sunday -7. */
    public int weekday;

    public WeekdaySearch search = WeekdaySearch.AFTER_TODAY;
    public @Nullable MonthEdge edge;
    public @Nullable Counting counting;
    public long workingDays;

    public RelativeTime copy() {
        RelativeTime copy = amountsTimes(1);
        copy.invert = invert;
        copy.totalDays = totalDays;
        copy.seeksWeekday = seeksWeekday;
        copy.weekday = weekday;
        copy.search = search;
        copy.edge = edge;
        copy.counting = counting;
        copy.workingDays = workingDays;
        return copy;
    }

    /** The plain amounts alone, each multiplied. */
    RelativeTime amountsTimes(int factor) {
        RelativeTime scaled = new RelativeTime();
        scaled.setAmounts(this, factor);
        return scaled;
    }

    private void setAmounts(RelativeTime source, int factor) {
        years = source.years * factor;
        months = source.months * factor;
        days = source.days * factor;
        hours = source.hours * factor;
        minutes = source.minutes * factor;
        seconds = source.seconds * factor;
        micros = source.micros * factor;
    }

    /** What "ago" does to all that came before it, but for the fractions of a second. */
    public void turnBack() {
        setAmounts(this, -1);
        micros = -micros;
        weekday = weekday == 0 ? -7 : -weekday;
        workingDays = counting == Counting.WORKING_DAYS ? -workingDays : workingDays;
    }

    /** Whether it names days of the week, so that there is no telling what its opposite is. */
    public boolean dependsOnWeekday() {
        return seeksWeekday || counting != null;
    }

    long clockSeconds() {
        return hours * 3600 + minutes * 60 + seconds;
    }

    RelativeTime dateAmounts() {
        RelativeTime date = new RelativeTime();
        date.years = years;
        date.months = months;
        date.days = days;
        return date;
    }

    boolean movesDate() {
        return years != 0 || months != 0 || days != 0;
    }
}
