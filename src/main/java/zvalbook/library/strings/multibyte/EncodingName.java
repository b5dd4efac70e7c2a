package zvalbook.library.strings.multibyte;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.DataTables;

/** The names of one of mbstring's encodings, whether or not it is supported here. */
record EncodingName(String name, String mimeName, List<String> aliases) {
    /** In the order of mb_list_encodings(). */
    static final List<EncodingName> ALL = DataTables.lines(EncodingName.class, "encodings.txt").stream()
            .map(line -> List.of(line.split(" ")))
            .map(fields -> new EncodingName(fields.get(0), fields.get(1), fields.subList(2, fields.size())))
            .toList();

    private static final Map<String, EncodingName> BY_ANY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        ALL.forEach(each -> BY_ANY_NAME.put(each.name, each));
        ALL.forEach(each -> BY_ANY_NAME.putIfAbsent(each.mimeName, each));
        ALL.forEach(each -> each.aliases.forEach(alias -> BY_ANY_NAME.putIfAbsent(alias, each)));
    }

    /** As mbfl_name2encoding. */
    static @Nullable EncodingName find(String name) {
        return BY_ANY_NAME.get(PhpString.beforeNul(name));
    }

    /** For a way of wrapping bytes that mbstring is giving up, the deprecation. */
    @Nullable
    String deprecation() {
        return switch (name) {
            case "BASE64" -> handling("Base64", "base64_encode/base64_decode");
            case "UUENCODE" -> handling("Uuencode", "convert_uuencode/convert_uudecode");
            case "Quoted-Printable" -> handling("QPrint", "quoted_printable_encode/quoted_printable_decode");
            case "HTML-ENTITIES" ->
                handling(
                        "HTML entities",
                        "htmlspecialchars, htmlentities, or mb_encode_numericentity/mb_decode_numericentity");
            default -> null;
        };
    }

    private static String handling(String what, String replacement) {
        return "Handling " + what + " via mbstring is deprecated; use " + replacement + " instead";
    }

    /** Whether detection considers it. */
    boolean isText() {
        return deprecation() == null && !name.equals("7bit") && !name.equals("8bit");
    }
}
