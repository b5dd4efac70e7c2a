package zvalbook.library.time.calendar;

/** A reading of calendar and clock in no particular zone. Any part may lie beyond its range, and then carries over. */
public record WallTime(long year, long month, long day, long hour, long minute, long second, long micros) {
    public WallTime withDate(long newYear, long newMonth, long newDay) {
        return new WallTime(newYear, newMonth, newDay, hour, minute, second, micros);
    }

    public WallTime withTime(long newHour, long newMinute, long newSecond, long newMicros) {
        return new WallTime(year, month, day, newHour, newMinute, newSecond, newMicros);
    }

    /** The seconds from its midnight, with those that the microseconds add up to. */
    long clockSeconds() {
        return hour * 3600 + minute * 60 + second + Math.floorDiv(micros, Moment.MICROS_PER_SECOND);
    }

    /** The seconds from 1970, as if it were in UTC. */
    public long localSeconds() {
        return CivilTime.dayOf(year, month, day) * CivilTime.SECONDS_PER_DAY + clockSeconds();
    }
}
