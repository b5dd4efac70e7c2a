package zvalbook.library.time.calendar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.DataTables;

/** The abbreviations of time zones that PHP knows. Many are ambiguous, and then mean the first of their uses. */
public final class ZoneAbbreviations {
    /** One meaning of an abbreviation. The zone is empty for the military letters, which belong to no place. */
    public record Usage(int offset, boolean isSummer, String zone) {}

    private static final Usage UTC = new Usage(0, false, "UTC");

    private static final class Usages {
        static final Map<String, List<Usage>> BY_NAME = new LinkedHashMap<>();
        static final List<Usage> BY_OFFSET = new ArrayList<>();

        static {
            for (String line : DataTables.lines(ZoneAbbreviations.class, "zone-abbreviations.txt")) {
                String[] fields = line.split("\t", -1);
                List<Usage> list =
                        fields[0].isEmpty() ? BY_OFFSET : BY_NAME.computeIfAbsent(fields[0], name -> new ArrayList<>());
                list.add(new Usage(Integer.parseInt(fields[1]), fields[2].equals("1"), fields[3]));
            }
        }
    }

    private ZoneAbbreviations() {}

    /** By their names in lower case. */
    public static Map<String, List<Usage>> all() {
        return Collections.unmodifiableMap(Usages.BY_NAME);
    }

    public static ZoneSetting.@Nullable Abbreviation find(String name) {
        List<Usage> usages = usagesOf(name);
        if (usages.isEmpty()) {
            return null;
        }
        Usage first = usages.get(0);
        return new ZoneSetting.Abbreviation(
                new Zone.Period(name.toUpperCase(Locale.ROOT), first.offset, first.isSummer));
    }

    /** The use of a name that has an offset, or else its first. An unknown name leaves offset and season to decide. */
    public static @Nullable Usage bestUsage(String name, long offset, long summer) {
        List<Usage> usages = usagesOf(name);
        if (!usages.isEmpty()) {
            return usages.stream()
                    .filter(usage -> usage.offset == offset)
                    .findFirst()
                    .orElse(usages.get(0));
        }
        return Usages.BY_OFFSET.stream()
                .filter(usage -> usage.offset == offset && (usage.isSummer ? 1 : 0) == summer)
                .findFirst()
                .orElse(null);
    }

    private static List<Usage> usagesOf(String name) {
        return name.equalsIgnoreCase("UTC") || name.equalsIgnoreCase("GMT")
                ? List.of(UTC)
                : Usages.BY_NAME.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    }
}
