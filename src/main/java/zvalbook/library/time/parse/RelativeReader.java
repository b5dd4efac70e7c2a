package zvalbook.library.time.parse;

import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.RelativeTime.Counting;
import zvalbook.library.time.calendar.RelativeTime.MonthEdge;
import zvalbook.library.time.calendar.RelativeTime.WeekdaySearch;
import zvalbook.library.time.parse.DateWords.Measure;
import zvalbook.library.time.parse.DateWords.TimeUnitWord;

/** Reads one relative notation, such as "+3 days" or "last Friday of", and adds it to what a string has said so far. */
final class RelativeReader {
    private final DateCursor text;
    private final ParsedDate date;
    private final RelativeTime relative;

    RelativeReader(DateCursor text, ParsedDate date) {
        this.text = text;
        this.date = date;
        relative = date.relative;
        date.hasRelative = true;
    }

    /** Yesterday and tomorrow replace the days that were counted before them. */
    void neighbouringDay(int days) {
        date.forgetTime();
        relative.days = days;
    }

    void amount() {
        long count = text.signedNumber(24).orElseThrow();
        add(count, unit(), WeekdaySearch.FROM_TODAY);
    }

    /** Unlike a number, a word before a day of the week also means its midnight. */
    void ordinalAmount() {
        int count = DateWords.ordinal(text.word());
        TimeUnitWord unit = unit();
        add(count, unit, count == 0 ? WeekdaySearch.FROM_TODAY : WeekdaySearch.AFTER_TODAY);
        if (unit.measure() == Measure.WEEKDAY || unit.measure() == Measure.WORKING_DAYS) {
            date.forgetTime();
        }
    }

    /** "Next week" is its Monday, unless a day is named. */
    void wholeWeek() {
        relative.weekday = relative.seeksWeekday ? relative.weekday : 1;
        relative.seeksWeekday = true;
        relative.search = WeekdaySearch.WITHIN_WEEK;
    }

    /** "Weekday" alone is read as a Monday. */
    void weekday() {
        date.forgetTime();
        relative.seeksWeekday = true;
        relative.weekday = unit().size();
        if (relative.search != WeekdaySearch.WITHIN_WEEK) {
            relative.search = WeekdaySearch.FROM_TODAY;
        }
    }

    void weekdayOfMonth() {
        int count = DateWords.ordinal(text.word());
        text.skipSpaces();
        relative.counting = count > 0 ? Counting.FROM_START_OF_MONTH : Counting.FROM_END_OF_MONTH;
        add(count, DateWords.unit(text.word()), count >= 0 ? WeekdaySearch.FROM_TODAY : WeekdaySearch.AFTER_TODAY);
        date.forgetTime();
    }

    void edgeOfMonth() {
        relative.edge = text.isAt("Ll") ? MonthEdge.LAST_DAY : MonthEdge.FIRST_DAY;
    }

    private TimeUnitWord unit() {
        text.skipSpaces();
        return DateWords.unit(text.unitName());
    }

    private void add(long count, TimeUnitWord unit, WeekdaySearch search) {
        long amount = count * unit.size();
        switch (unit.measure()) {
            case MICROS -> relative.micros += amount;
            case SECONDS -> relative.seconds += amount;
            case MINUTES -> relative.minutes += amount;
            case HOURS -> relative.hours += amount;
            case DAYS -> relative.days += amount;
            case MONTHS -> relative.months += amount;
            case YEARS -> relative.years += amount;
            case WORKING_DAYS -> {
                relative.counting = Counting.WORKING_DAYS;
                relative.workingDays = count;
            }
            case WEEKDAY -> {
                // The search itself finds the first one.
                relative.days += (count > 0 ? count - 1 : count) * 7;
                relative.seeksWeekday = true;
                relative.weekday = unit.size();
                relative.search = search;
            }
        }
    }
}
