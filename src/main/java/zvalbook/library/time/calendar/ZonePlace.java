package zvalbook.library.time.calendar;

import java.util.List;
import zvalbook.library.strings.DataTables;

/**
 * Where a zone of the tz database lies.
 *
 * @param isCurrent false for a name that is kept only for old programs
 */
public record ZonePlace(
        String name, boolean isCurrent, String country, double latitude, double longitude, String comment) {
    /** In the order in which PHP lists them. */
    public static final List<ZonePlace> ALL = DataTables.lines(ZonePlace.class, "zone-places.txt").stream()
            .map(line -> line.split("\t", -1))
            .map(fields -> new ZonePlace(
                    fields[0],
                    fields[1].equals("1"),
                    fields[2],
                    Double.parseDouble(fields[3]),
                    Double.parseDouble(fields[4]),
                    fields[5]))
            .toList();

    public static ZonePlace of(ZoneSetting.Region region) {
        return ALL.stream()
                .filter(place -> place.name.equalsIgnoreCase(region.name()))
                .findFirst()
                .orElseThrow();
    }
}
