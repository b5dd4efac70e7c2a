package zvalbook.library.strings.multibyte;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Call;

/** Arguments that name several encodings, in an array or with commas between them. */
final class EncodingLists {
    private EncodingLists() {}

    /** What "auto" stands for. */
    static List<EncodingName> automatic() {
        return List.of(EncodingName.find("ASCII"), EncodingName.find("UTF-8"));
    }

    /** As php_mb_parse_encoding_list and php_mb_parse_encoding_array. The result is not empty. */
    static List<EncodingName> parse(Call call, int position, Value list) {
        List<EncodingName> encodings = new ArrayList<>();
        boolean hasAutomatic = false;
        for (String name : list instanceof PhpArray array ? namesIn(call, array) : namesIn(list.toString())) {
            EncodingName found = EncodingName.find(name);
            if (list instanceof PhpArray ? name.equalsIgnoreCase("auto") : meansAutomatic(name)) {
                encodings.addAll(hasAutomatic ? List.of() : automatic());
                hasAutomatic = true;
            } else if (found == null) {
                throw call.valueError(position, "contains invalid encoding \"" + PhpString.beforeNul(name) + "\"");
            } else {
                encodings.add(found);
            }
        }
        if (encodings.isEmpty()) {
            throw call.valueError(position, "must specify at least one encoding");
        }
        return encodings;
    }

    /** In a string, any start of the word will do. */
    static boolean meansAutomatic(String name) {
        return "auto".regionMatches(true, 0, name, 0, name.length());
    }

    static int itemCount(Value list) {
        return list instanceof PhpArray array
                ? array.count()
                : namesIn(list.toString()).size();
    }

    private static List<String> namesIn(Call call, PhpArray array) {
        List<String> names = new ArrayList<>();
        for (PhpArray.Entry entry : array.entries()) {
            PhpString name = Conversion.toString(call, entry.value().deref());
            names.add(name.toString());
            call.heap().release(name);
        }
        return names;
    }

    static List<String> namesIn(String text) {
        if (text.isEmpty()) {
            return List.of();
        }
        boolean isQuoted = text.length() > 2 && text.startsWith("\"") && text.endsWith("\"");
        List<String> names = new ArrayList<>();
        for (String item : (isQuoted ? text.substring(1, text.length() - 1) : text).split(",", -1)) {
            int from = 0;
            int to = item.length();
            while (from < to && isBlank(item.charAt(from))) {
                from++;
            }
            while (from < to && isBlank(item.charAt(to - 1))) {
                to--;
            }
            names.add(item.substring(from, to));
        }
        return names;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
