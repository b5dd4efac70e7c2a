package zvalbook.operators;

/** Floats as PHP prints them. */
public final class FloatFormat {
    /** The precision that asks for the shortest text that reads back as the same float. */
    public static final int SHORTEST = -1;

    private FloatFormat() {}

    /** As echo and var_dump print a float: "0.1", "-0", "1.0E+25", "INF". */
    public static String format(double value, int precision) {
        if (Double.isNaN(value)) {
            return "NAN";
        }
        if (Double.isInfinite(value)) {
            return value > 0 ? "INF" : "-INF";
        }
        int count = precision == SHORTEST ? FloatDigits.EXACT_DIGITS : Math.max(precision, 1);
        FloatDigits decimal =
                precision == SHORTEST ? FloatDigits.shortest(value) : FloatDigits.significant(value, count);
        StringBuilder text = new StringBuilder(24);
        if (Double.doubleToRawLongBits(value) < 0) {
            text.append('-');
        }
        if (decimal.point() < -3 || decimal.point() > count) {
            int digits =
                    keepsZeros(value, decimal, count) ? count : decimal.digits().length();
            appendScientific(text, decimal, Math.max(digits - 1, 1));
        } else {
            appendFixed(text, decimal, decimal.digits().length() - decimal.point());
        }
        return text.toString();
    }

    /** The magnitude of a finite float with this many places after the point: "1234.50". */
    public static String fixed(double value, int places) {
        StringBuilder text = new StringBuilder(24);
        appendFixed(text, FloatDigits.fixed(value, places), places);
        return text.toString();
    }

    /** The magnitude of a finite float with one digit before the point and this many after it: "1.2345E+3". */
    public static String scientific(double value, int places) {
        StringBuilder text = new StringBuilder(24);
        appendScientific(text, FloatDigits.significant(value, places + 1), places);
        return text.toString();
    }

    /** The engine forgets to drop trailing zeros when a smallish whole number is a tie that rounds down. */
    private static boolean keepsZeros(double value, FloatDigits rounded, int count) {
        if (Math.abs(value) >= 1e15 || rounded.point() <= count) {
            return false;
        }
        FloatDigits exact = FloatDigits.shortest(value);
        return exact.digits().length() == count + 1
                && exact.digitAt(count) == '5'
                && exact.digitAt(count - 1) == rounded.digitAt(count - 1);
    }

    private static void appendFixed(StringBuilder text, FloatDigits decimal, int places) {
        for (int i = Math.min(decimal.point() - 1, 0); i < decimal.point(); i++) {
            text.append(decimal.digitAt(i));
        }
        appendFraction(text, decimal, decimal.point(), places);
    }

    private static void appendScientific(StringBuilder text, FloatDigits decimal, int places) {
        text.append(decimal.digitAt(0));
        appendFraction(text, decimal, 1, places);
        text.append(decimal.point() > 0 ? "E+" : "E").append(decimal.point() - 1);
    }

    private static void appendFraction(StringBuilder text, FloatDigits decimal, int from, int places) {
        if (places > 0) {
            text.append('.');
            for (int i = 0; i < places; i++) {
                text.append(decimal.digitAt(from + i));
            }
        }
    }
}
