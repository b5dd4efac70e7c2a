package zvalbook.library.strings.multibyte;

import java.util.BitSet;
import java.util.List;
import zvalbook.library.strings.DataTables;

/** Unicode's cases of letters, in the version that PHP has. */
final class CaseTable {
    /** In the order of the MB_CASE constants. A simple form is always one character. */
    enum Form {
        UPPER,
        LOWER,
        TITLE,
        FOLD,
        UPPER_SIMPLE,
        LOWER_SIMPLE,
        TITLE_SIMPLE,
        FOLD_SIMPLE;

        /** Title case is for the first letter of a word only. */
        Form insideWord() {
            return this == TITLE ? LOWER : this == TITLE_SIMPLE ? LOWER_SIMPLE : this;
        }

        boolean isCapital() {
            return this == UPPER || this == TITLE || this == UPPER_SIMPLE || this == TITLE_SIMPLE;
        }
    }

    private static final BitSet CASED;
    private static final BitSet IGNORABLE;

    /** For each code point that has another case: itself, and then the code points of each form. */
    private static final int[][][] MAPPINGS;

    static {
        List<String> lines = DataTables.lines(CaseTable.class, "letter-case.txt");
        CASED = runs(lines.get(0));
        IGNORABLE = runs(lines.get(1));
        MAPPINGS = new int[CASED.length()][][];
        for (String line : lines.subList(2, lines.size())) {
            String[] fields = line.split(" ", -1);
            int[][] forms = new int[fields.length][];
            for (int i = 0; i < forms.length; i++) {
                forms[i] = numbers(fields[i], ",");
            }
            MAPPINGS[forms[0][0]] = forms;
        }
    }

    private CaseTable() {}

    /** Writes a character's form, which has up to three code points, and returns the position after it. */
    static int write(int code, Form form, int[] target, int at) {
        if (code < 0 || code >= MAPPINGS.length || MAPPINGS[code] == null) {
            target[at] = code;
            return at + 1;
        }
        int end = at;
        for (int mapped : MAPPINGS[code][form.ordinal() + 1]) {
            target[end++] = mapped;
        }
        return end;
    }

    static boolean isCased(int code) {
        return code >= 0 && CASED.get(code);
    }

    /** Whether a character, such as an accent or an apostrophe, neither starts nor ends a word. */
    static boolean isIgnorable(int code) {
        return code >= 0 && IGNORABLE.get(code);
    }

    private static BitSet runs(String line) {
        BitSet members = new BitSet();
        for (String run : line.split(" ", -1)) {
            int[] ends = numbers(run, "-");
            members.set(ends[0], ends[1] + 1);
        }
        return members;
    }

    private static int[] numbers(String text, String separator) {
        String[] digits = text.split(separator, -1);
        int[] numbers = new int[digits.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(digits[i], 16);
        }
        return numbers;
    }
}
