package zvalbook.library.strings.iconv;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import zvalbook.library.strings.DataTables;

/** What //TRANSLIT may write for a character that the target lacks. */
final class Transliterations {
    private static final Map<Integer, String[]> LINES =
            DataTables.lines(Transliterations.class, "transliterations.txt").stream()
                    .map(line -> line.split(" ", -1))
                    .collect(Collectors.toMap(fields -> Integer.parseInt(fields[0], 16), fields -> fields));

    private Transliterations() {}

    /** The stand-ins, the most faithful first. */
    static List<int[]> of(int code) {
        return Arrays.stream(LINES.getOrDefault(code, new String[0]))
                .skip(1)
                .map(Transliterations::codes)
                .toList();
    }

    private static int[] codes(String field) {
        return Arrays.stream(field.split(","))
                .filter(digits -> !digits.isEmpty())
                .mapToInt(digits -> Integer.parseInt(digits, 16))
                .toArray();
    }
}
