package zvalbook.library.strings.web;

import java.util.HashMap;
import java.util.Map;
import zvalbook.library.strings.DataTables;

/** The names of HTML's character entities. */
final class HtmlEntityNames {
    /** The first version of HTML that has each name. */
    private static final Map<String, Integer> VERSIONS = new HashMap<>();

    static {
        for (String line : DataTables.lines(HtmlEntityNames.class, "html-entities.txt")) {
            String[] fields = line.split(" ", -1);
            VERSIONS.put(fields[0], Integer.parseInt(fields[1]));
        }
    }

    private HtmlEntityNames() {}

    static boolean contains(String name, int htmlVersion) {
        return VERSIONS.getOrDefault(name, Integer.MAX_VALUE) <= htmlVersion;
    }
}
