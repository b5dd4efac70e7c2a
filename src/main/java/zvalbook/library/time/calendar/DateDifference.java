package zvalbook.library.time.calendar;

import java.util.Comparator;
import java.util.OptionalLong;

/**
 * The interval between two dates, as DateTime::diff() gives it. Within one zone of the tz database it compares what
 * the clocks show, so that noon to noon is a day in any season. Otherwise the offsets are taken out first.
 */
public final class DateDifference {
    private static final int DAY = CivilTime.SECONDS_PER_DAY;
    private static final Comparator<Moment> BY_WALL_TIME =
            Comparator.comparingLong(Moment::localSeconds).thenComparingInt(Moment::micros);

    private final Moment earlier;
    private final Moment later;
    private final RelativeTime result = new RelativeTime();

    /** How far the clocks went forward between the two. */
    private final int shift;

    private final long elapsed;

    private DateDifference(Moment earlier, Moment later, boolean isBackwards) {
        this.earlier = earlier;
        this.later = later;
        result.invert = isBackwards ? 1 : 0;
        shift = later.period().offset() - earlier.period().offset();
        elapsed = later.instant() - earlier.instant();
    }

    public static RelativeTime between(Moment from, Moment to) {
        boolean isBackwards = (sharesRegion(from, to) ? BY_WALL_TIME : Moment.BY_INSTANT).compare(from, to) > 0;
        return (isBackwards ? new DateDifference(to, from, true) : new DateDifference(from, to, false)).measure();
    }

    private static boolean sharesRegion(Moment one, Moment other) {
        return one.zone() instanceof ZoneSetting.Region
                && other.zone() instanceof ZoneSetting.Region
                && one.zone().name().equals(other.zone().name());
    }

    private RelativeTime measure() {
        result.totalDays = OptionalLong.of(wholeDays());
        int clock = later.civil().secondOfDay() - earlier.civil().secondOfDay();
        if (!sharesRegion(earlier, later)) {
            setAmounts((long) clock - shift);
            return result;
        }
        if (elapsed < 0) {
            // The clocks went back, so the one that reads earlier came later.
            result.invert = 1 - result.invert;
            setAmounts(Math.abs(clock - (later.wall().hour() - earlier.wall().hour()) * 3600 - shift));
        } else {
            setAmounts(clock);
        }
        allowForClockChange(((ZoneSetting.Region) later.zone()).rules());
        return result;
    }

    private long wholeDays() {
        boolean hasRegion = earlier.zone() instanceof ZoneSetting.Region || later.zone() instanceof ZoneSetting.Region;
        if (hasRegion ? !sharesRegion(earlier, later) : shift != 0) {
            return Math.abs(elapsed / DAY);
        }
        long onTheClocks = later.localSeconds() - earlier.localSeconds() - (later.micros() < earlier.micros() ? 1 : 0);
        return Math.abs(onTheClocks / DAY);
    }

    /** Subtracts the dates part by part, and borrows from the next larger unit wherever that leaves less than nothing. */
    private void setAmounts(long clockSeconds) {
        CivilTime from = earlier.civil();
        CivilTime to = later.civil();
        long micros = (long) later.micros() - earlier.micros();
        long clock = clockSeconds + Math.floorDiv(micros, Moment.MICROS_PER_SECOND);
        int withinDay = Math.floorMod(clock, DAY);
        result.micros = Math.floorMod(micros, Moment.MICROS_PER_SECOND);
        result.seconds = withinDay % 60;
        result.minutes = withinDay / 60 % 60;
        result.hours = withinDay / 3600;
        long days = Math.floorDiv(clock, DAY) + to.day() - from.day();
        long months = (to.year() - from.year()) * 12 + to.month() - from.month();
        for (int borrowed = 0; days < 0; borrowed++) {
            // Days are borrowed from the months next to the date at which the interval ends.
            days += result.invert == 0
                    ? CivilTime.lengthOfMonth(to.year(), to.month() - 1L - borrowed)
                    : CivilTime.lengthOfMonth(from.year(), (long) from.month() + borrowed);
            months--;
        }
        result.days = days;
        result.months = Math.floorMod(months, 12);
        result.years = Math.floorDiv(months, 12);
    }

    /** The hours that are left over after the whole days count as they passed, if the clocks changed during them. */
    private void allowForClockChange(Zone rules) {
        boolean wasSummer = earlier.period().isSummer();
        if (wasSummer == later.period().isSummer()) {
            keepLastDayOpen(rules);
        } else if (wasSummer ? elapsed + shift < DAY : sprangForwardInLastHours(rules)) {
            result.hours -= shift / 3600;
            result.minutes -= shift % 3600 / 60;
        }
    }

    private boolean sprangForwardInLastHours(Zone rules) {
        long change = rules.changeBefore(later.instant()).instant();
        long dayLater = earlier.instant() + DAY;
        boolean dayEndsInGap = dayLater > change && dayLater <= change + shift;
        return !dayEndsInGap && (elapsed + shift) % DAY > later.instant() - change;
    }

    /** In the hour that is about to be repeated, PHP counts the last day as 24 hours. */
    private void keepLastDayOpen(Zone rules) {
        Zone.Change change = rules.changeBefore(later.instant() - later.period().offset());
        int repeated = earlier.period().offset() - change.period().offset();
        if (elapsed >= DAY && later.instant() < change.instant() && later.instant() >= change.instant() - repeated) {
            result.days--;
            result.hours = 24;
        }
    }
}
