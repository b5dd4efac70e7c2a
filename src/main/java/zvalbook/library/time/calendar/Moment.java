package zvalbook.library.time.calendar;

import java.time.LocalDateTime;
import java.util.Comparator;

/**
 * The value of a DateTime: an instant, and how it reads in a zone.
 *
 * @param civil what calendar and clock show. It follows from the instant, except after {@link #onDate} has moved it
 *     into an hour that the clocks skipped, or to a year that no timestamp reaches.
 */
public record Moment(long instant, int micros, ZoneSetting zone, Zone.Period period, CivilTime civil) {
    public static final int MICROS_PER_SECOND = 1_000_000;

    public static final Comparator<Moment> BY_INSTANT =
            Comparator.comparingLong(Moment::instant).thenComparingInt(Moment::micros);

    /** The microseconds may be negative, or amount to whole seconds. */
    public static Moment at(long seconds, long micros, ZoneSetting zone) {
        long instant = seconds + Math.floorDiv(micros, MICROS_PER_SECOND);
        Zone.Period period = zone.periodAt(instant);
        return new Moment(
                instant,
                Math.floorMod(micros, MICROS_PER_SECOND),
                zone,
                period,
                CivilTime.at(instant, period.offset()));
    }

    /** Another wall time in the same zone. If the clocks show it twice, it stays in its season. */
    public Moment at(WallTime wall) {
        return at(zone.instantOf(wall.localSeconds(), period), Math.floorMod(wall.micros(), MICROS_PER_SECOND), zone);
    }

    /** What the clocks show, as seconds from 1970. */
    public long localSeconds() {
        return wall().localSeconds();
    }

    public WallTime wall() {
        LocalDateTime near = civil.near();
        return new WallTime(
                civil.year(), civil.month(), civil.day(), near.getHour(), near.getMinute(), near.getSecond(), micros);
    }

    public Moment in(ZoneSetting other) {
        return at(instant, micros, other);
    }

    public Moment withMicros(int newMicros) {
        return new Moment(instant, newMicros, zone, period, civil);
    }

    /** The same time of day on another date. PHP goes on showing that time even if the clocks skipped it. */
    public Moment onDate(long year, long month, long day) {
        Moment moved = at(wall().withDate(year, month, day));
        CivilTime date = CivilTime.ofDay(CivilTime.dayOf(year, month, day));
        CivilTime shown = new CivilTime(date.near().with(civil.near().toLocalTime()), date.yearsOff());
        return new Moment(moved.instant, micros, zone, moved.period, shown);
    }

    Moment plus(long seconds, long moreMicros) {
        return at(instant + seconds, micros + moreMicros, zone);
    }
}
