package zvalbook.library.time.objects;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.library.time.DateStrings;
import zvalbook.library.time.Dates;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.calendar.DateArithmetic;
import zvalbook.library.time.calendar.DateDifference;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.parse.IsoInterval;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;

/**
 * A DateInterval. Unlike the other date classes it writes its fields into its real property table whenever that is
 * asked for, so an interval grows when it is first dumped.
 */
@BuiltinClass(value = "class DateInterval {}", stateBytes = 24)
final class IntervalObject extends DateClassObject {
    private static final PhpString DATE_STRING = PhpString.permanent("date_string");
    private static final int SUMMARY_BYTES = 48;

    private final OwnedField<PhpString> dateString = temporaryField(DATE_STRING);
    private final IntervalRecord amounts;

    /** Whether it came from an ISO 8601 duration, which PHP adds by rules of its own. */
    private boolean isDuration;

    IntervalObject(Vm vm, PhpClass type) {
        super(vm, type);
        amounts = own(new IntervalRecord(vm.heap().allocator()));
    }

    RelativeTime value() {
        checkInitialized();
        return amounts.get();
    }

    void set(RelativeTime value, boolean fromDuration) {
        amounts.copy(value);
        isDuration = fromDuration;
    }

    Moment addedTo(Moment date) {
        return isDuration ? DateArithmetic.addDuration(date, value(), 1) : DateArithmetic.addCivil(date, value());
    }

    Moment subtractedFrom(Moment date) {
        return isDuration ? DateArithmetic.addDuration(date, value(), -1) : DateArithmetic.subtractCivil(date, value());
    }

    /** Reads an ISO 8601 interval for this class or DatePeriod. PHP's scanner starts with room for both its dates. */
    static IsoInterval parseIso(Vm vm, PhpString text, String exceptionClass) {
        try (ScratchList records = vm.heap().scratchList()) {
            records.add(DateStrings.COMPLAINTS_BYTES);
            records.add(text.length() + 20L);
            records.add(Dates.TIME_BYTES);
            records.add(Dates.TIME_BYTES);
            records.add(IntervalRecord.BYTES);
        }
        IsoInterval parsed = IsoInterval.parse(text.toString(), vm::pollInterrupt);
        if (parsed == null) {
            throw DateErrors.of(
                    vm, exceptionClass, "Unknown or bad format (" + PhpString.beforeNul(text.toString()) + ")");
        }
        return parsed;
    }

    @Builtin("public function __construct(string $duration)")
    void construct(PhpString text) {
        IsoInterval parsed = parseIso(vm, text, "DateMalformedIntervalStringException");
        if (parsed.duration() == null && (parsed.start() == null || parsed.end() == null)) {
            throw DateErrors.of(vm, "DateMalformedIntervalStringException", "Failed to parse interval (" + text + ")");
        }
        set(parsed.duration() != null ? parsed.duration() : DateDifference.between(parsed.start(), parsed.end()), true);
    }

    @Builtin("#[Tentative] public static function createFromDateString(string $datetime): DateInterval")
    static PhpObject createFromDateString(Call call, PhpString text) {
        ParsedDate parsed = DateStrings.parse(call.vm(), text.toString());
        String failure = failureOf(text, parsed);
        if (failure != null) {
            throw DateErrors.of(call.vm(), "DateMalformedIntervalStringException", failure);
        }
        return fromText(call, text, parsed);
    }

    /** What keeps a date string from being an interval, if anything. */
    static @Nullable String failureOf(PhpString text, ParsedDate parsed) {
        if (!parsed.errors.isEmpty()) {
            return "Unknown or bad format " + DateErrors.describe(text.toString(), parsed);
        }
        return parsed.hasDate || parsed.timeCount > 0 || parsed.zoneCount > 0
                ? "String '" + PhpString.beforeNul(text.toString()) + "' contains non-relative elements"
                : null;
    }

    static PhpObject fromText(Call call, PhpString text, ParsedDate parsed) {
        IntervalObject interval = newHeld(call, "DateInterval", IntervalObject.class);
        interval.set(parsed.relative, false);
        interval.dateString.set(text.retain());
        return interval.retain();
    }

    @Builtin("#[Tentative] public function format(string $format): string")
    PhpString format(PhpString format) {
        return IntervalLetters.format(vm, value(), format);
    }

    @Builtin("#[Tentative] public static function __set_state(array $array): DateInterval")
    static PhpObject setState(Call call, PhpArray data) {
        return newHeld(call, "DateInterval", IntervalObject.class)
                .restoreValue(data)
                .retain();
    }

    @Override
    boolean isInitialized() {
        return amounts.get() != null;
    }

    @Override
    void addFields(ResultArray table) {
        if (!dateString.isEmpty()) {
            table.put("from_string", true).put("date_string", dateString.get().retain());
            return;
        }
        for (IntervalField field : IntervalField.values()) {
            table.put(field.propertyName, field.valueIn(value()));
        }
        table.put("from_string", false);
    }

    /** Any table makes an interval: an amount that is missing is -1. */
    @Override
    boolean restoreFields(PhpArray table) {
        if (field(table, "date_string") instanceof PhpString text) {
            restoreText(text);
            return true;
        }
        RelativeTime time = new RelativeTime();
        for (IntervalField field : IntervalField.values()) {
            Value stored = field(table, field.propertyName);
            if (field == IntervalField.F) {
                field.assign(vm, time, stored == null ? Tag.NULL : stored);
            } else if (field != IntervalField.DAYS || stored != Tag.FALSE) {
                field.set(time, storedNumber(stored, field == IntervalField.INVERT ? 0 : -1));
            }
        }
        restoreWeekdays(table, time);
        set(time, field(table, "civil_or_wall") instanceof PhpInt kind && kind.value() == 2);
        return true;
    }

    private void restoreText(PhpString text) {
        ParsedDate parsed = DateStrings.parse(vm, text.toString());
        if (!parsed.errors.isEmpty()) {
            ParsedDate.Complaint error = parsed.errors.get(0);
            throw vm.error("Unknown or bad format " + DateErrors.locate(text.toString(), error)
                    + " while unserializing: " + error.message());
        }
        set(parsed.relative, false);
        dateString.set(text.retain());
    }

    /** Before PHP 8.2 an interval stored these, in place of its date string. */
    private void restoreWeekdays(PhpArray table, RelativeTime time) {
        time.seeksWeekday = storedNumber(field(table, "have_weekday_relative"), 0) != 0;
        time.weekday = (int) storedNumber(field(table, "weekday"), 0);
        RelativeTime.WeekdaySearch search =
                storedChoice(table, "weekday_behavior", 0, RelativeTime.WeekdaySearch.values());
        time.search = search == null ? time.search : search;
        time.edge = storedChoice(table, "first_last_day_of", 1, RelativeTime.MonthEdge.values());
        if (storedNumber(field(table, "have_special_relative"), 0) != 0) {
            time.counting = storedChoice(table, "special_type", 1, RelativeTime.Counting.values());
            time.workingDays = storedNumber(field(table, "special_amount"), -1);
        }
    }

    private <T> @Nullable T storedChoice(PhpArray table, String name, int first, T[] choices) {
        long index = storedNumber(field(table, name), 0) - first;
        return index >= 0 && index < choices.length ? choices[(int) index] : null;
    }

    private long storedNumber(@Nullable Value stored, long otherwise) {
        boolean isScalar = stored instanceof PhpString || (stored != null && !(stored instanceof Block));
        return isScalar ? Conversion.toLong(vm, stored) : otherwise;
    }

    @Override
    boolean isField(String name) {
        return IntervalField.named(name) != null || name.equals("date_string") || name.equals("from_string");
    }

    @Override
    public @Nullable String summary() {
        if (!dateString.isEmpty()) {
            PhpString text = dateString.get();
            return text.length() <= SUMMARY_BYTES ? text.toString() : text.lookupKey(0, SUMMARY_BYTES) + "...";
        }
        return isInitialized() ? IntervalLetters.inWords(value()) : null;
    }

    @Override
    public boolean hidesProperties() {
        return false;
    }

    @Override
    public boolean usesPropertyTable() {
        return true;
    }

    @Override
    public PhpArray properties() {
        if (!isInitialized()) {
            return super.properties();
        }
        PhpArray table = super.writableProperties();
        addFields(new ResultArray(vm.heap(), table));
        return table;
    }

    @Override
    public boolean computesProperties() {
        return true;
    }

    @Override
    public PhpArray writableProperties() {
        properties();
        return super.writableProperties();
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        IntervalField field = isInitialized() ? IntervalField.named(name.toString()) : null;
        return field == null ? super.property(name, scope) : new FieldAccess(field, name, scope);
    }

    @Override
    public PhpObject cloneState() {
        IntervalObject copy = (IntervalObject) PhpClass.of(this).allocate();
        if (isInitialized()) {
            copy.set(value(), isDuration);
        }
        if (!dateString.isEmpty()) {
            copy.dateString.set(dateString.get().retain());
        }
        return copy;
    }

    @Override
    public OptionalInt compare(Value left, Value right) {
        if (!(left instanceof IntervalObject && right instanceof IntervalObject)) {
            return OptionalInt.empty();
        }
        vm.warning("Cannot compare DateInterval objects");
        return OptionalInt.of(Comparison.UNCOMPARABLE);
    }

    /** A field has no zval to point at. What is assigned to {@code days} goes into a property that is never read. */
    private final class FieldAccess extends PropertyAccess {
        private final IntervalField field;

        FieldAccess(IntervalField field, PhpString name, @Nullable PhpClass scope) {
            super(IntervalObject.this.vm, IntervalObject.this, name, scope);
            this.field = field;
        }

        @Override
        public Value read(Mode mode) {
            return field.valueIn(value());
        }

        @Override
        public @Nullable Indirect place(Mode mode) {
            return null;
        }

        @Override
        public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
            if (field == IntervalField.DAYS) {
                return super.write(value, strict, wantsResult);
            }
            field.assign(vm(), value(), value);
            return wantsResult ? value.retain() : null;
        }

        @Override
        public boolean has(Test test) {
            return test != Test.NOT_EMPTY || Conversion.toBool(field.valueIn(value()));
        }
    }
}
