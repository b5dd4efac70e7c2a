package zvalbook.inspect.path;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The words under which a path names what has no key. An instance gives out those of one holder, each once. */
public final class Labels {
    private static final Pattern ORDINAL = Pattern.compile(" \\(\\d++\\)\\z");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<= )\\d++\\z");

    private final Map<String, Integer> given = new HashMap<>();

    /** The label itself the first time, and then with {@code (2)}, {@code (3)} and so on. */
    public String unique(String label) {
        return withOrdinal(label, given.merge(label, 1, Integer::sum));
    }

    public static String withOrdinal(String label, int ordinal) {
        return ordinal == 1 ? label : label + " (" + ordinal + ")";
    }

    public static String withoutOrdinal(String label) {
        return label.endsWith(")") ? ORDINAL.matcher(label).replaceFirst("") : label;
    }

    /** A function or a method with its parentheses. The name of a closure has braces of its own. */
    public static String ofCall(String function) {
        return function.endsWith("}") ? function : function + "()";
    }

    /** Whether a label that a path has stands for one that a holder gives. */
    public static boolean matches(String written, String label) {
        return written.equals(label)
                || (isWildcard(written) ? written.equals(generalized(label)) : written.equals(shortened(label)));
    }

    static String shortened(String label) {
        if (label.length() < PathKey.SIGNIFICANT_BYTES) {
            return label;
        }
        String words = withoutOrdinal(label);
        return PathKey.shortened(words) + label.substring(words.length());
    }

    static String generalized(String label) {
        return LAST_NUMBER.matcher(label).replaceFirst("*");
    }

    static boolean isWildcard(String label) {
        return label.endsWith(" *");
    }
}
