package zvalbook.library.time;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Bins;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.library.time.calendar.ZoneTable;
import zvalbook.library.time.parse.ZoneParser;
import zvalbook.profile.Severity;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/**
 * The zone in which a VM reads and writes dates: the one that the script has chosen, or else the one that the
 * date.timezone directive names, whatever the machine's own is. PHP keeps each zone that it has used.
 */
public final class TimeZones implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("loaded time zones");

    private String configured = "UTC";
    private @Nullable String chosen;
    private int chosenAddress = Allocator.NOWHERE;

    /** PHP's cache has an entry for each spelling of a name. */
    private final Map<String, ZoneSetting.Region> loaded = new HashMap<>();

    private @Nullable PhpArray cache;
    private final List<Integer> zoneAddresses = new ArrayList<>();

    private TimeZones() {}

    private static TimeZones of(Vm vm) {
        return vm.state(TimeZones.class, TimeZones::new);
    }

    public static ZoneSetting.Region current(Vm vm) {
        TimeZones zones = of(vm);
        return zones.load(vm.heap(), zones.name());
    }

    public static ZoneParser.Regions regions(Vm vm) {
        return name -> ZoneTable.contains(name) ? of(vm).load(vm.heap(), name) : null;
    }

    @Builtin("date_default_timezone_get(): string")
    static String currentName(Call call) {
        return current(call.vm()).name();
    }

    @Builtin("date_default_timezone_set(string $timezoneId): bool")
    static boolean set(Call call, PhpString given) {
        String name = PhpString.beforeNul(given.toString());
        if (!ZoneTable.contains(name)) {
            call.report(Severity.NOTICE, call.functionName() + "(): Timezone ID '" + name + "' is invalid");
            return false;
        }
        TimeZones zones = of(call.vm());
        zones.forgetChoice(call.heap());
        zones.chosenAddress = call.heap().allocator().allocate(given.length() + 1L);
        zones.chosen = name;
        return true;
    }

    /** Puts a value of date.timezone into effect, or warns and returns false. */
    public static boolean configure(Vm vm, String value) {
        TimeZones zones = of(vm);
        String name = PhpString.beforeNul(value);
        if (!ZoneTable.contains(name)) {
            vm.warning(
                    "ini_set(): Invalid date.timezone value '" + name + "', using '" + zones.configured + "' instead");
            return false;
        }
        zones.configured = name;
        return true;
    }

    private String name() {
        return chosen == null ? configured : chosen;
    }

    private void forgetChoice(Heap heap) {
        heap.allocator().freeIfAllocated(chosenAddress);
        chosenAddress = Allocator.NOWHERE;
        chosen = null;
    }

    private ZoneSetting.Region load(Heap heap, String name) {
        ZoneSetting.Region zone = loaded.get(name);
        if (zone == null) {
            ZoneTable.Entry entry = ZoneTable.load(name);
            if (cache == null) {
                cache = heap.newArray(0);
            }
            PhpString key = heap.newString(name);
            cache.put(key, Tag.NULL);
            heap.releaseTemporary(key);
            takeBlocks(heap, entry.loadedBytes());
            zone = new ZoneSetting.Region(name, entry.zone());
            loaded.put(name, zone);
        }
        return zone;
    }

    /** The table has only the sum of a zone's blocks, so this takes others that add up to it. */
    private void takeBlocks(Heap heap, int bytes) {
        int left = bytes;
        for (int bin = Bins.COUNT - 1; left > 0; bin--) {
            // No block is as small as the first bin.
            while (Bins.size(bin) <= left && left - Bins.size(bin) != Bins.size(0)) {
                zoneAddresses.add(heap.allocator().allocate(Bins.size(bin)));
                left -= Bins.size(bin);
            }
        }
    }

    @Override
    public String purpose() {
        return "time zone cache";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, cache);
        edges.addAllocation(chosenAddress);
        zoneAddresses.forEach(edges::addAllocation);
    }
}
