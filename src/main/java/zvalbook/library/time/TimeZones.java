package zvalbook.library.time;

import java.time.ZoneId;
import zvalbook.heap.PhpString;
import zvalbook.operators.Severity;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** The zone in which a VM reads and writes dates. It starts as UTC, whatever the machine's own is. */
final class TimeZones {
    static final ZoneId UTC = ZoneId.of("UTC");

    private ZoneId zone = UTC;
    private String spelling = UTC.getId();

    private TimeZones() {}

    static ZoneId current(Call call) {
        return call.state(TimeZones.class, TimeZones::new).zone;
    }

    @Builtin("date_default_timezone_get(): string")
    static String get(Call call) {
        return call.state(TimeZones.class, TimeZones::new).spelling;
    }

    @Builtin("date_default_timezone_set(string $timezoneId): bool")
    static boolean set(Call call, PhpString name) {
        for (String known : ZoneId.getAvailableZoneIds()) {
            if (known.equalsIgnoreCase(name.toString())) {
                TimeZones zones = call.state(TimeZones.class, TimeZones::new);
                zones.zone = ZoneId.of(known);
                zones.spelling = name.toString();
                return true;
            }
        }
        call.report(Severity.NOTICE, call.functionName() + "(): Timezone ID '" + name + "' is invalid");
        return false;
    }
}
