package zvalbook.library.time.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.library.objects.InternalIterator;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.parse.IsoInterval;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectCasts;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.ValueScope;
import zvalbook.vm.runtime.types.Coercion;

/** A DatePeriod. It copies the values of its dates and its interval, and makes a new object each time that one is read. */
@BuiltinClass(value = """
        class DatePeriod implements IteratorAggregate {
            const int EXCLUDE_START_DATE = 1, INCLUDE_END_DATE = 2;
            #[Virtual] public ?DateTimeInterface $start;
            #[Virtual] public ?DateTimeInterface $current;
            #[Virtual] public ?DateTimeInterface $end;
            #[Virtual] public ?DateInterval $interval;
            #[Virtual] public int $recurrences;
            #[Virtual] public bool $include_start_date;
            #[Virtual] public bool $include_end_date;
        }""", stateBytes = 48)
final class PeriodObject extends DateClassObject {
    private static final List<String> FIELDS =
            List.of("start", "current", "end", "interval", "recurrences", "include_start_date", "include_end_date");

    private static final String MALFORMED = "DateMalformedPeriodStringException";
    private static final int EXCLUDE_START_DATE = 1;
    private static final int INCLUDE_END_DATE = 2;
    private static final int RECURRENCE_LIMIT = Integer.MAX_VALUE - 8;

    final TimeRecord start;

    /** Where the last walk stands. All walks over one period share it. */
    final TimeRecord current;

    final TimeRecord end;
    final IntervalRecord interval;

    @Nullable
    PhpClass dateClass;

    /** The number that was asked for, and one for each end that is included. */
    long recurrences;

    boolean includesStart;
    boolean includesEnd;

    PeriodObject(Vm vm, PhpClass type) {
        super(vm, type);
        start = own(new TimeRecord(vm.heap().allocator()));
        current = own(new TimeRecord(vm.heap().allocator()));
        end = own(new TimeRecord(vm.heap().allocator()));
        interval = own(new IntervalRecord(vm.heap().allocator()));
    }

    @Builtin("public static function createFromISO8601String(string $specification, int $options = 0): static")
    static PhpObject createFromIso(Call call, PhpString text, long options) {
        PeriodObject period = newOfCalledClass(call, PeriodObject.class);
        period.initializeFromIso(call, text, options, "DateTimeImmutable");
        return period.retain();
    }

    @Builtin("#[CountsArguments] public function __construct($start, $interval = UNKNOWN, $end = UNKNOWN,"
            + " $options = UNKNOWN)")
    void construct(
            Call call, @Nullable Value first, @Nullable Value second, @Nullable Value third, @Nullable Value fourth) {
        if (first == null || call.argumentCount() > 4) {
            throw wrongArguments();
        }
        if (first instanceof DateObject from && second instanceof IntervalObject step && third != null) {
            long count = third instanceof DateObject ? 0 : integer(call, 3, third);
            long options = integer(call, 4, fourth);
            if (!from.isInitialized() || (third instanceof DateObject last && !last.isInitialized())) {
                throw DateErrors.uninitialized(vm, "DateTimeInterface");
            }
            interval.copy(step.value());
            start.copy(from.time);
            dateClass = PhpClass.of(from);
            if (third instanceof DateObject last) {
                end.copy(last.time);
            }
            finish(call, count, options);
        } else if (third == null && !(first instanceof DateObject && second instanceof IntervalObject)) {
            PhpString text = (PhpString) coerced(call, 1, first, Type.STRING, "string");
            long options = integer(call, 2, second);
            call.report(ObjectMessages.periodFromString());
            initializeFromIso(call, text, options, "DateTime");
        } else {
            throw wrongArguments();
        }
    }

    private long integer(Call call, int position, @Nullable Value given) {
        return given == null ? 0 : ((PhpInt) coerced(call, position, given, Type.LONG, "int")).value();
    }

    /** The parameters have no types, since the constructor has three forms, but each form coerces as any builtin does. */
    private Value coerced(Call call, int position, Value given, Type wanted, String typeName) {
        DeclaredType type = new DeclaredType(wanted.bit(), List.of(), typeName);
        boolean strict = call.frame().callerIsStrict();
        if (given.type() == wanted || (given == Tag.NULL && !strict)) {
            return call.argumentAs(position, type);
        }
        Value converted = Coercion.coerce(vm, type, given, strict);
        if (converted == null) {
            throw wrongArguments();
        }
        return call.hold(converted);
    }

    private PhpThrow wrongArguments() {
        return vm.error(
                "TypeError",
                "DatePeriod::__construct() accepts (DateTimeInterface, DateInterval, int [, int]), or (DateTimeInterface,"
                        + " DateInterval, DateTime [, int]), or (string [, int]) as arguments");
    }

    private void initializeFromIso(Call call, PhpString text, long options, String className) {
        IsoInterval parsed = IntervalObject.parseIso(vm, text, MALFORMED);
        String missing = parsed.start() == null ? "a start date" : parsed.duration() == null ? "an interval" : null;
        if (missing == null && parsed.end() == null && parsed.recurrences() < 1) {
            missing = "an end date or a recurrence count";
        }
        if (missing != null) {
            throw DateErrors.of(
                    vm,
                    MALFORMED,
                    call.functionName() + "(): ISO interval must contain " + missing + ", \"" + text + "\" given");
        }
        start.set(parsed.start(), false);
        if (parsed.end() != null) {
            end.set(parsed.end(), false);
        }
        interval.copy(parsed.duration());
        dateClass = vm.classes().require(className);
        finish(call, parsed.recurrences(), options);
    }

    private void finish(Call call, long count, long options) {
        String refusal = call.functionName() + "(): Recurrence count must be greater or equal to 1 and lower than "
                + (RECURRENCE_LIMIT + 1);
        if (end.get() == null && (count < 1 || count > RECURRENCE_LIMIT)) {
            throw DateErrors.of(vm, MALFORMED, refusal);
        }
        current.free();
        includesStart = (options & EXCLUDE_START_DATE) == 0;
        includesEnd = (options & INCLUDE_END_DATE) != 0;
        if (count + includedEnds() > RECURRENCE_LIMIT) {
            throw DateErrors.of(vm, "DateMalformedStringException", refusal + " (including options)");
        }
        recurrences = count + includedEnds();
    }

    private int includedEnds() {
        return (includesStart ? 1 : 0) + (includesEnd ? 1 : 0);
    }

    @Builtin("#[Tentative] public function getStartDate(): DateTimeInterface")
    Value getStartDate() {
        checkInitialized();
        return dateOf(start, dateClass);
    }

    @Builtin("#[Tentative] public function getEndDate(): ?DateTimeInterface")
    Value getEndDate() {
        return dateOf(end, dateClass);
    }

    @Builtin("#[Tentative] public function getDateInterval(): DateInterval")
    Value getDateInterval() {
        checkInitialized();
        return fieldValue("interval");
    }

    @Builtin("#[Tentative] public function getRecurrences(): ?int")
    Value getRecurrences() {
        return recurrences == includedEnds() ? Tag.NULL : PhpInt.of(recurrences - includedEnds());
    }

    @Builtin("#[Tentative] public static function __set_state(array $array): DatePeriod")
    static PhpObject setState(Call call, PhpArray data) {
        return newHeld(call, "DatePeriod", PeriodObject.class)
                .restoreValue(data)
                .retain();
    }

    @Builtin("public function getIterator(): Iterator")
    PhpObject getIterator() {
        return InternalIterator.over(vm, new PeriodWalk(this));
    }

    /** An owned object with a copy of a date, or PHP's null. No constructor runs. */
    Value dateOf(TimeRecord time, @Nullable PhpClass type) {
        if (time.get() == null) {
            return Tag.NULL;
        }
        type.checkInstantiable();
        DateObject date = (DateObject) type.instantiate();
        date.time.copy(time);
        return date;
    }

    /** The result is owned. */
    private Value fieldValue(String name) {
        return switch (name) {
            case "start" -> dateOf(start, dateClass);
            case "current" -> dateOf(current, dateClass);
            case "end" -> dateOf(end, dateClass);
            case "interval" -> interval.get() == null ? Tag.NULL : newInterval();
            case "recurrences" -> PhpInt.of(recurrences);
            case "include_start_date" -> includesStart ? Tag.TRUE : Tag.FALSE;
            default -> includesEnd ? Tag.TRUE : Tag.FALSE;
        };
    }

    private PhpObject newInterval() {
        IntervalObject copy = (IntervalObject) vm.newObject("DateInterval");
        copy.set(interval.get(), false);
        return copy;
    }

    @Override
    boolean isInitialized() {
        return start.get() != null;
    }

    @Override
    void addFields(ResultArray table) {
        FIELDS.forEach(name -> table.put(name, fieldValue(name)));
    }

    @Override
    boolean restoreFields(PhpArray table) {
        if (!(restoreDate(start, field(table, "start"))
                && restoreDate(end, field(table, "end"))
                && restoreDate(current, field(table, "current"))
                && field(table, "interval") instanceof IntervalObject step
                && PhpClass.of(step).isBuiltin()
                && step.isInitialized())) {
            return false;
        }
        interval.copy(step.value());
        if (!(field(table, "recurrences") instanceof PhpInt count)
                || count.value() < 0
                || count.value() > Integer.MAX_VALUE) {
            return false;
        }
        recurrences = count.value();
        Value startFlag = field(table, "include_start_date");
        Value endFlag = field(table, "include_end_date");
        if (!isBool(startFlag)) {
            return false;
        }
        includesStart = startFlag == Tag.TRUE;
        includesEnd = isBool(endFlag) ? endFlag == Tag.TRUE : includesEnd;
        return isBool(endFlag);
    }

    private static boolean isBool(@Nullable Value value) {
        return value == Tag.TRUE || value == Tag.FALSE;
    }

    private boolean restoreDate(TimeRecord time, @Nullable Value stored) {
        if (!(stored instanceof DateObject date && date.isInitialized())) {
            return stored == Tag.NULL;
        }
        time.copy(date.time);
        dateClass = time == start ? PhpClass.of(date) : dateClass;
        // The other dates take their class from the start, so they cannot do without one.
        return dateClass != null;
    }

    @Override
    boolean isField(String name) {
        return FIELDS.contains(name);
    }

    @Override
    public @Nullable String summary() {
        if (!isInitialized() || interval.get() == null) {
            return null;
        }
        String limit = end.get() == null ? ", " + (recurrences - includedEnds()) + " times" : " until " + end.summary();
        return start.summary() + " by " + IntervalLetters.inWords(interval.get()) + limit;
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return isField(name.toString()) ? new ReadOnlyField(name, scope) : super.property(name, scope);
    }

    /** Unlike a date, it shows get_object_vars() all that a dump shows, whatever the scope. */
    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        try (ValueScope values = new ValueScope(vm)) {
            return ObjectCasts.withArrayKeys(vm.heap(), values.hold(shownProperties()), true);
        }
    }

    @Override
    public PhpObject cloneState() {
        PeriodObject copy = (PeriodObject) PhpClass.of(this).allocate();
        copy.start.copy(start);
        copy.current.copy(current);
        copy.end.copy(end);
        if (interval.get() != null) {
            copy.interval.copy(interval.get());
        }
        copy.dateClass = dateClass;
        copy.recurrences = recurrences;
        copy.includesStart = includesStart;
        copy.includesEnd = includesEnd;
        return copy;
    }

    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        if (overrides("getiterator")) {
            return null;
        }
        ObjectIterator.refuseByReference(vm, byRef);
        return new PeriodWalk(this);
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(recurrences);
        edges.addState(includesStart);
        edges.addState(includesEnd);
    }

    private final class ReadOnlyField extends PropertyAccess {
        private final String name;

        ReadOnlyField(PhpString name, @Nullable PhpClass scope) {
            super(PeriodObject.this.vm, PeriodObject.this, name, scope);
            this.name = name.toString();
        }

        @Override
        public Value read(Mode mode) {
            if (mode != Mode.READ && mode != Mode.QUIET) {
                throw readOnly();
            }
            return fieldValue(name);
        }

        @Override
        public @Nullable Indirect place(Mode mode) {
            throw readOnly();
        }

        @Override
        public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
            throw readOnly();
        }

        @Override
        public boolean has(Test test) {
            if (test == Test.EXISTS || !isInitialized()) {
                return test == Test.EXISTS;
            }
            Value value = fieldValue(name);
            return Conversion.consumeAsBool(vm(), value) || (test == Test.IS_SET && value != Tag.NULL);
        }

        @Override
        public void unset() {
            throw vm().error("Cannot unset " + layout().displayName() + "::$" + name);
        }

        private PhpThrow readOnly() {
            return vm().error("Cannot modify readonly property DatePeriod::$" + name);
        }
    }
}
