package zvalbook.library.time.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.DateArithmetic;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.WallTime;
import zvalbook.library.time.calendar.Zone;
import zvalbook.library.time.calendar.ZoneSetting;

/** What a date string said, and what was wrong with it. A part that it left out is {@link #UNSET}. */
public final class ParsedDate {
    /** PHP's own mark, which a script can see: this year reads as no year. */
    public static final long UNSET = -9_999_999;

    /** What a string that names its zone prefers of a time that the clocks show twice. */
    private static final Zone.Period SUMMER_TIME = new Zone.Period("", 0, true);

    static final WallTime EPOCH = new WallTime(1970, 1, 1, 0, 0, 0, 0);

    /** A warning or an error, with the byte at its position, or NUL at the end. */
    public record Complaint(int position, char found, String message) {}

    public long year = UNSET;
    public long month = UNSET;
    public long day = UNSET;
    public long hour = UNSET;
    public long minute = UNSET;
    public long second = UNSET;
    public long micros = UNSET;

    public final RelativeTime relative = new RelativeTime();
    public boolean hasRelative;
    public boolean hasDate;
    public int timeCount;
    public int zoneCount;

    /** Whether it has something in the place of a zone, even one that does not exist. */
    public boolean namesZone;

    public @Nullable ZoneSetting zone;

    /** Whether a "!" in a format has taken its region away, which leaves the kind of the zone. */
    public boolean lostRegion;

    /** The last abbreviation that it named, which stays when another kind of zone follows. */
    public @Nullable String abbreviation;

    public final List<Complaint> warnings = new ArrayList<>();
    public final List<Complaint> errors = new ArrayList<>();

    ParsedDate() {}

    /** The wall time, with the parts that are missing taken from another. */
    WallTime over(WallTime base) {
        return new WallTime(
                or(year, base.year()),
                or(month, base.month()),
                or(day, base.day()),
                or(hour, base.hour()),
                or(minute, base.minute()),
                or(second, base.second()),
                or(micros, base.micros()));
    }

    /** Whether a date without a time means its midnight. Text that was read by a format keeps the present time. */
    private boolean startsAtMidnight() {
        return hasDate && timeCount == 0;
    }

    /** The moment that it means, with what it leaves open taken from the present. */
    public Moment resolve(Moment now) {
        WallTime base = now.wall();
        if (hasDateParts() || hasClockParts()) {
            base = base.withTime(base.hour(), base.minute(), base.second(), 0);
        }
        WallTime wall = startsAtMidnight() ? over(base).withTime(0, 0, 0, 0) : over(base);
        return DateArithmetic.resolve(
                wall, relative, zone == null ? now.zone() : zone, zone == null ? null : SUMMER_TIME);
    }

    /** What modify() makes of a date, which keeps its zone unless the text was a timestamp. */
    public Moment applyTo(Moment date) {
        WallTime wall = over(date.wall());
        boolean isTimestamp = wall.equals(EPOCH) && year == 1970 && hour == 0 && ZoneSetting.Offset.UTC.equals(zone);
        ZoneSetting target = isTimestamp ? ZoneSetting.Offset.UTC : date.zone();
        return DateArithmetic.resolve(wall, relative, target, date.period());
    }

    private boolean hasDateParts() {
        return year != UNSET || month != UNSET || day != UNSET;
    }

    boolean hasClockParts() {
        return hour != UNSET || minute != UNSET || second != UNSET;
    }

    void set(WallTime wall) {
        year = wall.year();
        month = wall.month();
        day = wall.day();
        setClock(wall.hour(), wall.minute(), wall.second(), wall.micros());
    }

    void setClock(long newHour, long newMinute, long newSecond, long newMicros) {
        hour = newHour;
        minute = newMinute;
        second = newSecond;
        micros = newMicros;
    }

    void forgetTime() {
        timeCount = 0;
        setClock(0, 0, 0, 0);
    }

    boolean isValidTime() {
        return hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60;
    }

    boolean isValidDate() {
        return month >= 1 && month <= 12 && day >= 1 && day <= CivilTime.lengthOfMonth(year, month);
    }

    static long or(long part, long otherwise) {
        return part == UNSET ? otherwise : part;
    }
}
