package zvalbook.library.time;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * What calendar and clock show at any timestamp. java.time ends at years of nine digits, but the calendar repeats itself
 * every 400 years, so this is a time near 1970 and the years that were taken off it.
 */
record CivilTime(LocalDateTime near, long yearsOff) {
    static final int SECONDS_PER_DAY = 86_400;
    static final int YEARS_PER_CYCLE = 400;
    static final long SECONDS_PER_CYCLE = 146_097L * SECONDS_PER_DAY;

    private static final int MONTHS = 12;

    /** At the very ends of the range the sum wraps around, as it does in timelib. */
    static CivilTime at(long instant, int offset) {
        long local = instant + offset;
        return new CivilTime(
                LocalDateTime.ofEpochSecond(Math.floorMod(local, SECONDS_PER_CYCLE), 0, ZoneOffset.UTC),
                Math.floorDiv(local, SECONDS_PER_CYCLE) * YEARS_PER_CYCLE);
    }

    /** The seconds from 1970 to the start of a month, which may lie outside its year. */
    static long startOfMonth(long year, long month) {
        long wholeYear = year + Math.floorDiv(month - 1, MONTHS);
        LocalDate near =
                LocalDate.of(Math.floorMod(wholeYear, YEARS_PER_CYCLE), Math.floorMod(month - 1, MONTHS) + 1, 1);
        return Math.floorDiv(wholeYear, YEARS_PER_CYCLE) * SECONDS_PER_CYCLE + near.toEpochDay() * SECONDS_PER_DAY;
    }

    long year() {
        return near.getYear() + yearsOff;
    }
}
