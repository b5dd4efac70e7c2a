package zvalbook.library.time;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.vm.PhpThrow;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;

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

    /** The text is built in a buffer of this size, which it keeps. */
    private static final int FIRST_BUFFER_BYTES = 256;

    private static final int PAGE_BYTES = 4096;

    private Dates() {}

    @Builtin("date(string $format, ?int $timestamp = null): string")
    static PhpString date(Call call, PhpString format, @Nullable Long timestamp) {
        return format(call, format, timestamp, TimeZones.current(call), TimeZones.get(call));
    }

    @Builtin("gmdate(string $format, ?int $timestamp = null): string")
    static PhpString gmdate(Call call, PhpString format, @Nullable Long timestamp) {
        return format(call, format, timestamp, ZoneOffset.UTC, "UTC");
    }

    private static PhpString format(
            Call call, PhpString format, @Nullable Long timestamp, ZoneId zone, String zoneName) {
        if (format.isEmpty()) {
            return PhpString.EMPTY;
        }
        ZonedDateTime moment;
        try {
            moment = Instant.ofEpochSecond(timestamp == null ? Clocks.time() : timestamp)
                    .atZone(zone);
        } catch (DateTimeException tooFar) {
            throw unsupportedYear(call);
        }
        byte[] text =
                new DateLetters(moment, zoneName).format(format.toString()).getBytes(StandardCharsets.ISO_8859_1);
        long needed = PhpString.bytesFor(text.length);
        long asked =
                needed <= FIRST_BUFFER_BYTES ? FIRST_BUFFER_BYTES : (needed + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
        PhpString result = call.heap().allocateString(text.length, asked);
        System.arraycopy(text, 0, result.bytes(), 0, text.length);
        return result;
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
        return new Parts(hour, minute, second, month, day, year).timestampIn(call, TimeZones.UTC);
    }

    /** A part that is missing is that of the present moment, and one beyond its range carries over. */
    private record Parts(
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        long timestampIn(Call call, ZoneId zone) {
            LocalDateTime now = LocalDateTime.now(zone);
            try {
                return LocalDate.of(year == null ? now.getYear() : Math.toIntExact(withCentury(year)), 1, 1)
                        .plusMonths(or(month, now.getMonthValue()) - 1)
                        .plusDays(or(day, now.getDayOfMonth()) - 1)
                        .atStartOfDay()
                        .plusHours(hour)
                        .plusMinutes(or(minute, now.getMinute()))
                        .plusSeconds(or(second, now.getSecond()))
                        .atZone(zone)
                        .toEpochSecond();
            } catch (DateTimeException | ArithmeticException tooFar) {
                throw unsupportedYear(call);
            }
        }

        private static long or(@Nullable Long given, int present) {
            return given == null ? present : given;
        }

        private static long withCentury(long year) {
            return year < 0 || year > 100 ? year : year + (year < 70 ? 2000 : 1900);
        }
    }

    private static PhpThrow unsupportedYear(Call call) {
        return call.error("ValueError", call.functionName() + "(): Years of more than nine digits are not supported");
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
