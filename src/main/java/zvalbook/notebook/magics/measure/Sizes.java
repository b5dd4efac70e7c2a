package zvalbook.notebook.magics.measure;

import java.math.BigDecimal;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Superglobals;

/**
 * The argument of {@code %%scale}.
 *
 * @param variable without its dollar sign
 * @param values ascending, and each once
 */
record Sizes(String variable, List<Long> values) {
    /** Each run starts a VM. */
    static final int MAX_RUNS = 1000;

    private static final String EXAMPLES = "as in %%scale $n = 10, 100, 1000 or %%scale $n = 0..1000 step 50.";
    private static final String NUMBER = "(\\d[\\d_]{0,30}+(?:[eE]\\d{1,2}+)?+)";
    private static final Pattern ARGUMENT =
            Pattern.compile("\\$([A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+)\\s*+=([^#/]*+)(?:(?:#|//).*)?", Pattern.DOTALL);
    private static final Pattern ITEM =
            Pattern.compile(NUMBER + "(?:\\s*+\\.\\.\\s*+" + NUMBER + "(?:\\s++step\\s++" + NUMBER + ")?)?");

    /** Throws {@link MagicError}. */
    static Sizes parse(String argument) {
        Matcher whole = ARGUMENT.matcher(argument);
        if (!whole.matches()) {
            throw MagicError.usage("%%scale takes a variable and its values, " + EXAMPLES);
        }
        String variable = whole.group(1);
        if (variable.equals("this") || variable.equals("GLOBALS") || Superglobals.isPredefined(variable)) {
            throw MagicError.usage("%%scale cannot set $" + variable + ", which is PHP's own.");
        }
        SortedSet<Long> values = new TreeSet<>();
        for (String item : whole.group(2).strip().replaceFirst("[,;]$", "").split(",", -1)) {
            add(item.strip(), values);
        }
        return new Sizes(variable, List.copyOf(values));
    }

    private static void add(String item, SortedSet<Long> values) {
        Matcher range = ITEM.matcher(item);
        if (!range.matches()) {
            throw MagicError.usage("%%scale cannot read '" + Bytes.shortened(item, 40)
                    + "'. It takes whole numbers from 0 up, and ranges, " + EXAMPLES);
        }
        long first = number(range.group(1));
        long last = range.group(2) == null ? first : number(range.group(2));
        long step = range.group(3) == null ? 1 : number(range.group(3));
        if (last < first || step == 0) {
            throw MagicError.usage("%%scale needs a range to go up, and '" + item + "' does not.");
        }
        for (long i = 0; i <= (last - first) / step; i++) {
            values.add(first + i * step);
            requireFewRuns(values.size());
        }
    }

    private static long number(String digits) {
        try {
            return new BigDecimal(digits.replace("_", "")).longValueExact();
        } catch (ArithmeticException tooLarge) {
            throw MagicError.usage("%%scale cannot use " + digits + ", which is too large for an integer.");
        }
    }

    static void requireFewRuns(int runs) {
        if (runs > MAX_RUNS) {
            throw MagicError.usage("%%scale makes at most " + MAX_RUNS
                    + " runs, one for each value and snippet. Give a range a step, as in $n = 0..5000 step 50.");
        }
    }
}
