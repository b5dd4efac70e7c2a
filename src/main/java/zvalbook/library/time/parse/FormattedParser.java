package zvalbook.library.time.parse;

import java.util.OptionalLong;
import java.util.function.Consumer;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime.WeekdaySearch;
import zvalbook.library.time.calendar.WallTime;
import zvalbook.library.time.calendar.ZoneSetting;

/** Reads a date string by the letters of a format, as createFromFormat() does. It goes on after an error. */
public final class FormattedParser {
    private static final String HOUR_TOO_HIGH = "Hour cannot be higher than 12";

    private final ParsedDate date = new ParsedDate();
    private final ZoneParser.Regions regions;
    private final DateCursor format;
    private final DateCursor text;

    /** Where the text for the present letter starts, and what it has there. */
    private int start;

    private char first;
    private boolean allowsTrailingData;

    private FormattedParser(String format, String source, ZoneParser.Regions regions) {
        this.format = new DateCursor(format);
        this.text = new DateCursor(source);
        this.regions = regions;
    }

    public static ParsedDate parse(
            String format, String source, ZoneParser.Regions regions, Consumer<ParsedDate> onStep) {
        FormattedParser parser = new FormattedParser(format, source, regions);
        while (!parser.format.atEnd() && !parser.text.atEnd()) {
            onStep.accept(parser.date);
            parser.mark();
            parser.read(parser.nextLetter());
        }
        parser.mark();
        parser.finishFormat();
        parser.finishDate();
        return parser.date;
    }

    private void mark() {
        start = text.position();
        first = text.peek();
    }

    private char nextLetter() {
        char letter = format.peek();
        format.advance(1);
        return letter;
    }

    private void read(char letter) {
        switch (letter) {
            case 'd', 'j' -> date.day = number(1, 2, "A two digit day");
            case 'D', 'l' -> readWeekday();
            case 'S' -> text.skipDaySuffix();
            case 'z' -> readDayOfYear();
            case 'm', 'n' -> date.month = number(1, 2, "A two digit month");
            case 'M', 'F' -> readMonthName();
            case 'y' -> date.year = DateWords.withCentury(number(1, 2, "A two digit year"), 2);
            case 'Y' -> date.year = number(1, 4, "A four digit year");
            case 'x', 'X' -> date.year = signedNumber(19);
            case 'g', 'h' -> readTwelveHours();
            case 'G', 'H' -> date.hour = number(1, 2, "A two digit hour");
            case 'a', 'A' -> readMeridian();
            case 'i' -> date.minute = twoDigits("A two digit minute", date.minute);
            case 's' -> date.second = twoDigits("A two digit second", date.second);
            case 'u' -> readFraction(6, "A six digit microsecond");
            case 'v' -> readFraction(3, "A three digit millisecond");
            case 'U' -> readTimestamp();
            case 'e', 'O', 'P', 'p', 'T' -> require(ZoneParser.read(text, date, regions), ZoneParser.NOT_FOUND);
            default -> readPunctuation(letter);
        }
    }

    private void readPunctuation(char letter) {
        switch (letter) {
            case ' ' -> text.skipSpaces();
            case '#' -> require(text.skip(";:/.,-()"), "The separation symbol ([;:/.,-]) could not be found");
            case ';', ':', '/', '.', ',', '-', '(', ')' ->
                require(text.skip(String.valueOf(letter)), "The separation symbol could not be found");
            case '?' -> text.advance(1);
            case '*' -> {
                text.advance(1);
                text.skipUntil(" \t.,:;/-0123456789");
            }
            case '\\' -> {
                if (require(!format.atEnd(), "Escaped character expected")) {
                    require(text.skip(String.valueOf(nextLetter())), "The escaped character could not be found");
                }
            }
            case '!', '|', '+' -> readFlag(letter);
            default -> {
                require(text.peek() == letter, "The format separator does not match");
                text.advance(1);
            }
        }
    }

    private void readFlag(char flag) {
        if (flag == '!') {
            date.set(ParsedDate.EPOCH);
            if (date.zone instanceof ZoneSetting.Region) {
                date.zone = null;
                date.lostRegion = true;
            }
        } else if (flag == '|') {
            date.set(date.over(ParsedDate.EPOCH));
        }
        allowsTrailingData |= flag == '+';
    }

    /** A number that starts too late is an error, but is read all the same. */
    private long number(int leastDigits, int mostDigits, String what) {
        requireDigit();
        long number = text.number(mostDigits);
        require(text.digitCount() >= leastDigits, what + " could not be found");
        return number;
    }

    private void requireDigit() {
        require(Ascii.isDigit(first), "Unexpected data found.");
    }

    private long twoDigits(String what, long otherwise) {
        long number = number(2, 2, what);
        return text.digitCount() == 2 ? number : otherwise;
    }

    private long signedNumber(int mostDigits) {
        require(Ascii.isDigit(first) || first == '-' || first == '+', "Unexpected data found.");
        OptionalLong number = text.signedNumber(mostDigits);
        if (text.digitCount() == 0 || number.isEmpty()) {
            date.errors.add(new ParsedDate.Complaint(
                    0, (char) 0, number.isEmpty() ? "Number out of range" : "Found unexpected data"));
        }
        return number.orElse(0);
    }

    private void readWeekday() {
        DateWords.TimeUnitWord unit = DateWords.unit(text.unitName());
        if (require(unit != null, "A textual day could not be found")) {
            date.hasRelative = true;
            date.relative.seeksWeekday = true;
            date.relative.weekday = unit.size();
            date.relative.search = WeekdaySearch.FROM_TODAY;
        }
    }

    private void readDayOfYear() {
        requireDigit();
        require(date.year != ParsedDate.UNSET, "A 'day of year' can only come after a year has been found");
        long days = text.number(3);
        require(days != ParsedDate.UNSET, "A three digit day-of-year could not be found");
        if (days != ParsedDate.UNSET && date.year != ParsedDate.UNSET) {
            date.month = 1;
            date.day = days + 1;
            if (date.second != ParsedDate.UNSET) {
                // PHP carries the clock over too, and counts a part that is missing as the number that marks it.
                WallTime wall = new WallTime(date.year, 1, date.day, date.hour, date.minute, date.second, 0);
                setToTheSecond(wall.localSeconds());
            }
            CivilTime found = CivilTime.ofDay(CivilTime.dayOf(date.year, date.month, date.day));
            date.year = found.year();
            date.month = found.month();
            date.day = found.day();
        }
    }

    private void readMonthName() {
        int month = DateWords.month(text.word());
        if (require(month > 0, "A textual month could not be found")) {
            date.month = month;
        }
    }

    private void readTwelveHours() {
        date.hour = number(1, 2, "A two digit hour");
        require(date.hour <= 12, HOUR_TOO_HIGH);
    }

    private void readMeridian() {
        boolean hasHour = require(date.hour != ParsedDate.UNSET, "Meridian can only come after an hour has been found");
        text.skipUntil("AaPp");
        long shift = text.atEnd() ? 0 : text.meridian(date.hour);
        boolean isWhole = text.skip(".") ? text.skip("Mm") && text.skip(".") : text.skip("Mm");
        if (require(isWhole, "A meridian could not be found") && hasHour) {
            date.hour += shift;
        }
    }

    /** PHP scales the number by all that it has read for it, stray characters included. */
    private void readFraction(int mostDigits, String what) {
        long number = number(1, mostDigits, what);
        if (number != ParsedDate.UNSET) {
            date.micros = (long) (number * Math.pow(10, 6 - (text.position() - start)));
        }
    }

    private void readTimestamp() {
        setToTheSecond(signedNumber(24));
        date.namesZone = true;
        date.zone = ZoneSetting.Offset.UTC;
    }

    private void setToTheSecond(long localSeconds) {
        long micros = date.micros;
        date.set(Moment.at(localSeconds, 0, ZoneSetting.Offset.UTC).wall());
        date.micros = micros;
    }

    /** Only letters that need no text may be left over. */
    private void finishFormat() {
        if (!text.atEnd()) {
            (allowsTrailingData ? date.warnings : date.errors).add(complaint("Trailing data"));
        }
        while (!format.atEnd() && require(format.isAt("!|+"), "Not enough data available to satisfy format")) {
            readFlag(nextLetter());
        }
    }

    private void finishDate() {
        if (date.hasClockParts() || date.micros != ParsedDate.UNSET) {
            WallTime clock = date.over(ParsedDate.EPOCH);
            date.setClock(clock.hour(), clock.minute(), clock.second(), clock.micros());
            if (!date.isValidTime()) {
                date.warnings.add(complaint("The parsed time was invalid"));
            }
        }
        boolean isWhole =
                date.year != ParsedDate.UNSET && date.month != ParsedDate.UNSET && date.day != ParsedDate.UNSET;
        if (isWhole && !date.isValidDate()) {
            date.warnings.add(complaint("The parsed date was invalid"));
        }
    }

    private boolean require(boolean holds, String otherwise) {
        if (!holds) {
            date.errors.add(complaint(otherwise));
        }
        return holds;
    }

    private ParsedDate.Complaint complaint(String message) {
        return new ParsedDate.Complaint(start, first, message);
    }
}
