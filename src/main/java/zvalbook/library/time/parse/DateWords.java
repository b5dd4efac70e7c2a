package zvalbook.library.time.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The English words of date strings, all in lower case. */
final class DateWords {
    enum Measure {
        MICROS,
        SECONDS,
        MINUTES,
        HOURS,
        DAYS,
        MONTHS,
        YEARS,
        WEEKDAY,
        WORKING_DAYS
    }

    /** @param size how many of the measure it is, or which day of the week */
    record TimeUnitWord(Measure measure, int size) {}

    private static final List<String> ORDINALS = List.of(
            "this",
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth");

    private DateWords() {}

    /** From 1, or 0 for a word that is no month. */
    static int month(String word) {
        return switch (word) {
            case "jan", "january", "i" -> 1;
            case "feb", "february", "ii" -> 2;
            case "mar", "march", "iii" -> 3;
            case "apr", "april", "iv" -> 4;
            case "may", "v" -> 5;
            case "jun", "june", "vi" -> 6;
            case "jul", "july", "vii" -> 7;
            case "aug", "august", "viii" -> 8;
            case "sep", "sept", "september", "ix" -> 9;
            case "oct", "october", "x" -> 10;
            case "nov", "november", "xi" -> 11;
            case "dec", "december", "xii" -> 12;
            default -> 0;
        };
    }

    static int ordinal(String word) {
        return switch (word) {
            case "next" -> 1;
            case "last", "previous" -> -1;
            case "eight" -> 8;
            default -> ORDINALS.indexOf(word);
        };
    }

    static @Nullable TimeUnitWord unit(String word) {
        return switch (word) {
            case "ms", "msec", "msecs", "millisecond", "milliseconds" -> new TimeUnitWord(Measure.MICROS, 1000);
            case "\u00c2\u00b5s",
                    "\u00c2\u00b5sec",
                    "\u00c2\u00b5secs",
                    "usec",
                    "usecs",
                    "microsecond",
                    "microseconds" -> new TimeUnitWord(Measure.MICROS, 1);
            case "sec", "secs", "second", "seconds" -> new TimeUnitWord(Measure.SECONDS, 1);
            case "min", "mins", "minute", "minutes" -> new TimeUnitWord(Measure.MINUTES, 1);
            case "hour", "hours" -> new TimeUnitWord(Measure.HOURS, 1);
            case "day", "days" -> new TimeUnitWord(Measure.DAYS, 1);
            case "week", "weeks" -> new TimeUnitWord(Measure.DAYS, 7);
            case "fortnight", "fortnights", "forthnight", "forthnights" -> new TimeUnitWord(Measure.DAYS, 14);
            case "month", "months" -> new TimeUnitWord(Measure.MONTHS, 1);
            case "year", "years" -> new TimeUnitWord(Measure.YEARS, 1);
            case "weekday", "weekdays" -> new TimeUnitWord(Measure.WORKING_DAYS, 1);
            case "sun", "sunday", "sundays" -> new TimeUnitWord(Measure.WEEKDAY, 0);
            case "mon", "monday", "mondays" -> new TimeUnitWord(Measure.WEEKDAY, 1);
            case "tue", "tuesday", "tuesdays" -> new TimeUnitWord(Measure.WEEKDAY, 2);
            case "wed", "wednesday", "wednesdays" -> new TimeUnitWord(Measure.WEEKDAY, 3);
            case "thu", "thursday", "thursdays" -> new TimeUnitWord(Measure.WEEKDAY, 4);
            case "fri", "friday", "fridays" -> new TimeUnitWord(Measure.WEEKDAY, 5);
            case "sat", "saturday", "saturdays" -> new TimeUnitWord(Measure.WEEKDAY, 6);
            default -> null;
        };
    }

    /** A year of fewer than four digits that is below 100 lies from 1970 to 2069. */
    static long withCentury(long year, int digits) {
        return year < 0 || year >= 100 || digits >= 4 ? year : year + (year < 70 ? 2000 : 1900);
    }
}
