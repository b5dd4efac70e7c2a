package zvalbook.library.time.calendar;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import zvalbook.library.strings.DataTables;

/** The time zones that PHP knows, from a table of our own: the JDK's has no abbreviations, and changes with its version. */
public final class ZoneTable {
    /** A zone, and what PHP allocates for it when it is first used. */
    public record Entry(Zone zone, int loadedBytes) {}

    /** The zone in which PHP starts, which most scripts never leave, and so need no table. */
    private static final Entry UTC = new Entry(Zone.fixed("UTC"), 392);

    /** Each line by its zone's name in lower case. The table's own comments describe the fields. */
    private static final class Lines {
        static final Map<String, String> BY_NAME = new HashMap<>();

        static {
            for (String line : DataTables.lines(ZoneTable.class, "time-zones.txt")) {
                BY_NAME.put(line.substring(0, line.indexOf('\t')).toLowerCase(Locale.ROOT), line);
            }
        }

        static String[] fieldsOf(String name) {
            return BY_NAME.get(name.toLowerCase(Locale.ROOT)).split("\t", -1);
        }
    }

    private ZoneTable() {}

    public static boolean contains(String name) {
        return name.equals("UTC") || Lines.BY_NAME.containsKey(name.toLowerCase(Locale.ROOT));
    }

    public static Entry load(String name) {
        if (name.equals("UTC")) {
            return UTC;
        }
        String[] fields = Lines.fieldsOf(name);
        boolean namesAnother = fields.length == 3;
        return new Entry(parse(namesAnother ? Lines.fieldsOf(fields[2]) : fields), Integer.parseInt(fields[1]));
    }

    private static Zone parse(String[] fields) {
        List<Zone.Period> periods = new ArrayList<>();
        for (String[] period : items(fields[2])) {
            periods.add(new Zone.Period(period[0], Integer.parseInt(period[1]), period[2].equals("1")));
        }
        List<Zone.Change> changes = new ArrayList<>(List.of(new Zone.Change(Long.MIN_VALUE, periods.get(0))));
        long instant = 0;
        for (String[] change : items(fields[3])) {
            instant += Long.parseLong(change[0]);
            changes.add(new Zone.Change(instant, periods.get(Integer.parseInt(change[1]))));
        }
        List<Zone.YearlyRule> rules = new ArrayList<>();
        for (String[] rule : items(fields[4])) {
            int[] numbers = Arrays.stream(rule).mapToInt(Integer::parseInt).toArray();
            rules.add(new Zone.YearlyRule(
                    numbers[0], numbers[1], DayOfWeek.of(numbers[2]), numbers[3], periods.get(numbers[4])));
        }
        return new Zone(changes, rules, fields[5].isEmpty() ? Long.MAX_VALUE : Long.parseLong(fields[5]));
    }

    private static List<String[]> items(String list) {
        return list.isEmpty()
                ? List.of()
                : Arrays.stream(list.split(" ")).map(item -> item.split(",")).toList();
    }
}
