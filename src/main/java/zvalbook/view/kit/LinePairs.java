package zvalbook.view.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets two lists of lines side by side, so that as many equal lines as possible face each other. */
public final class LinePairs {
    /** Two lines that face each other. One is null where its side has nothing to set against the other. */
    public record Pair(@Nullable String left, @Nullable String right) {
        public boolean differs() {
            return !Objects.equals(left, right);
        }
    }

    private LinePairs() {}

    /** Takes time and memory in proportion to the product of the two lengths. */
    public static List<Pair> of(List<String> left, List<String> right) {
        int[][] score = new int[left.size() + 1][right.size() + 1];
        for (int i = left.size() - 1; i >= 0; i--) {
            for (int j = right.size() - 1; j >= 0; j--) {
                int facing = score[i + 1][j + 1] + likeness(left.get(i), right.get(j));
                score[i][j] = Math.max(facing, Math.max(score[i + 1][j], score[i][j + 1]));
            }
        }
        List<Pair> pairs = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < left.size() || j < right.size()) {
            boolean both = i < left.size() && j < right.size();
            if (both && score[i][j] == score[i + 1][j + 1] + likeness(left.get(i), right.get(j))) {
                pairs.add(new Pair(left.get(i++), right.get(j++)));
            } else if (j == right.size() || (both && score[i][j] == score[i + 1][j])) {
                pairs.add(new Pair(left.get(i++), null));
            } else {
                pairs.add(new Pair(null, right.get(j++)));
            }
        }
        return pairs;
    }

    /** Lines that only start alike count too, so that a row of true and false is not shifted to make a match. */
    private static int likeness(String left, String right) {
        if (left.equals(right)) {
            return 4;
        }
        return left.regionMatches(0, right, 0, 4) ? 3 : 2;
    }
}
