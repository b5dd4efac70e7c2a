package zvalbook.library.time;

import java.time.LocalDateTime;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** From timestamps to text, and from the parts of a date to a timestamp. */
final class Dates {
    @BuiltinConstant
    static final String DATE_ATOM = "Y-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_COOKIE = "l, d-M-Y H:i:s T";

    @BuiltinConstant
    static final String DATE_ISO8601 = "Y-m-d\\TH:i:sO";

    @BuiltinConstant
    static final String DATE_RFC822 = "D, d M y H:i:s O";

    @BuiltinConstant
    static final String DATE_RFC850 = "l, d-M-y H:i:s T";

    @BuiltinConstant
    static final String DATE_RFC2822 = "D, d M Y H:i:s O";

    @BuiltinConstant
    static final String DATE_RFC3339 = "Y-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_RFC3339_EXTENDED = "Y-m-d\\TH:i:s.vP";

    @BuiltinConstant
    static final String DATE_RSS = "D, d M Y H:i:s O";

    @BuiltinConstant
    static final String DATE_W3C = "Y-m-d\\TH:i:sP";

    private static final String PARTS = "(int $hour, ?int $minute = null, ?int $second = null, ?int $month = null, "
            + "?int $day = null, ?int $year = null): int|false";

    /** The size of a timelib_time. */
    private static final int TIME_BYTES = 240;

    /** A local time also has a timelib_time_offset and two copies of the zone's abbreviation. */
    private static final int OFFSET_BYTES = 64;

    private Dates() {}

    @Builtin("date(string $format, ?int $timestamp = null): string")
    static PhpString date(Call call, PhpString format, @Nullable Long timestamp) {
        return format(call, format, timestamp, TimeZones.current(call), TimeZones.currentName(call));
    }

    @Builtin("gmdate(string $format, ?int $timestamp = null): string")
    static PhpString gmdate(Call call, PhpString format, @Nullable Long timestamp) {
        return format(call, format, timestamp, Zone.GREENWICH, "UTC");
    }

    private static PhpString format(Call call, PhpString format, @Nullable Long timestamp, Zone zone, String zoneName) {
        Scratch time = call.heap().scratch(TIME_BYTES);
        Scratch offset = offsetRecords(call, zone);
        try (time;
                offset;
                TextBuffer text = TextBuffer.builder(call)) {
            if (format.isEmpty()) {
                return PhpString.EMPTY;
            }
            new DateLetters(timestamp == null ? Clocks.time() : timestamp, zone, zoneName).format(format, text);
            return text.toBlock();
        }
    }

    private static Scratch offsetRecords(Call call, Zone zone) {
        return zone == Zone.GREENWICH ? call.heap().scratch() : call.heap().scratch(OFFSET_BYTES);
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
        return new Parts(hour, minute, second, month, day, year).timestampIn(call, TimeZones.current(call));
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
        return new Parts(hour, minute, second, month, day, year).timestampIn(call, Zone.GREENWICH);
    }

    /** A part that is missing is that of the present moment, and one beyond its range carries over. */
    private record Parts(
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        long timestampIn(Call call, Zone zone) {
            Scratch time = call.heap().scratch(TIME_BYTES);
            offsetRecords(call, zone).close();
            time.close();
            long present = Clocks.time();
            Zone.Period period = zone.periodAt(present);
            LocalDateTime now = CivilTime.at(present, period.offset()).near();
            long monthStart = CivilTime.startOfMonth(
                    year == null ? now.getYear() : withCentury(year), or(month, now.getMonthValue()));
            long hours = (or(day, now.getDayOfMonth()) - 1) * 24 + hour;
            long minutes = hours * 60 + or(minute, now.getMinute());
            return zone.instantOf(monthStart + minutes * 60 + or(second, now.getSecond()), period.isSummer());
        }

        private static long or(@Nullable Long given, int present) {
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
