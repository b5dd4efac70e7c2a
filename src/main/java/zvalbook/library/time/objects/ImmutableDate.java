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
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.MagicMethodTable;
import zvalbook.vm.runtime.classes.PhpClass;

/** A date whose methods leave it alone, and return a changed copy. */
@BuiltinClass(value = "class DateTimeImmutable implements DateTimeInterface {}", stateBytes = DateObject.STATE_BYTES)
final class ImmutableDate extends DateObject {
    private static final String NO_DISCARD = "#[NoDiscard(message: 'as DateTimeImmutable::";
    private static final String UNCHANGED = "() does not modify the object itself')] ";

    ImmutableDate(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $datetime = 'now', ?DateTimeZone $timezone = null)")
    void constructor(PhpString text, @Nullable ZoneObject zone) {
        construct(text, zone);
    }

    @Builtin("#[Tentative] public static function __set_state(array $array): DateTimeImmutable")
    static PhpObject setState(Call call, PhpArray data) {
        return newHeld(call, "DateTimeImmutable", DateObject.class)
                .restoreValue(data)
                .retain();
    }

    @Builtin("#[Tentative] public static function createFromFormat(string $format, string $datetime,"
            + " ?DateTimeZone $timezone = null): DateTimeImmutable|false")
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

    @Builtin("#[Tentative] public function getTimezone(): DateTimeZone|false")
    PhpObject getTimezone(Call call) {
        return zoneObject(call);
    }

    @Builtin("#[Tentative] public function getOffset(): int")
    long getOffset() {
        return moment().period().offset();
    }

    @Builtin("#[Tentative] public function getTimestamp(): int")
    long getTimestamp() {
        return moment().instant();
    }

    @Builtin("public function getMicrosecond(): int")
    long getMicrosecond() {
        return moment().micros();
    }

    @Builtin("#[Tentative] public function diff(DateTimeInterface $targetObject, bool $absolute = false): DateInterval")
    PhpObject diff(Call call, DateObject target, boolean absolute) {
        return differenceTo(call, target, absolute);
    }

    @Builtin(NO_DISCARD + "modify" + UNCHANGED
            + "#[Tentative] public function modify(string $modifier): DateTimeImmutable")
    PhpObject modify(Call call, PhpString modifier) {
        return copy(call).modifyBy(call, modifier);
    }

    @Builtin(NO_DISCARD + "add" + UNCHANGED
            + "#[Tentative] public function add(DateInterval $interval): DateTimeImmutable")
    PhpObject add(Call call, IntervalObject interval) {
        return copy(call).addInterval(interval);
    }

    @Builtin(NO_DISCARD + "sub" + UNCHANGED
            + "#[Tentative] public function sub(DateInterval $interval): DateTimeImmutable")
    PhpObject sub(Call call, IntervalObject interval) {
        return copy(call).subtractInterval(call, interval);
    }

    @Builtin(NO_DISCARD + "setTimezone" + UNCHANGED
            + "#[Tentative] public function setTimezone(DateTimeZone $timezone): DateTimeImmutable")
    PhpObject setTimezone(Call call, ZoneObject zone) {
        return copy(call).changeZone(zone);
    }

    @Builtin(NO_DISCARD + "setTime" + UNCHANGED
            + "#[Tentative] public function setTime(int $hour, int $minute, int $second = 0,"
            + " int $microsecond = 0): DateTimeImmutable")
    PhpObject setTime(Call call, long hour, long minute, long second, long micros) {
        return copy(call).changeTime(hour, minute, second, micros);
    }

    @Builtin(NO_DISCARD + "setDate" + UNCHANGED
            + "#[Tentative] public function setDate(int $year, int $month, int $day): DateTimeImmutable")
    PhpObject setDate(Call call, long year, long month, long day) {
        return copy(call).changeDate(year, month, day);
    }

    @Builtin(NO_DISCARD + "setISODate" + UNCHANGED
            + "#[Tentative] public function setISODate(int $year, int $week, int $dayOfWeek = 1): DateTimeImmutable")
    PhpObject setIsoDate(Call call, long year, long week, long weekday) {
        return copy(call).changeIsoDate(year, week, weekday);
    }

    @Builtin(NO_DISCARD + "setTimestamp" + UNCHANGED
            + "#[Tentative] public function setTimestamp(int $timestamp): DateTimeImmutable")
    PhpObject setTimestamp(Call call, long timestamp) {
        return copy(call).changeTimestamp(timestamp);
    }

    @Builtin(NO_DISCARD + "setMicrosecond" + UNCHANGED + "public function setMicrosecond(int $microsecond): static")
    PhpObject setMicrosecond(Call call, long micros) {
        checkMicros(call, micros);
        return copy(call).changeMicros(micros);
    }

    @Builtin("#[Tentative] public static function createFromMutable(DateTime $object): static")
    static PhpObject createFromMutable(Call call, DateObject source) {
        return createFrom(call, source);
    }

    @Builtin("public static function createFromInterface(DateTimeInterface $object): DateTimeImmutable")
    static PhpObject createFromInterface(Call call, DateObject source) {
        return createFrom(call, source);
    }

    /** A clone, with a subclass's properties and after its __clone(), which the call holds until it ends. */
    private DateObject copy(Call call) {
        PhpObject copy = call.hold(cloneObject());
        PhpFunction hook = PhpClass.of(this).method("__clone");
        if (hook != null) {
            vm.heap().release(MagicMethodTable.call(vm, hook, copy));
        }
        return (DateObject) copy;
    }
}
