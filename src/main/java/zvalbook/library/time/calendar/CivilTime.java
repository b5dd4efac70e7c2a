package zvalbook.library.time.calendar;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * What calendar and clock show at any timestamp. java.time ends at years of nine digits, but the calendar repeats itself
 * every 400 years, so this is a time near 1970 and the years that were taken off it.
 */
public record CivilTime(LocalDateTime near, long yearsOff) {
    public static final int SECONDS_PER_DAY = 86_400;
    static final int YEARS_PER_CYCLE = 400;
    static final long DAYS_PER_CYCLE = 146_097;
    static final long SECONDS_PER_CYCLE = DAYS_PER_CYCLE * SECONDS_PER_DAY;

    private static final int MONTHS = 12;

    /** At the very ends of the range the sum wraps around, as it does in timelib. */
    public static CivilTime at(long instant, int offset) {
        long local = instant + offset;
        return new CivilTime(
                LocalDateTime.ofEpochSecond(Math.floorMod(local, SECONDS_PER_CYCLE), 0, ZoneOffset.UTC),
                Math.floorDiv(local, SECONDS_PER_CYCLE) * YEARS_PER_CYCLE);
    }

    /** The midnight with which a day starts, counting days from 1970. */
    public static CivilTime ofDay(long day) {
        return new CivilTime(
                LocalDate.ofEpochDay(Math.floorMod(day, DAYS_PER_CYCLE)).atStartOfDay(),
                Math.floorDiv(day, DAYS_PER_CYCLE) * YEARS_PER_CYCLE);
    }

    /** The days from 1970 to a date, whose month may lie outside its year and whose day outside its month. */
    public static long dayOf(long year, long month, long day) {
        long wholeYear = year + Math.floorDiv(month - 1, MONTHS);
        LocalDate near =
                LocalDate.of(Math.floorMod(wholeYear, YEARS_PER_CYCLE), Math.floorMod(month - 1, MONTHS) + 1, 1);
        return Math.floorDiv(wholeYear, YEARS_PER_CYCLE) * DAYS_PER_CYCLE + near.toEpochDay() + day - 1;
    }

    public static long lengthOfMonth(long year, long month) {
        return dayOf(year, month + 1, 1) - dayOf(year, month, 1);
    }

    /** Sunday is 0. */
    static int weekdayOf(long day) {
        return ofDay(day).near.getDayOfWeek().getValue() % 7;
    }

    /** The days from 1 January to a day of an ISO week, in which Monday is 1. */
    public static long daysToIsoWeek(long year, long week, long weekday) {
        int newYear = weekdayOf(dayOf(year, 1, 1));
        return (newYear > 4 ? 7 - newYear : -newYear) + (week - 1) * 7 + weekday;
    }

    public long year() {
        return near.getYear() + yearsOff;
    }

    public int month() {
        return near.getMonthValue();
    }

    public int day() {
        return near.getDayOfMonth();
    }

    public int secondOfDay() {
        return near.toLocalTime().toSecondOfDay();
    }
}
