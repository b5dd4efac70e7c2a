package zvalbook.library.time.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.library.time.DateStrings;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The procedural forms of the date classes' methods. Where a method throws for bad text, its function warns or is silent. */
final class DateFunctions {
    private static final String FROM_TEXT = "(string $datetime = 'now', ?DateTimeZone $timezone = null): ";
    private static final String FROM_FORMAT = "(string $format, string $datetime, ?DateTimeZone $timezone = null): ";

    private DateFunctions() {}

    @Builtin("date_create" + FROM_TEXT + "DateTime|false")
    static Value create(Call call, PhpString text, @Nullable ZoneObject zone) {
        return fromText(newDate(call, "DateTime"), text, zone);
    }

    @Builtin("date_create_immutable" + FROM_TEXT + "DateTimeImmutable|false")
    static Value createImmutable(Call call, PhpString text, @Nullable ZoneObject zone) {
        return fromText(newDate(call, "DateTimeImmutable"), text, zone);
    }

    @Builtin("date_create_from_format" + FROM_FORMAT + "DateTime|false")
    static Value createFromFormat(Call call, PhpString format, PhpString text, @Nullable ZoneObject zone) {
        return newDate(call, "DateTime").fromFormat(call, format, text, zone);
    }

    @Builtin("date_create_immutable_from_format" + FROM_FORMAT + "DateTimeImmutable|false")
    static Value createImmutableFromFormat(Call call, PhpString format, PhpString text, @Nullable ZoneObject zone) {
        return newDate(call, "DateTimeImmutable").fromFormat(call, format, text, zone);
    }

    private static DateObject newDate(Call call, String className) {
        return DateClassObject.newHeld(call, className, DateObject.class);
    }

    private static Value fromText(DateObject date, PhpString text, @Nullable ZoneObject zone) {
        return date.initialize(date.parse(text), ZoneObject.given(zone)) ? date.retain() : Tag.FALSE;
    }

    @Builtin("date_format(DateTimeInterface $object, string $format): string")
    static PhpString format(DateObject date, PhpString letters) {
        return date.formatted(letters);
    }

    @Builtin("date_modify(DateTime $object, string $modifier): DateTime|false")
    static Value modify(Call call, DateObject date, PhpString modifier) {
        String failure = date.tryModify(modifier);
        if (failure != null) {
            call.warn(failure);
            return Tag.FALSE;
        }
        return date.retain();
    }

    @Builtin("date_add(DateTime $object, DateInterval $interval): DateTime")
    static PhpObject add(DateObject date, IntervalObject interval) {
        return date.addInterval(interval);
    }

    @Builtin("date_sub(DateTime $object, DateInterval $interval): DateTime")
    static PhpObject sub(Call call, DateObject date, IntervalObject interval) {
        date.checkInitialized();
        if (interval.value().dependsOnWeekday()) {
            call.warn(DateObject.NOT_SUBTRACTABLE);
            return date.retain();
        }
        return date.subtractInterval(call, interval);
    }

    @Builtin("date_diff(DateTimeInterface $baseObject, DateTimeInterface $targetObject, bool $absolute = false):"
            + " DateInterval")
    static PhpObject diff(Call call, DateObject base, DateObject target, boolean absolute) {
        return base.differenceTo(call, target, absolute);
    }

    @Builtin("date_timezone_get(DateTimeInterface $object): DateTimeZone|false")
    static PhpObject getZone(Call call, DateObject date) {
        return date.zoneObject(call);
    }

    @Builtin("date_timezone_set(DateTime $object, DateTimeZone $timezone): DateTime")
    static PhpObject setZone(DateObject date, ZoneObject zone) {
        return date.changeZone(zone);
    }

    @Builtin("date_offset_get(DateTimeInterface $object): int")
    static long getOffset(DateObject date) {
        return date.moment().period().offset();
    }

    @Builtin("date_time_set(DateTime $object, int $hour, int $minute, int $second = 0, int $microsecond = 0): DateTime")
    static PhpObject setTime(DateObject date, long hour, long minute, long second, long micros) {
        return date.changeTime(hour, minute, second, micros);
    }

    @Builtin("date_date_set(DateTime $object, int $year, int $month, int $day): DateTime")
    static PhpObject setDate(DateObject date, long year, long month, long day) {
        return date.changeDate(year, month, day);
    }

    @Builtin("date_isodate_set(DateTime $object, int $year, int $week, int $dayOfWeek = 1): DateTime")
    static PhpObject setIsoDate(DateObject date, long year, long week, long weekday) {
        return date.changeIsoDate(year, week, weekday);
    }

    @Builtin("date_timestamp_get(DateTimeInterface $object): int")
    static long getTimestamp(DateObject date) {
        return date.moment().instant();
    }

    @Builtin("date_timestamp_set(DateTime $object, int $timestamp): DateTime")
    static PhpObject setTimestamp(DateObject date, long timestamp) {
        return date.changeTimestamp(timestamp);
    }

    @Builtin("date_interval_create_from_date_string(string $datetime): DateInterval|false")
    static Value intervalFromText(Call call, PhpString text) {
        ParsedDate parsed = DateStrings.parse(call.vm(), text.toString());
        String failure = IntervalObject.failureOf(text, parsed);
        if (failure != null) {
            call.warn(failure);
            return Tag.FALSE;
        }
        return IntervalObject.fromText(call, text, parsed);
    }

    @Builtin("date_interval_format(DateInterval $object, string $format): string")
    static PhpString formatInterval(IntervalObject interval, PhpString format) {
        return interval.format(format);
    }

    @Builtin("timezone_open(string $timezone): DateTimeZone|false")
    static Value openZone(Call call, PhpString name) {
        Texts.withoutNul(call, 1, name);
        ZoneObject zone = DateClassObject.newHeld(call, "DateTimeZone", ZoneObject.class);
        String failure = zone.initialize(name.toString());
        if (failure != null) {
            call.warn(failure);
            return Tag.FALSE;
        }
        return zone.retain();
    }

    @Builtin("timezone_name_get(DateTimeZone $object): string")
    static String zoneName(ZoneObject zone) {
        return zone.getName();
    }

    @Builtin("timezone_offset_get(DateTimeZone $object, DateTimeInterface $datetime): int")
    static long zoneOffset(ZoneObject zone, DateObject date) {
        return zone.getOffset(date);
    }

    @Builtin("timezone_location_get(DateTimeZone $object): array|false")
    static Value zoneLocation(Call call, ZoneObject zone) {
        return zone.getLocation(call);
    }

    @Builtin("timezone_transitions_get(DateTimeZone $object, " + ZoneObject.TRANSITION_RANGE)
    static Value zoneTransitions(Call call, ZoneObject zone, long begin, long end) {
        return zone.getTransitions(call, begin, end);
    }
}
