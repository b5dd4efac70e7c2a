package zvalbook.library.time;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.Zone;
import zvalbook.library.time.calendar.ZoneAbbreviations;
import zvalbook.library.time.calendar.ZonePlace;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** What the tz database has to say about zones: their names, abbreviations, places and changes of the clocks. */
public final class ZoneLists {
    /** The names' beginnings, in the order of their bits in DateTimeZone's constants. */
    private static final List<String> GROUPS = List.of(
            "Africa/",
            "America/",
            "Antarctica/",
            "Arctic/",
            "Asia/",
            "Atlantic/",
            "Australia/",
            "Europe/",
            "Indian/",
            "Pacific/",
            "UTC");

    private static final long ALL_WITH_BC = 4095;
    private static final long PER_COUNTRY = 4096;

    private ZoneLists() {}

    @Builtin("timezone_identifiers_list(int $timezoneGroup = DateTimeZone::ALL, ?string $countryCode = null): array")
    public static PhpArray identifiers(Call call, long groups, @Nullable PhpString country) {
        if (groups == PER_COUNTRY && (country == null || country.length() != 2)) {
            throw call.valueError(
                    2,
                    "must be a two-letter ISO 3166-1 compatible country code when argument #1 ($timezoneGroup) is"
                            + " DateTimeZone::PER_COUNTRY");
        }
        PhpArray names = call.hold(call.heap().newArray(0));
        for (ZonePlace place : ZonePlace.ALL) {
            boolean isWanted = groups == PER_COUNTRY
                    ? place.country().equals(country.toString())
                    : groups == ALL_WITH_BC || (place.isCurrent() && isIn(groups, place.name()));
            if (isWanted) {
                names.append(call.heap().newString(place.name()));
            }
        }
        return names.retain();
    }

    private static boolean isIn(long groups, String name) {
        return GROUPS.stream().anyMatch(group -> name.startsWith(group) && (groups >> GROUPS.indexOf(group) & 1) != 0);
    }

    @Builtin("timezone_abbreviations_list(): array")
    public static PhpArray abbreviations(Call call) {
        ResultArray all = ResultArray.in(call);
        ZoneAbbreviations.all().forEach((name, usages) -> {
            ResultArray list = all.nested(name);
            for (ZoneAbbreviations.Usage usage : usages) {
                list.nextNested()
                        .put("dst", usage.isSummer())
                        .put("offset", usage.offset())
                        .put(
                                "timezone_id",
                                usage.zone().isEmpty() ? Tag.NULL : call.heap().newString(usage.zone()));
            }
        });
        return all.owned();
    }

    @Builtin("timezone_name_from_abbr(string $abbr, int $utcOffset = -1, int $isDST = -1): string|false")
    static Value nameFromAbbreviation(Heap heap, PhpString abbreviation, long offset, long summer) {
        ZoneAbbreviations.Usage usage =
                ZoneAbbreviations.bestUsage(PhpString.beforeNul(abbreviation.toString()), offset, summer);
        return usage == null || usage.zone().isEmpty() ? Tag.FALSE : heap.newString(usage.zone());
    }

    public static Value location(Call call, ZoneSetting zone) {
        if (!(zone instanceof ZoneSetting.Region region)) {
            return Tag.FALSE;
        }
        ZonePlace place = ZonePlace.of(region);
        return ResultArray.in(call)
                .put("country_code", place.country())
                .put("latitude", PhpFloat.of(place.latitude()))
                .put("longitude", PhpFloat.of(place.longitude()))
                .put("comments", place.comment())
                .owned();
    }

    /** What holds at the beginning, and then each change up to the end. One right at either limit counts only if it is ruled. */
    public static Value transitions(Call call, ZoneSetting zone, long begin, long end) {
        if (!(zone instanceof ZoneSetting.Region region)) {
            return Tag.FALSE;
        }
        ResultArray list = ResultArray.in(call);
        Zone rules = region.rules();
        addTransition(call, list, new Zone.Change(begin, zone.periodAt(begin)));
        Zone.Change change = rules.changeAfter(rules.isRuled(begin) ? begin - 1 : begin);
        while (change != null && (change.instant() < end || (change.instant() == end && rules.isRuled(end)))) {
            call.pollInterrupt();
            addTransition(call, list, change);
            change = rules.changeAfter(change.instant());
        }
        return list.owned();
    }

    private static void addTransition(Call call, ResultArray list, Zone.Change change) {
        DateLetters letters = new DateLetters(Moment.at(change.instant(), 0, DateLetters.GREENWICH));
        list.nextNested()
                .put("ts", change.instant())
                .put("time", letters.format(call.vm(), PhpString.permanent("x-m-d\\TH:i:sP")))
                .put("offset", change.period().offset())
                .put("isdst", change.period().isSummer())
                .put("abbr", change.period().abbreviation());
    }
}
