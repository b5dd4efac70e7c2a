package zvalbook.library.time;

import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.library.time.calendar.DateArithmetic;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.WallTime;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** From timestamps to text, and from text or the parts of a date to a timestamp. */
public final class Dates {
    private static final String PARTS = "(int $hour, ?int $minute = null, ?int $second = null, ?int $month = null, "
            + "?int $day = null, ?int $year = null): int|false";

    /** The size of a timelib_time. */
    public static final int TIME_BYTES = 240;

    /** What the copy of a zone's abbreviation takes, which a timelib_time has unless its zone is an offset. */
    public static final int ABBREVIATION_BYTES = 8;

    /** A local time also has a timelib_time_offset and two copies of the zone's abbreviation. */
    private static final int OFFSET_BYTES = 64;

    private Dates() {}

    @Builtin("date(string $format, ?int $timestamp = null): string")
    static PhpString date(Call call, PhpString format, @Nullable Long timestamp) {
        ZoneSetting zone = TimeZones.current(call.vm());
        touchLocalTime(call.heap());
        try (ScratchList records = call.heap().scratchList()) {
            records.add(TIME_BYTES);
            records.add(ABBREVIATION_BYTES);
            return new DateLetters(at(timestamp, zone)).format(call.vm(), format);
        }
    }

    @Builtin("gmdate(string $format, ?int $timestamp = null): string")
    static PhpString gmdate(Call call, PhpString format, @Nullable Long timestamp) {
        Scratch time = call.heap().scratch(TIME_BYTES);
        try (time) {
            return new DateLetters(at(timestamp, DateLetters.GREENWICH)).format(call.vm(), format);
        }
    }

    /** The present moment if the timestamp is missing. */
    static Moment at(@Nullable Long timestamp, ZoneSetting zone) {
        return Moment.at(timestamp == null ? Clocks.time() : timestamp, 0, zone);
    }

    /** Takes and frees the records in which PHP works out a local time, for the sake of the peak. */
    public static void touchLocalTime(Heap heap) {
        try (ScratchList records = heap.scratchList()) {
            records.add(TIME_BYTES);
            records.add(OFFSET_BYTES);
        }
    }

    @Builtin("strtotime(string $datetime, ?int $baseTimestamp = null): int|false")
    static Value strtotime(Call call, PhpString text, @Nullable Long base) {
        if (text.isEmpty()) {
            return Tag.FALSE;
        }
        Moment now = at(base, TimeZones.current(call.vm()));
        Scratch time = call.heap().scratch(TIME_BYTES);
        try (time) {
            ParsedDate parsed = DateStrings.parse(call.vm(), text.toString());
            touchLocalTime(call.heap());
            return parsed.errors.isEmpty() ? PhpInt.of(parsed.resolve(now).instant()) : Tag.FALSE;
        }
    }

    @Builtin("mktime" + PARTS)
    static long mktime(
            Call call,
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        ZoneSetting zone = TimeZones.current(call.vm());
        touchLocalTime(call.heap());
        return new Parts(hour, minute, second, month, day, year).timestampIn(zone);
    }

    @Builtin("gmmktime" + PARTS)
    static long gmmktime(
            Call call,
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        call.heap().scratch(TIME_BYTES).close();
        return new Parts(hour, minute, second, month, day, year).timestampIn(DateLetters.GREENWICH);
    }

    /** A part that is missing is that of the present moment, and one beyond its range carries over. */
    private record Parts(
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        long timestampIn(ZoneSetting zone) {
            Moment now = at(null, zone);
            WallTime present = now.wall();
            WallTime wall = new WallTime(
                    year == null ? present.year() : withCentury(year),
                    or(month, present.month()),
                    or(day, present.day()),
                    hour,
                    or(minute, present.minute()),
                    or(second, present.second()),
                    0);
            return DateArithmetic.resolve(wall, new RelativeTime(), zone, now.period())
                    .instant();
        }

        private static long or(@Nullable Long given, long present) {
            return given == null ? present : given;
        }

        private static long withCentury(long year) {
            return year < 0 || year > 100 ? year : year + (year < 70 ? 2000 : 1900);
        }
    }

    @Builtin("checkdate(int $month, int $day, int $year): bool")
    static boolean checkdate(long month, long day, long year) {
        return year >= 1
                && year <= Short.MAX_VALUE
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= YearMonth.of((int) year, (int) month).lengthOfMonth();
    }
}
