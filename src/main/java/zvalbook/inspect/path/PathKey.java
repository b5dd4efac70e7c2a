package zvalbook.inspect.path;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A key or a name as a path has it. A long one loses its middle, so several in one table may read alike.
 *
 * @param ordinal which of those it is, from 1
 */
public record PathKey(String text, int ordinal) {
    /** In UTF-8, a byte to a char. */
    public static final String ELLIPSIS = "\u00e2\u0080\u00a6";

    /** A snapshot copies this much of a key, so no later byte may decide how it is written. */
    public static final int SIGNIFICANT_BYTES = 256;

    public static final int NOT_FOUND = -1;

    private static final int WHOLE_BYTES = 64;
    private static final int HEAD_BYTES = 20;
    private static final int TAIL_BYTES = 36;
    private static final int MAX_CONTINUATION_BYTES = 3;

    /** The key of the first name that reads so. */
    public static PathKey of(String name) {
        return new PathKey(shortened(name), 1);
    }

    /** The key of one of a table's names, which are given by position, with null where there is none. */
    public static PathKey at(int position, IntFunction<@Nullable String> names) {
        PathKey first = of(names.apply(position));
        int ordinal = 1;
        for (int earlier = 0; first.mayBeShortened() && earlier < position; earlier++) {
            ordinal += first.readsLike(names.apply(earlier)) ? 1 : 0;
        }
        return new PathKey(first.text, ordinal);
    }

    /** The inverse of {@link #at}, for a key that may be shortened. Any other is better found by its hash. */
    public int findShortened(int size, IntFunction<@Nullable String> names) {
        int seen = 0;
        for (int position = 0; mayBeShortened() && position < size; position++) {
            if (readsLike(names.apply(position)) && ++seen == ordinal) {
                return position;
            }
        }
        return NOT_FOUND;
    }

    public boolean mayBeShortened() {
        return text.contains(ELLIPSIS);
    }

    private boolean readsLike(@Nullable String name) {
        return name != null && shortened(name).equals(text);
    }

    /** The end of a class's name, a path or a URL tells more than its start. */
    static String shortened(String name) {
        if (name.length() <= WHOLE_BYTES) {
            return name;
        }
        if (name.length() >= SIGNIFICANT_BYTES) {
            return name.substring(0, startOfCharacter(name, HEAD_BYTES + TAIL_BYTES)) + ELLIPSIS;
        }
        return name.substring(0, startOfCharacter(name, HEAD_BYTES))
                + ELLIPSIS
                + name.substring(startOfCharacter(name, name.length() - TAIL_BYTES));
    }

    private static int startOfCharacter(String name, int offset) {
        int start = offset;
        while (offset - start < MAX_CONTINUATION_BYTES && (name.charAt(start) & 0xc0) == 0x80) {
            start--;
        }
        return start;
    }
}
