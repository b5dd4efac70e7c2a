package zvalbook.notebook.cell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a misspelt word was meant to be. */
public final class Spelling {
    private static final int MAX_EDITS = 2;

    private Spelling() {}

    /** The first of the candidates that takes the fewest edits, unless even that one is no likely meaning. */
    public static Optional<String> nearest(String word, List<String> candidates) {
        String typed = word.toLowerCase(Locale.ROOT);
        return candidates.stream()
                .filter(candidate -> distance(typed, candidate) <= MAX_EDITS)
                .min(Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    /** Levenshtein's distance, except that a word cut short is as near as can be. */
    private static int distance(String typed, String candidate) {
        if (candidate.startsWith(typed)) {
            return 0;
        }
        int[] row = IntStream.rangeClosed(0, candidate.length()).toArray();
        for (int i = 1; i <= typed.length(); i++) {
            int[] above = row;
            row = new int[above.length];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int substituted = above[j - 1] + (typed.charAt(i - 1) == candidate.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(substituted, Math.min(above[j], row[j - 1]) + 1);
            }
        }
        return row[candidate.length()];
    }
}
