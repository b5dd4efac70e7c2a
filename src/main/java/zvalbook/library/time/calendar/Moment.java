package zvalbook.library.time.calendar;

import java.time.LocalDateTime;
import java.util.Comparator;

/**
 * The value of a DateTime: an instant, and how it reads in a zone.
 *
 * @param localSeconds what the clocks show, as seconds from 1970. It is the instant plus the offset, except after
 *     {@link #onDate} has moved it into an hour that the clocks skipped.
 */
public record Moment(long instant, int micros, ZoneSetting zone, Zone.Period period, long localSeconds) {
    public static final int MICROS_PER_SECOND = 1_000_000;

    public static final Comparator<Moment> BY_INSTANT =
            Comparator.comparingLong(Moment::instant).thenComparingInt(Moment::micros);

    /** The microseconds may be negative, or amount to whole seconds. */
    public static Moment at(long seconds, long micros, ZoneSetting zone) {
        long instant = seconds + Math.floorDiv(micros, MICROS_PER_SECOND);
        Zone.Period period = zone.periodAt(instant);
        return new Moment(instant, Math.floorMod(micros, MICROS_PER_SECOND), zone, period, instant + period.offset());
    }

    /** Another wall time in the same zone. If the clocks show it twice, it stays in its season. */
    public Moment at(WallTime wall) {
        return at(zone.instantOf(wall.localSeconds(), period), Math.floorMod(wall.micros(), MICROS_PER_SECOND), zone);
    }

    public CivilTime civil() {
        return CivilTime.at(localSeconds, 0);
    }

    public WallTime wall() {
        CivilTime civil = civil();
        LocalDateTime near = civil.near();
        return new WallTime(
                civil.year(), civil.month(), civil.day(), near.getHour(), near.getMinute(), near.getSecond(), micros);
    }

    public Moment in(ZoneSetting other) {
        return at(instant, micros, other);
    }

    public Moment withMicros(int newMicros) {
        return new Moment(instant, newMicros, zone, period, localSeconds);
    }

    /** The same time of day on another date. PHP goes on showing that time even if the clocks skipped it. */
    public Moment onDate(long year, long month, long day) {
        WallTime wall = wall().withDate(year, month, day);
        Moment moved = at(wall);
        return new Moment(moved.instant, micros, zone, moved.period, wall.localSeconds());
    }

    Moment plus(long seconds, long moreMicros) {
        return at(instant + seconds, micros + moreMicros, zone);
    }
}
