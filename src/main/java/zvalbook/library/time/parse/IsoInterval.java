package zvalbook.library.time.parse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.WallTime;
import zvalbook.library.time.calendar.ZoneSetting;

/** An ISO 8601 interval, such as {@code R4/2012-07-01T00:00:00Z/P7D}. Each part may be missing, and their order is free. */
public record IsoInterval(
        @Nullable Moment start,
        @Nullable Moment end,
        @Nullable RelativeTime duration,
        long recurrences) {
    private static final String MONTH = "(?:0[1-9]|1[0-2])";
    private static final String DAY = "(?:0[1-9]|[12]\\d|3[01])";
    private static final String HOUR = "(?:[01]\\d|2[0-4])";
    private static final String EXTENDED = "-" + MONTH + "-" + DAY + "T" + HOUR + ":[0-5]\\d:[0-5]\\d";

    private static final Pattern PART = Pattern.compile("R(?<recurrences>\\d+)"
            + "|(?<date>\\d{4}(?:" + MONTH + DAY + "T" + HOUR + "[0-5]\\d[0-5]\\d|" + EXTENDED + ")Z)"
            + "|P(?<combined>\\d{4}-(?:0\\d|1[0-2])-(?:[0-2]\\d|3[01])T" + HOUR + ":[0-5]\\d:[0-5]\\d)"
            + "|P(?<units>(?:\\d+Y)?(?:\\d+M)?(?:\\d+W)?(?:\\d+D)?(?:T(?:\\d+H)?(?:\\d+M)?(?:\\d+S)?)?)"
            + "|[ .,\\t/\\n\\x00]");

    private static final int MOST_DIGITS = 12;

    /** Returns null for text that is no interval. */
    public static @Nullable IsoInterval parse(String given, Runnable poll) {
        String source = given.strip();
        Moment start = null;
        Moment end = null;
        RelativeTime duration = null;
        long recurrences = 0;
        Matcher part = PART.matcher(source);
        for (int at = 0; at < source.length(); at = part.end()) {
            poll.run();
            if (!part.region(at, source.length()).lookingAt()) {
                return null;
            }
            if (part.group("recurrences") != null) {
                recurrences = new DateCursor(part.group()).number(9);
            } else if (part.group("date") != null) {
                Moment moment = Moment.at(wallTime(part.group()).localSeconds(), 0, ZoneSetting.Offset.UTC);
                if (start == null && duration == null) {
                    start = moment;
                } else {
                    end = moment;
                }
            } else if (part.group().startsWith("P")) {
                duration = duration == null ? new RelativeTime() : duration;
                if (part.group("combined") != null) {
                    setAll(duration, wallTime(part.group()));
                } else if (!addUnits(duration, new DateCursor(part.group("units")))) {
                    return null;
                }
            }
        }
        return given.isEmpty() ? null : new IsoInterval(start, end, duration, recurrences);
    }

    private static WallTime wallTime(String digits) {
        DateCursor text = new DateCursor(digits);
        return new WallTime(
                text.number(4), text.number(2), text.number(2), text.number(2), text.number(2), text.number(2), 0);
    }

    private static void setAll(RelativeTime duration, WallTime amounts) {
        duration.years = amounts.year();
        duration.months = amounts.month();
        duration.days = amounts.day();
        duration.hours = amounts.hour();
        duration.minutes = amounts.minute();
        duration.seconds = amounts.second();
    }

    /** Returns false if an amount is missing or too long. */
    private static boolean addUnits(RelativeTime duration, DateCursor text) {
        boolean isTime = false;
        do {
            isTime |= text.skip("T");
            long amount = text.number(MOST_DIGITS);
            switch (text.peek()) {
                case 'Y' -> duration.years = amount;
                case 'W' -> duration.days += amount * 7;
                case 'D' -> duration.days += amount;
                case 'H' -> duration.hours = amount;
                case 'S' -> duration.seconds = amount;
                case 'M' -> {
                    duration.minutes = isTime ? amount : duration.minutes;
                    duration.months = isTime ? duration.months : amount;
                }
                default -> {
                    return false;
                }
            }
            text.advance(1);
        } while (!text.atEnd());
        return true;
    }
}
