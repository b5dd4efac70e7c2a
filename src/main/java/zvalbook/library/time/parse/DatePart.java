package zvalbook.library.time.parse;

/** What a {@link Notation} can hold. {@link FreeFormParser} reads each from the text that matched. */
enum DatePart {
    /** No text: the notation gives a date, of which a string may have only one. */
    DATE,
    /** The same for a time of day. */
    TIME,
    /** Up to four digits, or none, which unsets the year. Fewer than four that are below 100 lie from 1970 to 2069. */
    YEAR,
    SIGNED_YEAR,
    MONTH,
    MONTH_NAME,
    DAY,
    /** No text: the day is the first. */
    FIRST_DAY,
    DAY_OF_YEAR,
    ISO_WEEK,
    HOUR,
    MINUTE,
    SECOND,
    /** An hour, and as many of minute and second as follow it. */
    CLOCK,
    /** Hour and minute, and the second only if a colon comes before it. */
    CLOCK_WITH_COLONS,
    FRACTION,
    FRACTION_AND_ZONE,
    MERIDIAN,
    /** Four digits are a time, unless there has been one. */
    TIME_OR_YEAR,
    QUARTER_HOUR,
    TIMESTAMP,
    ZONE,
    /** A zone within another notation, which replaces an earlier one without a warning. */
    TRAILING_ZONE,
    YESTERDAY,
    MIDNIGHT,
    NOON,
    TOMORROW,
    AMOUNT,
    ORDINAL_AMOUNT,
    WHOLE_WEEK,
    WEEKDAY,
    WEEKDAY_OF_MONTH,
    EDGE_OF_MONTH,
    AGO
}
