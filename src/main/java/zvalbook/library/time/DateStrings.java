package zvalbook.library.time;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.library.strings.Texts;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.calendar.Zone;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.library.time.parse.FormattedParser;
import zvalbook.library.time.parse.FreeFormParser;
import zvalbook.library.time.parse.NotationMatcher;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Runs the date parsers for a VM, and shows a script what they found. */
public final class DateStrings {
    /** TIMELIB_ZONETYPE_ID. */
    private static final int REGION_TYPE = 3;

    /** The scanner reads from a copy of the text, with this much room after it. */
    private static final int SCANNER_PADDING = 33;

    /** The size of a timelib_error_container. */
    public static final int COMPLAINTS_BYTES = 24;

    /** About what one complaint takes, with its message and the spare room of its array. */
    private static final int COMPLAINT_BYTES = 72;

    private DateStrings() {}

    public static ParsedDate parse(Vm vm, String text) {
        try (ScratchList records = vm.heap().scratchList();
                Scratch complaints = vm.heap().scratch()) {
            records.add(COMPLAINTS_BYTES);
            records.add((long) text.length() + SCANNER_PADDING);
            records.add(Dates.TIME_BYTES);
            NotationMatcher matcher = vm.state(NotationMatcher.class, NotationMatcher::new);
            return FreeFormParser.parse(text, matcher, TimeZones.regions(vm), date -> account(vm, date, complaints));
        }
    }

    /** The text is the second argument of the call. */
    public static ParsedDate parse(Call call, PhpString format, PhpString text) {
        Texts.withoutNul(call, 2, text);
        Vm vm = call.vm();
        try (Scratch complaints = vm.heap().scratch()) {
            return FormattedParser.parse(
                    format.toString(), text.toString(), TimeZones.regions(vm), date -> account(vm, date, complaints));
        }
    }

    /** PHP keeps every complaint while it reads, so a long enough string of rubbish meets the memory limit. */
    private static void account(Vm vm, ParsedDate date, Scratch complaints) {
        vm.pollInterrupt();
        long count = (long) date.warnings.size() + date.errors.size();
        if (count > 0) {
            complaints.resize(Long.highestOneBit(count) * COMPLAINT_BYTES);
        }
    }

    @Builtin("date_parse(string $datetime): array")
    static PhpArray dateParse(Call call, PhpString text) {
        return describe(call, parse(call.vm(), text.toString()));
    }

    @Builtin("date_parse_from_format(string $format, string $datetime): array")
    static PhpArray dateParseFromFormat(Call call, PhpString format, PhpString text) {
        return describe(call, parse(call, format, text));
    }

    private static PhpArray describe(Call call, ParsedDate date) {
        Scratch time = call.heap().scratch(Dates.TIME_BYTES);
        try (time) {
            ResultArray result = ResultArray.in(call)
                    .put("year", part(date.year))
                    .put("month", part(date.month))
                    .put("day", part(date.day))
                    .put("hour", part(date.hour))
                    .put("minute", part(date.minute))
                    .put("second", part(date.second))
                    .put("fraction", date.micros == ParsedDate.UNSET ? Tag.FALSE : PhpFloat.of(date.micros / 1e6));
            addComplaints(result, date);
            result.put("is_localtime", date.namesZone);
            if (date.namesZone) {
                addZone(result, date);
            }
            if (date.hasRelative) {
                addRelative(result.nested("relative"), date.relative);
            }
            return result.owned();
        }
    }

    private static Value part(long number) {
        return number == ParsedDate.UNSET ? Tag.FALSE : PhpInt.of(number);
    }

    /** Of several at one position, only the last shows. */
    public static void addComplaints(ResultArray result, ParsedDate date) {
        addComplaints(result, "warning", date.warnings);
        addComplaints(result, "error", date.errors);
    }

    private static void addComplaints(ResultArray result, String kind, List<ParsedDate.Complaint> complaints) {
        PhpArray messages = result.put(kind + "_count", complaints.size())
                .nested(kind + "s")
                .array();
        for (ParsedDate.Complaint complaint : complaints) {
            messages.put(complaint.position(), result.heap().newString(complaint.message()));
        }
    }

    private static void addZone(ResultArray result, ParsedDate date) {
        boolean isRegion = date.zone == null ? date.lostRegion : date.zone instanceof ZoneSetting.Region;
        result.put("zone_type", isRegion ? REGION_TYPE : date.zone == null ? 0 : date.zone.typeNumber());
        if (isRegion) {
            if (date.abbreviation != null) {
                result.put("tz_abbr", date.abbreviation);
            }
            if (date.zone != null) {
                result.put("tz_id", date.zone.name());
            }
        } else if (date.zone != null) {
            Zone.Period period = date.zone.periodAt(0);
            result.put("zone", period.offset() - (period.isSummer() ? 3600L : 0))
                    .put("is_dst", period.isSummer());
            if (date.zone instanceof ZoneSetting.Abbreviation) {
                result.put("tz_abbr", period.abbreviation());
            }
        }
    }

    private static void addRelative(ResultArray result, RelativeTime relative) {
        result.put("year", relative.years)
                .put("month", relative.months)
                .put("day", relative.days)
                .put("hour", relative.hours)
                .put("minute", relative.minutes)
                .put("second", relative.seconds);
        if (relative.seeksWeekday) {
            result.put("weekday", relative.weekday);
        }
        if (relative.counting == RelativeTime.Counting.WORKING_DAYS) {
            result.put("weekdays", relative.workingDays);
        }
        if (relative.edge != null) {
            result.put(
                    relative.edge == RelativeTime.MonthEdge.FIRST_DAY ? "first_day_of_month" : "last_day_of_month",
                    true);
        }
    }
}
