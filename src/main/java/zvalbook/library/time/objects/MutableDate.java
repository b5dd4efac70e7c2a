package zvalbook.library.time.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A date whose methods change it, and return it. */
@BuiltinClass(value = "class DateTime implements DateTimeInterface {}", stateBytes = DateObject.STATE_BYTES)
final class MutableDate extends DateObject {
    MutableDate(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $datetime = 'now', ?DateTimeZone $timezone = null)")
    void constructor(PhpString text, @Nullable ZoneObject zone) {
        construct(text, zone);
    }

    @Builtin("#[Tentative] public static function __set_state(array $array): DateTime")
    static PhpObject setState(Call call, PhpArray data) {
        return newHeld(call, "DateTime", DateObject.class).restoreValue(data).retain();
    }

    @Builtin("#[Tentative] public static function createFromImmutable(DateTimeImmutable $object): static")
    static PhpObject createFromImmutable(Call call, DateObject source) {
        return createFrom(call, source);
    }

    @Builtin("public static function createFromInterface(DateTimeInterface $object): DateTime")
    static PhpObject createFromInterface(Call call, DateObject source) {
        return createFrom(call, source);
    }

    @Builtin("#[Tentative] public static function createFromFormat(string $format, string $datetime,"
            + " ?DateTimeZone $timezone = null): DateTime|false")
    static Value createFromFormat(Call call, PhpString format, PhpString text, @Nullable ZoneObject zone) {
        return newOfCalledClass(call, DateObject.class).fromFormat(call, format, text, zone);
    }

    @Builtin("#[Tentative] public static function createFromTimestamp(int|float $timestamp): static")
    static PhpObject createFromTimestamp(Call call, Value timestamp) {
        return createAt(call, timestamp);
    }

    @Builtin("#[Tentative] public static function getLastErrors(): array|false")
    static Value getLastErrors(Call call) {
        return LastErrors.get(call);
    }

    @Builtin("#[Tentative] public function format(string $format): string")
    PhpString format(PhpString letters) {
        return formatted(letters);
    }

    @Builtin("#[Tentative] public function modify(string $modifier): DateTime")
    PhpObject modify(Call call, PhpString modifier) {
        return modifyBy(call, modifier);
    }

    @Builtin("#[Tentative] public function add(DateInterval $interval): DateTime")
    PhpObject add(IntervalObject interval) {
        return addInterval(interval);
    }

    @Builtin("#[Tentative] public function sub(DateInterval $interval): DateTime")
    PhpObject sub(Call call, IntervalObject interval) {
        return subtractInterval(call, interval);
    }

    @Builtin("#[Tentative] public function getTimezone(): DateTimeZone|false")
    PhpObject getTimezone(Call call) {
        return zoneObject(call);
    }

    @Builtin("#[Tentative] public function setTimezone(DateTimeZone $timezone): DateTime")
    PhpObject setTimezone(ZoneObject zone) {
        return changeZone(zone);
    }

    @Builtin("#[Tentative] public function getOffset(): int")
    long getOffset() {
        return moment().period().offset();
    }

    @Builtin("public function getMicrosecond(): int")
    long getMicrosecond() {
        return moment().micros();
    }

    @Builtin("#[Tentative] public function setTime(int $hour, int $minute, int $second = 0,"
            + " int $microsecond = 0): DateTime")
    PhpObject setTime(long hour, long minute, long second, long micros) {
        return changeTime(hour, minute, second, micros);
    }

    @Builtin("#[Tentative] public function setDate(int $year, int $month, int $day): DateTime")
    PhpObject setDate(long year, long month, long day) {
        return changeDate(year, month, day);
    }

    @Builtin("#[Tentative] public function setISODate(int $year, int $week, int $dayOfWeek = 1): DateTime")
    PhpObject setIsoDate(long year, long week, long weekday) {
        return changeIsoDate(year, week, weekday);
    }

    @Builtin("#[Tentative] public function setTimestamp(int $timestamp): DateTime")
    PhpObject setTimestamp(long timestamp) {
        return changeTimestamp(timestamp);
    }

    @Builtin("public function setMicrosecond(int $microsecond): static")
    PhpObject setMicrosecond(Call call, long micros) {
        checkMicros(call, micros);
        return changeMicros(micros);
    }

    @Builtin("#[Tentative] public function getTimestamp(): int")
    long getTimestamp() {
        return moment().instant();
    }

    @Builtin("#[Tentative] public function diff(DateTimeInterface $targetObject, bool $absolute = false): DateInterval")
    PhpObject diff(Call call, DateObject target, boolean absolute) {
        return differenceTo(call, target, absolute);
    }
}
