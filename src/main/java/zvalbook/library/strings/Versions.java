package zvalbook.library.strings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** version_compare(), which gives each version dots between its numbers and words, and compares them part by part. */
final class Versions {
    /** The words of a version in ascending order, each standing for all that start with it; "#" is any number. */
    private static final List<String> RANKS = List.of("dev", "a", "b", "rc", "#", "p");

    /** What the rest of the longer version is compared with. */
    private static final String ANY_NUMBER = "#N#";

    private Versions() {}

    @Builtin("version_compare(string $version1, string $version2, ?string $operator = null): int|bool")
    static Value versionCompare(Call call, PhpString left, PhpString right, @Nullable PhpString operator) {
        int order = compare(call, PhpString.beforeNul(left.toString()), PhpString.beforeNul(right.toString()));
        if (operator == null) {
            return PhpInt.of(order);
        }
        return Tag.of(
                switch (operator.toString()) {
                    case "<", "lt" -> order < 0;
                    case "<=", "le" -> order <= 0;
                    case ">", "gt" -> order > 0;
                    case ">=", "ge" -> order >= 0;
                    case "==", "=", "eq" -> order == 0;
                    case "!=", "<>", "ne" -> order != 0;
                    default -> throw call.valueError(3, "must be a valid comparison operator");
                });
    }

    private static int compare(Call call, String left, String right) {
        if (left.isEmpty() || right.isEmpty()) {
            return Boolean.compare(!left.isEmpty(), !right.isEmpty());
        }
        call.descend();
        try (Scratch leftCopy = call.heap().scratch();
                Scratch rightCopy = call.heap().scratch()) {
            return compareDotted(call, dotted(call, left, leftCopy), dotted(call, right, rightCopy));
        } finally {
            call.ascend();
        }
    }

    /** As php_canonicalize_version, which keeps the first byte whatever it is, and is not asked about a "#". */
    private static String dotted(Call call, String version, Scratch copy) {
        if (version.startsWith("#")) {
            copy.resize(version.length() + 1L);
            return version;
        }
        copy.resize(2L * version.length() + 1);
        TextBuffer text = new TextBuffer(call).append(version.charAt(0));
        for (int at = 1; at < version.length(); at++) {
            char c = version.charAt(at);
            char previous = version.charAt(at - 1);
            boolean changesKind = Ascii.isDigit(c) != Ascii.isDigit(previous) && previous != '.';
            boolean isKept = Ascii.isLetterOrDigit(c) || (changesKind && "-_+.".indexOf(c) < 0);
            if ((changesKind || !isKept) && text.bytes()[text.length() - 1] != '.') {
                text.append('.');
            }
            if (isKept) {
                text.append(c);
            }
        }
        if (text.bytes()[text.length() - 1] == '.') {
            text.truncate(text.length() - 1);
        }
        return text.toString();
    }

    private static int compareDotted(Call call, String left, String right) {
        int i = 0;
        int j = 0;
        while (i < left.length() && j < right.length()) {
            call.pollInterrupt();
            String leftPart = partAt(left, i);
            String rightPart = partAt(right, j);
            int order = isNumber(leftPart) && isNumber(rightPart)
                    ? Long.compare(number(leftPart), number(rightPart))
                    : Integer.compare(rank(leftPart), rank(rightPart));
            if (order != 0) {
                return order;
            }
            i += leftPart.length() + 1;
            j += rightPart.length() + 1;
        }
        if (i <= left.length()) {
            return isNumber(left.substring(i)) ? 1 : compare(call, left.substring(i), ANY_NUMBER);
        }
        if (j <= right.length()) {
            return isNumber(right.substring(j)) ? -1 : compare(call, ANY_NUMBER, right.substring(j));
        }
        return 0;
    }

    private static String partAt(String version, int start) {
        int dot = version.indexOf('.', start);
        return version.substring(start, dot < 0 ? version.length() : dot);
    }

    private static boolean isNumber(String part) {
        return !part.isEmpty() && Ascii.isDigit(part.charAt(0));
    }

    /** All numbers beyond an integer's range are equal. */
    private static long number(String part) {
        long number = 0;
        for (int at = 0; at < part.length() && Ascii.isDigit(part.charAt(at)); at++) {
            int digit = part.charAt(at) - '0';
            number = number > (Long.MAX_VALUE - digit) / 10 ? Long.MAX_VALUE : number * 10 + digit;
        }
        return number;
    }

    private static int rank(String part) {
        String word = isNumber(part) ? "#" : part.startsWith("RC") ? "rc" : part;
        int rank = RANKS.size() - 1;
        while (rank >= 0 && !word.startsWith(RANKS.get(rank))) {
            rank--;
        }
        return rank;
    }
}
