package zvalbook.library.strings;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** version_compare(). */
final class Versions {
    /** The words of a version in ascending order, each standing for all that start with it; "#" is any number. */
    private static final List<List<String>> RANKS =
            List.of(List.of("dev"), List.of("a"), List.of("b"), List.of("RC", "rc"), List.of("#"), List.of("p"));

    /** A number or a word. Any byte starts a word at the very start, and any but a separator does after a digit. */
    private static final Pattern PART = Pattern.compile("[0-9]+|(?:^[^.]|(?<=[0-9])[^-._+]|[A-Za-z])[A-Za-z]*");

    private Versions() {}

    @Builtin("version_compare(string $version1, string $version2, ?string $operator = null): int|bool")
    static Value versionCompare(Call call, PhpString left, PhpString right, @Nullable PhpString operator) {
        int order = left.isEmpty() || right.isEmpty()
                ? Boolean.compare(!left.isEmpty(), !right.isEmpty())
                : compare(parts(left), parts(right));
        if (operator == null) {
            return PhpInt.of(order);
        }
        return Tag.of(
                switch (operator.toString()) {
                    case "<", "lt" -> order < 0;
                    case "<=", "le" -> order <= 0;
                    case ">", "gt" -> order > 0;
                    case ">=", "ge" -> order >= 0;
                    case "==", "eq" -> order == 0;
                    case "!=", "<>", "ne" -> order != 0;
                    default -> throw call.valueError(3, "must be a valid comparison operator");
                });
    }

    private static List<String> parts(PhpString version) {
        return PART.matcher(version.toString())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static int compare(List<String> left, List<String> right) {
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            int order;
            if (i >= left.size() || i >= right.size()) {
                // A further number makes a version later, and so does "pl"; any other word makes it earlier.
                int extra = rank(i < left.size() ? left.get(i) : right.get(i)) >= rank("#") ? 1 : -1;
                order = i < left.size() ? extra : -extra;
            } else if (Ascii.isDigit(left.get(i).charAt(0))
                    && Ascii.isDigit(right.get(i).charAt(0))) {
                order = new BigInteger(left.get(i)).compareTo(new BigInteger(right.get(i)));
            } else {
                order = Integer.compare(rank(left.get(i)), rank(right.get(i)));
            }
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static int rank(String part) {
        String word = Ascii.isDigit(part.charAt(0)) ? "#" : part;
        int rank = RANKS.size() - 1;
        while (rank >= 0 && RANKS.get(rank).stream().noneMatch(word::startsWith)) {
            rank--;
        }
        return rank;
    }
}
