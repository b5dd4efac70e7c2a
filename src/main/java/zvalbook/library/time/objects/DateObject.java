package zvalbook.library.time.objects;

import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.time.DateLetters;
import zvalbook.library.time.DateStrings;
import zvalbook.library.time.Dates;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.TimeZones;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.DateDifference;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.operators.Conversion;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.Numbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A DateTime or a DateTimeImmutable. Its methods change it: an immutable one calls them on a copy. */
abstract class DateObject extends DateClassObject {
    /** A pointer to the timelib_time. */
    static final int STATE_BYTES = 8;

    static final String NOT_SUBTRACTABLE =
            "Only non-special relative time specifications are supported for subtraction";

    private static final PhpString STORED_FORMAT = PhpString.permanent("x-m-d H:i:s.u");

    final TimeRecord time;

    DateObject(Vm vm, PhpClass type) {
        super(vm, type);
        time = own(new TimeRecord(vm.heap().allocator()));
    }

    final Moment moment() {
        checkInitialized();
        return time.get();
    }

    // Getting a value

    /** Returns false for a string with errors. */
    final boolean initialize(ParsedDate parsed, @Nullable ZoneSetting given) {
        time.free();
        if (!LastErrors.keep(vm, parsed).errors.isEmpty()) {
            return false;
        }
        ZoneSetting zone =
                given != null ? given : parsed.zone instanceof ZoneSetting.Region ? parsed.zone : TimeZones.current(vm);
        Instant clock = Instant.now();
        Moment now = Moment.at(clock.getEpochSecond(), clock.getLong(ChronoField.MICRO_OF_SECOND), zone);
        time.set(parsed.resolve(now), !(zone instanceof ZoneSetting.Offset));
        Dates.touchLocalTime(vm.heap());
        return true;
    }

    final ParsedDate parse(PhpString text) {
        return DateStrings.parse(vm, text.isEmpty() ? "now" : text.toString());
    }

    final void construct(PhpString text, @Nullable ZoneObject zone) {
        ParsedDate parsed = parse(text);
        if (!initialize(parsed, ZoneObject.given(zone))) {
            throw DateErrors.of(vm, "DateMalformedStringException", failure(text, parsed));
        }
    }

    static String failure(PhpString text, ParsedDate parsed) {
        return "Failed to parse time string " + DateErrors.describe(text.toString(), parsed);
    }

    /** Returns this, owned, or false. */
    final Value fromFormat(Call call, PhpString format, PhpString text, @Nullable ZoneObject zone) {
        return initialize(DateStrings.parse(call, format, text), ZoneObject.given(zone)) ? retain() : Tag.FALSE;
    }

    static PhpObject createFrom(Call call, DateObject source) {
        source.checkInitialized();
        DateObject date = newOfCalledClass(call, DateObject.class);
        date.time.copy(source.time);
        return date.retain();
    }

    static PhpObject createAt(Call call, Value timestamp) {
        DateObject date = newOfCalledClass(call, DateObject.class);
        date.time.set(
                timestamp instanceof PhpInt whole
                        ? Moment.at(whole.value(), 0, ZoneSetting.Offset.UTC)
                        : momentAt(call, Numbers.asDouble(timestamp)),
                false);
        return date.retain();
    }

    private static Moment momentAt(Call call, double timestamp) {
        if (Double.isNaN(timestamp) || !Conversion.fitsLong(timestamp)) {
            String given = FloatFormat.format(timestamp, 6).replace("E", "e");
            throw DateErrors.outOfRange(
                    call,
                    "must be a finite number between " + Long.MIN_VALUE + " and " + Long.MAX_VALUE + ".999999, " + given
                            + " given");
        }
        long micros = Math.round(Math.abs(timestamp % 1) * Moment.MICROS_PER_SECOND);
        return Moment.at((long) timestamp, timestamp < 0 ? -micros : micros, ZoneSetting.Offset.UTC);
    }

    // Reading it

    final PhpString formatted(PhpString letters) {
        return new DateLetters(moment()).format(vm, letters);
    }

    final PhpObject zoneObject(Call call) {
        ZoneSetting zone = moment().zone();
        ZoneObject object = newHeld(call, "DateTimeZone", ZoneObject.class);
        object.set(zone);
        return object.retain();
    }

    final PhpObject differenceTo(Call call, DateObject target, boolean absolute) {
        RelativeTime difference = DateDifference.between(moment(), target.moment());
        difference.invert = absolute ? 0 : difference.invert;
        IntervalObject interval = newHeld(call, "DateInterval", IntervalObject.class);
        interval.set(difference, false);
        return interval.retain();
    }

    // Changing it. Each returns this, owned.

    /** Returns the errors of a string that it cannot read. */
    final @Nullable String tryModify(PhpString text) {
        Moment before = moment();
        ParsedDate parsed = LastErrors.keep(vm, DateStrings.parse(vm, text.toString()));
        if (!parsed.errors.isEmpty()) {
            return failure(text, parsed);
        }
        Moment after = parsed.applyTo(before);
        if (after.zone().equals(before.zone())) {
            time.move(after);
        } else {
            time.set(after, false);
        }
        return null;
    }

    final PhpObject modifyBy(Call call, PhpString text) {
        String failure = tryModify(text);
        if (failure != null) {
            throw DateErrors.of(vm, "DateMalformedStringException", call.functionName() + "(): " + failure);
        }
        return retain();
    }

    final PhpObject addInterval(IntervalObject interval) {
        Moment before = moment();
        return moveInCopy(interval.addedTo(before));
    }

    final PhpObject subtractInterval(Call call, IntervalObject interval) {
        Moment before = moment();
        if (interval.value().dependsOnWeekday()) {
            throw DateErrors.of(vm, "DateInvalidOperationException", call.functionName() + "(): " + NOT_SUBTRACTABLE);
        }
        return moveInCopy(interval.subtractedFrom(before));
    }

    /** PHP works the result out in a second timelib_time. */
    private PhpObject moveInCopy(Moment moved) {
        Dates.touchLocalTime(vm.heap());
        return moveTo(moved);
    }

    final PhpObject changeZone(ZoneObject zone) {
        Moment before = moment();
        if (zone.isInitialized()) {
            time.set(before.in(zone.zone()), false);
        }
        return retain();
    }

    final PhpObject changeTime(long hour, long minute, long second, long micros) {
        return moveTo(moment().at(moment().wall().withTime(hour, minute, second, micros)));
    }

    final PhpObject changeDate(long year, long month, long day) {
        return moveTo(moment().onDate(year, month, day));
    }

    final PhpObject changeIsoDate(long year, long week, long weekday) {
        return changeDate(year, 1, 1 + CivilTime.daysToIsoWeek(year, week, weekday));
    }

    /** PHP goes by way of the wall time, which can come back as the other instant at which the clocks show it. */
    final PhpObject changeTimestamp(long timestamp) {
        Moment exact = Moment.at(timestamp, 0, moment().zone());
        return moveTo(exact.at(exact.wall()));
    }

    final PhpObject changeMicros(long micros) {
        return moveTo(moment().withMicros((int) micros));
    }

    static void checkMicros(Call call, long micros) {
        if (micros < 0 || micros >= Moment.MICROS_PER_SECOND) {
            throw DateErrors.outOfRange(call, "must be between 0 and 999999, " + micros + " given");
        }
    }

    private PhpObject moveTo(Moment moved) {
        time.move(moved);
        return retain();
    }

    // As an object

    @Override
    final boolean isInitialized() {
        return time.get() != null;
    }

    @Override
    final void addFields(ResultArray table) {
        table.put("date", formatted(STORED_FORMAT));
        ZoneObject.addFields(table, moment().zone());
    }

    @Override
    final boolean restoreFields(PhpArray table) {
        if (!(field(table, "date") instanceof PhpString date
                && field(table, "timezone_type") instanceof PhpInt type
                && field(table, "timezone") instanceof PhpString zone)) {
            return false;
        }
        if (type.value() == 1 || type.value() == 2) {
            return initialize(DateStrings.parse(vm, date + " " + zone), null);
        }
        ZoneSetting region =
                type.value() == 3 ? TimeZones.regions(vm).find(PhpString.beforeNul(zone.toString())) : null;
        return region != null && initialize(parse(date), region);
    }

    @Override
    final boolean isField(String name) {
        return name.equals("date") || ZoneObject.FIELDS.contains(name);
    }

    @Override
    public final @Nullable String summary() {
        return time.summary();
    }

    @Override
    public final PhpObject cloneState() {
        DateObject copy = (DateObject) PhpClass.of(this).allocate();
        copy.time.copy(time);
        return copy;
    }

    @Override
    public final OptionalInt compare(Value left, Value right) {
        if (!(left instanceof DateObject first && right instanceof DateObject second)) {
            return OptionalInt.empty();
        }
        if (!first.isInitialized() || !second.isInitialized()) {
            throw DateErrors.of(
                    vm, "DateObjectError", "Trying to compare an incomplete DateTime or DateTimeImmutable object");
        }
        return OptionalInt.of(Integer.signum(Moment.BY_INSTANT.compare(first.moment(), second.moment())));
    }
}
