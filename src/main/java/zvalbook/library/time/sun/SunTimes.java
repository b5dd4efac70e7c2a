package zvalbook.library.time.sun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.library.strings.Texts;
import zvalbook.library.time.DateLetters;
import zvalbook.library.time.Dates;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.TimeZones;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.Moment;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** date_sun_info() and the two functions that it replaced. */
final class SunTimes {
    private static final String OBSOLETE = "since 8.4, as date_sunrise() and date_sunset() were deprecated in 8.1";

    @BuiltinConstant(deprecated = OBSOLETE)
    static final int SUNFUNCS_RET_TIMESTAMP = 0;

    @BuiltinConstant(deprecated = OBSOLETE)
    static final int SUNFUNCS_RET_STRING = 1;

    @BuiltinConstant(deprecated = OBSOLETE)
    static final int SUNFUNCS_RET_DOUBLE = 2;

    private static final String DEPRECATED = "#[Deprecated(since: '8.1', message: 'use date_sun_info() instead')] ";
    private static final String PARAMETERS =
            "(int $timestamp, #[NullIfOmitted] int $returnFormat = SUNFUNCS_RET_STRING, ?float $latitude = null,"
                    + " ?float $longitude = null, ?float $zenith = null, ?float $utcOffset = null): string|int|float|false";

    private static final int SECONDS_PER_HOUR = 3600;
    private static final int HOURS_PER_DAY = 24;

    /** Where the horizon seems to be, since the air bends light. The sun rises when its upper edge gets there. */
    private static final double HORIZON = -35.0 / 60;

    /** Each kind of twilight ends with the sun this many degrees lower than the one before. */
    private static final int TWILIGHT_DEGREES = 6;

    private final long midnight;
    private final SolarDay day;

    private SunTimes(Call call, long timestamp, double latitude, double longitude) {
        CivilTime date = Moment.at(timestamp, 0, TimeZones.current(call.vm())).civil();
        Dates.touchLocalTime(call.heap());
        midnight = CivilTime.dayOf(date.year(), date.month(), date.day()) * CivilTime.SECONDS_PER_DAY;
        day = SolarDay.of(midnight, latitude, longitude);
    }

    @Builtin("date_sun_info(int $timestamp, float $latitude, float $longitude): array")
    static PhpArray info(Call call, long timestamp, double latitude, double longitude) {
        if (!Double.isFinite(latitude) || !Double.isFinite(longitude)) {
            throw call.valueError(Double.isFinite(latitude) ? 3 : 2, "must be finite");
        }
        SunTimes sun = new SunTimes(call, timestamp, latitude, longitude);
        ResultArray times = ResultArray.in(call);
        sun.putCrossings(times, "sunrise", "sunset", HORIZON - sun.day.radius());
        times.put("transit", sun.timestampAt(sun.day.transit()));
        int altitude = 0;
        for (String kind : List.of("civil", "nautical", "astronomical")) {
            altitude -= TWILIGHT_DEGREES;
            sun.putCrossings(times, kind + "_twilight_begin", kind + "_twilight_end", altitude);
        }
        return times.owned();
    }

    /** True stands for a sun that stays above the altitude all day, and false for one that stays below. */
    private void putCrossings(ResultArray times, String rising, String setting, double altitude) {
        double hours = day.hoursAbove(altitude);
        if (Double.isInfinite(hours)) {
            times.put(rising, hours > 0).put(setting, hours > 0);
        } else {
            times.put(rising, timestampAt(day.transit() - hours)).put(setting, timestampAt(day.transit() + hours));
        }
    }

    private long timestampAt(double hour) {
        return (long) (hour * SECONDS_PER_HOUR + (double) midnight);
    }

    @Builtin(DEPRECATED + "date_sunrise" + PARAMETERS)
    static Value sunrise(
            Call call,
            long timestamp,
            @Nullable Long format,
            @Nullable Double latitude,
            @Nullable Double longitude,
            @Nullable Double zenith,
            @Nullable Double offset) {
        return new Question(
                        timestamp, format == null ? SUNFUNCS_RET_STRING : format, latitude, longitude, zenith, offset)
                .answer(call, true);
    }

    @Builtin(DEPRECATED + "date_sunset" + PARAMETERS)
    static Value sunset(
            Call call,
            long timestamp,
            @Nullable Long format,
            @Nullable Double latitude,
            @Nullable Double longitude,
            @Nullable Double zenith,
            @Nullable Double offset) {
        return new Question(
                        timestamp, format == null ? SUNFUNCS_RET_STRING : format, latitude, longitude, zenith, offset)
                .answer(call, false);
    }

    /** The arguments of date_sunrise() and date_sunset(). Directives stand in for the angles that are left out. */
    private record Question(
            long timestamp,
            long format,
            @Nullable Double latitude,
            @Nullable Double longitude,
            @Nullable Double zenith,
            @Nullable Double offset) {
        Value answer(Call call, boolean isRising) {
            if (format < SUNFUNCS_RET_TIMESTAMP || format > SUNFUNCS_RET_DOUBLE) {
                throw call.valueError(
                        2, "must be one of SUNFUNCS_RET_TIMESTAMP, SUNFUNCS_RET_STRING, or SUNFUNCS_RET_DOUBLE");
            }
            SunTimes sun = new SunTimes(
                    call, timestamp, or(call, latitude, Directive.LATITUDE), or(call, longitude, Directive.LONGITUDE));
            double altitude = 90 - or(call, zenith, isRising ? Directive.SUNRISE_ZENITH : Directive.SUNSET_ZENITH);
            double hours = sun.day.hoursAbove(altitude - sun.day.radius());
            double hour = sun.day.transit() + (isRising ? -hours : hours);
            if (!Double.isFinite(hour)) {
                return Tag.FALSE;
            }
            return format == SUNFUNCS_RET_TIMESTAMP ? PhpInt.of(sun.timestampAt(hour)) : onTheClock(call, hour);
        }

        private Value onTheClock(Call call, double hourInUtc) {
            // PHP takes the offset that the zone had at the start of 1970.
            double zoneHours = (double) TimeZones.current(call.vm()).periodAt(0).offset() / SECONDS_PER_HOUR;
            double sum = hourInUtc + (offset == null ? zoneHours : offset);
            double hour = sum < 0 || sum > HOURS_PER_DAY ? sum - Math.floor(sum / HOURS_PER_DAY) * HOURS_PER_DAY : sum;
            if (!(hour >= 0 && hour <= HOURS_PER_DAY)) {
                return Tag.FALSE;
            }
            return format == SUNFUNCS_RET_DOUBLE
                    ? PhpFloat.of(hour)
                    : Texts.printed(
                            call.heap(),
                            DateLetters.padded((long) hour, 2) + ":" + DateLetters.padded((long) (60 * (hour % 1)), 2));
        }

        private static double or(Call call, @Nullable Double given, Directive directive) {
            return given != null ? given : Conversion.toDouble(call, PhpString.permanent(directive.text(call)));
        }
    }
}
