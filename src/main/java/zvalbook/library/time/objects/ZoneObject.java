package zvalbook.library.time.objects;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.library.time.Dates;
import zvalbook.library.time.ResultArray;
import zvalbook.library.time.TimeZones;
import zvalbook.library.time.ZoneLists;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.library.time.parse.ZoneParser;
import zvalbook.operators.Comparison;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** A DateTimeZone. A region's rules belong to the VM's cache of zones, so only an abbreviation takes memory of its own. */
@BuiltinClass(value = """
        class DateTimeZone {
            const int AFRICA = 1, AMERICA = 2, ANTARCTICA = 4, ARCTIC = 8, ASIA = 16, ATLANTIC = 32, AUSTRALIA = 64,
                EUROPE = 128, INDIAN = 256, PACIFIC = 512, UTC = 1024, ALL = 2047, ALL_WITH_BC = 4095, PER_COUNTRY = 4096;
        }""", stateBytes = 32)
final class ZoneObject extends DateClassObject {
    static final List<String> FIELDS = List.of("timezone_type", "timezone");

    static final String TRANSITION_RANGE =
            "int $timestampBegin = PHP_INT_MIN, int $timestampEnd = 2147483647): array|false";

    private static final int OFFSET_LIMIT = 100 * 3600;

    private final OwnedMemory abbreviation;
    private @Nullable ZoneSetting zone;

    ZoneObject(Vm vm, PhpClass type) {
        super(vm, type);
        abbreviation = own(new OwnedMemory(vm.heap().allocator()));
    }

    /** The zone of an optional argument with which a date is made. */
    static @Nullable ZoneSetting given(@Nullable ZoneObject argument) {
        if (argument != null && argument.zone == null) {
            throw argument.vm.error("The DateTimeZone object has not been correctly initialized by its constructor");
        }
        return argument == null ? null : argument.zone;
    }

    ZoneSetting zone() {
        checkInitialized();
        return zone;
    }

    void set(ZoneSetting value) {
        zone = value;
        abbreviation.free();
        if (value instanceof ZoneSetting.Abbreviation) {
            abbreviation.resize(Dates.ABBREVIATION_BYTES);
        }
    }

    /** Returns what is wrong with the name, if anything. */
    @Nullable
    String initialize(String name) {
        if (name.indexOf(0) >= 0) {
            return "Timezone must not contain null bytes";
        }
        ZoneParser.NamedZone found = ZoneParser.parse(name, TimeZones.regions(vm));
        if (found.zone() instanceof ZoneSetting.Offset offset && Math.abs(offset.seconds()) >= OFFSET_LIMIT) {
            return "Timezone offset is out of range (" + name + ")";
        }
        if (found.zone() == null || !found.isWhole()) {
            return "Unknown or bad timezone (" + name + ")";
        }
        set(found.zone());
        return null;
    }

    @Builtin("public function __construct(string $timezone)")
    void construct(Call call, PhpString name) {
        Texts.withoutNul(call, 1, name);
        String failure = initialize(name.toString());
        if (failure != null) {
            throw DateErrors.of(vm, "DateInvalidTimeZoneException", call.functionName() + "(): " + failure);
        }
    }

    @Builtin("#[Tentative] public function getName(): string")
    String getName() {
        return zone().name();
    }

    @Builtin("#[Tentative] public function getOffset(DateTimeInterface $datetime): int")
    long getOffset(DateObject date) {
        return zone().periodAt(date.moment().instant()).offset();
    }

    @Builtin("#[Tentative] public function getTransitions(" + TRANSITION_RANGE)
    Value getTransitions(Call call, long begin, long end) {
        return ZoneLists.transitions(call, zone(), begin, end);
    }

    @Builtin("#[Tentative] public function getLocation(): array|false")
    Value getLocation(Call call) {
        return ZoneLists.location(call, zone());
    }

    @Builtin("#[Tentative] public static function listAbbreviations(): array")
    static PhpArray listAbbreviations(Call call) {
        return ZoneLists.abbreviations(call);
    }

    @Builtin("#[Tentative] public static function listIdentifiers(int $timezoneGroup = DateTimeZone::ALL,"
            + " ?string $countryCode = null): array")
    static PhpArray listIdentifiers(Call call, long groups, @Nullable PhpString country) {
        return ZoneLists.identifiers(call, groups, country);
    }

    @Builtin("#[Tentative] public static function __set_state(array $array): DateTimeZone")
    static PhpObject setState(Call call, PhpArray data) {
        return newHeld(call, "DateTimeZone", ZoneObject.class)
                .restoreValue(data)
                .retain();
    }

    @Override
    boolean isInitialized() {
        return zone != null;
    }

    @Override
    void addFields(ResultArray table) {
        addFields(table, zone);
    }

    static void addFields(ResultArray table, ZoneSetting zone) {
        table.put("timezone_type", zone.typeNumber()).put("timezone", zone.name());
    }

    @Override
    boolean restoreFields(PhpArray table) {
        return field(table, "timezone_type") instanceof PhpInt type
                && type.value() >= 1
                && type.value() <= 3
                && field(table, "timezone") instanceof PhpString name
                && initialize(name.toString()) == null;
    }

    @Override
    boolean isField(String name) {
        return FIELDS.contains(name);
    }

    @Override
    public @Nullable String summary() {
        return zone == null ? null : zone.name();
    }

    @Override
    public PhpObject cloneState() {
        ZoneObject copy = (ZoneObject) PhpClass.of(this).allocate();
        if (zone != null) {
            copy.set(zone);
        }
        return copy;
    }

    /** Zones are equal or not, and have no order. */
    @Override
    public OptionalInt compare(Value left, Value right) {
        if (!(left instanceof ZoneObject first && right instanceof ZoneObject second)) {
            return OptionalInt.empty();
        }
        if (first.zone == null || second.zone == null) {
            throw DateErrors.of(vm, "DateObjectError", "Trying to compare uninitialized DateTimeZone objects");
        }
        if (first.zone.typeNumber() != second.zone.typeNumber()) {
            throw DateErrors.of(vm, "DateException", "Cannot compare two different kinds of DateTimeZone objects");
        }
        return OptionalInt.of(first.getName().equals(second.getName()) ? 0 : Comparison.UNCOMPARABLE);
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(Objects.hashCode(summary()));
    }
}
