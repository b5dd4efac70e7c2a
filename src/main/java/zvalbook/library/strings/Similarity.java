package zvalbook.library.strings;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** How alike two strings are, in spelling or in sound. */
final class Similarity {
    /** The Soundex digit of each letter. One with a 0 is not written, but parts equal digits. */
    private static final String SOUNDEX_CODES = "01230120022455012623010202";

    private static final int SOUNDEX_LENGTH = 4;

    private record Window(int leftFrom, int leftTo, int rightFrom, int rightTo) {}

    private Similarity() {}

    @Builtin("levenshtein(string $string1, string $string2, int $insertion_cost = 1, int $replacement_cost = 1,"
            + " int $deletion_cost = 1): int")
    static long levenshtein(Call call, PhpString from, PhpString to, long insertion, long replacement, long deletion) {
        if (from.isEmpty() || to.isEmpty()) {
            return to.length() * insertion + from.length() * deletion;
        }
        // With equal costs the direction does not matter, so the shorter string makes the rows.
        boolean turned = from.length() < to.length() && insertion == replacement && replacement == deletion;
        long rowBytes = ((turned ? from : to).length() + 1L) * Long.BYTES;
        Scratch previousRow = call.heap().scratch(rowBytes);
        Scratch currentRow = call.heap().scratch(rowBytes);
        try (previousRow;
                currentRow) {
            return distance(call, turned ? to : from, turned ? from : to, insertion, replacement, deletion);
        }
    }

    private static long distance(
            Call call, PhpString from, PhpString to, long insertion, long replacement, long deletion) {
        long[] costs = new long[to.length() + 1];
        Arrays.setAll(costs, j -> j * insertion);
        for (int i = 0; i < from.length(); i++) {
            call.pollInterrupt();
            long diagonal = costs[0];
            costs[0] += deletion;
            for (int j = 0; j < to.length(); j++) {
                long replacing = diagonal + (from.byteAt(i) == to.byteAt(j) ? 0 : replacement);
                diagonal = costs[j + 1];
                costs[j + 1] = Math.min(replacing, Math.min(diagonal + deletion, costs[j] + insertion));
            }
        }
        return costs[to.length()];
    }

    /** Takes the first longest common run, then does the same on either side of it. */
    @Builtin("similar_text(string $string1, string $string2, &$percent = null): int")
    static long similarText(Call call, PhpString left, PhpString right, @Nullable Ref percent) {
        long common = 0;
        Deque<Window> windows = new ArrayDeque<>(List.of(new Window(0, left.length(), 0, right.length())));
        while (!windows.isEmpty()) {
            Window window = windows.pop();
            Window run = longestRun(call, left, right, window);
            if (run != null) {
                common += run.leftTo - run.leftFrom;
                windows.push(new Window(window.leftFrom, run.leftFrom, window.rightFrom, run.rightFrom));
                windows.push(new Window(run.leftTo, window.leftTo, run.rightTo, window.rightTo));
            }
        }
        if (percent != null) {
            call.assign(percent, PhpFloat.of(common == 0 ? 0 : common * 200.0 / (left.length() + right.length())));
        }
        return common;
    }

    private static @Nullable Window longestRun(Call call, PhpString left, PhpString right, Window window) {
        Window best = null;
        int bestLength = 0;
        for (int i = window.leftFrom; i + bestLength < window.leftTo; i++) {
            for (int j = window.rightFrom; j + bestLength < window.rightTo; j++) {
                call.pollInterrupt();
                int length = Arrays.mismatch(left.bytes(), i, window.leftTo, right.bytes(), j, window.rightTo);
                length = length < 0 ? window.leftTo - i : length;
                if (length > bestLength) {
                    bestLength = length;
                    best = new Window(i, i + length, j, j + length);
                }
            }
        }
        return best;
    }

    @Builtin("soundex(string $string): string")
    static PhpString soundex(Call call, PhpString string) {
        TextBuffer key = new TextBuffer(call);
        char previous = '0';
        for (int i = 0; i < string.length() && key.length() < SOUNDEX_LENGTH; i++) {
            int letter = Ascii.toUpper(string.byteAt(i));
            if (Ascii.isUpper(letter)) {
                char code = SOUNDEX_CODES.charAt(letter - 'A');
                if (key.length() == 0) {
                    key.append(letter);
                } else if (code > '0' && code != previous) {
                    key.append(code);
                }
                previous = code;
            }
        }
        return key.repeat('0', SOUNDEX_LENGTH - key.length()).toExact();
    }
}
