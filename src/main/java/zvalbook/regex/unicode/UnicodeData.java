package zvalbook.regex.unicode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads unicode.txt, which {@code UnicodeDataTest} writes. A line has names, each between bars, and then numbers in
 * base 36, each the difference from the one before. The file is loaded when a pattern first needs it, and only the
 * lines that are asked for are decoded.
 */
public final class UnicodeData {
    private static final int RADIX = 36;
    private static final String TEXT = load();
    private static final Map<String, CodePointSet> DECODED = new ConcurrentHashMap<>();

    private UnicodeData() {}

    /** The characters with a property, which is spelt as in "lu", "alphabetic", "sc=greek", "scx=grek" or "bc=al". */
    public static @Nullable CodePointSet find(String name) {
        CodePointSet set = DECODED.get(name);
        if (set == null && TEXT.contains("|" + name + "|")) {
            set = new CodePointSet(numbers(name));
            DECODED.put(name, set);
        }
        return set;
    }

    /** As {@link #find}, for a property that is known to exist. */
    public static CodePointSet get(String name) {
        return Objects.requireNonNull(find(name), name);
    }

    /** The first name of each line that starts so. */
    static List<String> namesStartingWith(String prefix) {
        List<String> names = new ArrayList<>();
        String start = "\n|" + prefix;
        for (int at = TEXT.indexOf(start); at >= 0; at = TEXT.indexOf(start, at + 1)) {
            names.add(TEXT.substring(at + 2, TEXT.indexOf('|', at + 2)));
        }
        return names;
    }

    static int[] numbers(String name) {
        int from = TEXT.indexOf(' ', TEXT.indexOf("|" + name + "|")) + 1;
        String[] differences = TEXT.substring(from, TEXT.indexOf('\n', from)).split(" ", -1);
        int[] numbers = new int[differences.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (i == 0 ? 0 : numbers[i - 1]) + Integer.parseInt(differences[i], RADIX);
        }
        return numbers;
    }

    private static String load() {
        try (InputStream in = UnicodeData.class.getResourceAsStream("unicode.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
