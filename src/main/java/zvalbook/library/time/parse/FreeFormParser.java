package zvalbook.library.time.parse;

import java.util.OptionalLong;
import java.util.function.Consumer;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.WallTime;
import zvalbook.library.time.calendar.ZoneSetting;

/**
 * Reads a date string as strtotime() does: as a row of {@link Notation}s, each the longest that fits, which fill in
 * one {@link ParsedDate}. It goes on after an error, so that date_parse() can list them all.
 */
public final class FreeFormParser {
    private final ParsedDate date = new ParsedDate();
    private final ZoneParser.Regions regions;
    private final String source;

    /** Where the present notation starts, and its text. */
    private int start;

    private DateCursor text = new DateCursor("");

    private FreeFormParser(String source, ZoneParser.Regions regions) {
        this.source = source;
        this.regions = regions;
    }

    public static ParsedDate parse(
            String given, NotationMatcher matcher, ZoneParser.Regions regions, Consumer<ParsedDate> onStep) {
        FreeFormParser parser = new FreeFormParser(trimmed(given), regions);
        if (given.isEmpty()) {
            parser.error("Empty string");
        } else {
            parser.readAll(matcher, onStep);
        }
        return parser.date;
    }

    /** Of a string that is all white space, one character stays. */
    private static String trimmed(String given) {
        int from = 0;
        int to = given.length();
        while (from < to - 1 && Ascii.isSpace(given.charAt(from))) {
            from++;
        }
        while (from < to - 1 && Ascii.isSpace(given.charAt(to - 1))) {
            to--;
        }
        return given.substring(from, to);
    }

    private void readAll(NotationMatcher matcher, Consumer<ParsedDate> onStep) {
        while (start <= source.length()) {
            onStep.accept(date);
            NotationMatcher.Found found = matcher.longestAt(source, start);
            if (found == null) {
                error("Unexpected character");
                start++;
                continue;
            }
            text = new DateCursor(source.substring(start, Math.min(found.end(), source.length())));
            for (DatePart part : found.notation().parts()) {
                if (!claim(part)) {
                    break;
                }
                read(part);
            }
            start = found.end();
        }
        if (date.timeCount > 0 && !date.isValidTime()) {
            date.warnings.add(complaint("The parsed time was invalid"));
        }
        if (date.hasDate && !date.isValidDate()) {
            date.warnings.add(complaint("The parsed date was invalid"));
        }
    }

    /** A string may have one date, one time and one zone. Returns false if the rest of the notation is to be ignored. */
    private boolean claim(DatePart part) {
        return switch (part) {
            case DATE -> claimDate();
            case TIME -> claimTime();
            case ZONE -> claimZone();
            case TIMESTAMP -> {
                date.hasRelative = true;
                date.hasDate = false;
                date.timeCount = 0;
                date.set(new WallTime(0, 0, 0, 0, 0, 0, 0));
                yield claimZone();
            }
            default -> true;
        };
    }

    private boolean claimDate() {
        if (date.hasDate) {
            error("Double date specification");
            return false;
        }
        date.hasDate = true;
        return true;
    }

    private boolean claimTime() {
        if (date.timeCount > 0) {
            error("Double time specification");
            return false;
        }
        startTime();
        return true;
    }

    private void startTime() {
        date.timeCount = 1;
        date.setClock(0, 0, 0, 0);
    }

    private boolean claimZone() {
        if (date.zoneCount > 0) {
            (date.zoneCount > 1 ? date.errors : date.warnings).add(complaint("Double timezone specification"));
        }
        return date.zoneCount++ == 0;
    }

    private void read(DatePart part) {
        switch (part) {
            case DATE, TIME -> {}
            case YEAR -> readYear();
            case SIGNED_YEAR -> date.year = signedNumber(19);
            case MONTH -> date.month = text.number(2);
            case MONTH_NAME -> {
                text.skipAll(" \t-./");
                date.month = DateWords.month(text.word());
            }
            case DAY -> {
                date.day = text.number(2);
                text.skipDaySuffix();
            }
            case FIRST_DAY -> date.day = 1;
            case DAY_OF_YEAR -> {
                date.month = 1;
                date.day = text.number(3);
            }
            case ISO_WEEK -> readIsoWeek();
            case HOUR -> date.hour = text.number(2);
            case MINUTE -> date.minute = text.number(2);
            case SECOND -> date.second = text.number(2);
            case CLOCK -> readClock();
            case CLOCK_WITH_COLONS -> readClockWithColons();
            case FRACTION -> date.micros = text.skip(".:") ? text.fraction() : 0;
            case FRACTION_AND_ZONE -> readFractionAndZone();
            case MERIDIAN -> readMeridian();
            case TIME_OR_YEAR -> readTimeOrYear();
            case QUARTER_HOUR -> readQuarterHour();
            case TIMESTAMP -> readTimestamp();
            case ZONE, TRAILING_ZONE -> readZone();
            case MIDNIGHT -> date.forgetTime();
            case NOON -> {
                startTime();
                date.hour = 12;
            }
            case AGO -> date.relative.turnBack();
            case YESTERDAY -> relative().neighbouringDay(-1);
            case TOMORROW -> relative().neighbouringDay(1);
            case AMOUNT -> relative().amount();
            case ORDINAL_AMOUNT -> relative().ordinalAmount();
            case WHOLE_WEEK -> relative().wholeWeek();
            case WEEKDAY -> relative().weekday();
            case WEEKDAY_OF_MONTH -> relative().weekdayOfMonth();
            case EDGE_OF_MONTH -> relative().edgeOfMonth();
        }
    }

    private RelativeReader relative() {
        return new RelativeReader(text, date);
    }

    private void readYear() {
        long year = text.number(4);
        date.year = DateWords.withCentury(year, text.digitCount());
    }

    private long signedNumber(int mostDigits) {
        OptionalLong number = text.signedNumber(mostDigits);
        if (number.isEmpty()) {
            error("Number out of range");
        }
        return number.orElse(0);
    }

    private void readIsoWeek() {
        long week = text.number(2);
        date.month = 1;
        date.day = 1;
        date.hasRelative = true;
        date.relative.days = CivilTime.daysToIsoWeek(date.year, week, ParsedDate.or(text.number(1), 1));
    }

    private void readClock() {
        date.hour = text.number(2);
        date.minute = text.isAt(":.") ? text.number(2) : 0;
        date.second = text.isAt(":.") ? text.number(2) : 0;
    }

    private void readClockWithColons() {
        date.hour = text.number(2);
        date.minute = text.number(2);
        date.second = text.isAt(":") ? text.number(2) : 0;
    }

    private void readFractionAndZone() {
        if (text.skip(".")) {
            date.micros = text.fraction();
            readZone();
        }
    }

    private void readMeridian() {
        text.skipUntil("AaPp");
        if (!text.atEnd()) {
            date.hour += text.meridian(date.hour);
        }
    }

    private void readTimeOrYear() {
        if (date.timeCount == 0) {
            date.timeCount++;
            date.setClock(text.number(2), text.number(2), 0, date.micros);
        } else if (date.timeCount == 1) {
            date.timeCount++;
            date.year = text.number(4);
        } else {
            error("Double time specification");
        }
    }

    /** "Back of 7" is a quarter past, and "front of 7" a quarter to. PHP tells them apart by a small b. */
    private void readQuarterHour() {
        boolean isPast = text.isAt("b");
        startTime();
        date.hour = text.number(2) - (isPast ? 0 : 1);
        date.minute = isPast ? 15 : 45;
        readMeridian();
    }

    private void readTimestamp() {
        boolean isNegative = text.startsWith("@-");
        date.set(ParsedDate.EPOCH);
        date.relative.seconds += signedNumber(24);
        if (text.skip(".")) {
            date.relative.micros = isNegative ? -text.fraction() : text.fraction();
        }
        date.namesZone = true;
        date.zone = ZoneSetting.Offset.UTC;
    }

    private void readZone() {
        if (!text.atEnd() && !ZoneParser.read(text, date, regions)) {
            error(ZoneParser.NOT_FOUND);
        }
    }

    private void error(String message) {
        date.errors.add(complaint(message));
    }

    private ParsedDate.Complaint complaint(String message) {
        return new ParsedDate.Complaint(start, start < source.length() ? source.charAt(start) : 0, message);
    }
}
