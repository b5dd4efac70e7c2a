package zvalbook.view.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** What the figures on an axis count, which decides which of them are round and how they are written. */
public enum AxisUnit {
    /** Round at 1, 2 and 5 times a power of ten. */
    COUNT(1000),
    /** Round at powers of two, as PHP's arrays and {@code memory_limit} are. */
    BYTES(1024);

    private static final List<String> COUNT_SUFFIXES = List.of("", "k", "M", "G", "T", "P", "E");
    private static final List<String> BYTE_SUFFIXES = List.of(" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB");
    private static final int DECIMALS = 2;
    private static final int LEAST_SHORTENED_COUNT = 10_000;

    private final int factor;

    AxisUnit(int factor) {
        this.factor = factor;
    }

    /** A short form, such as {@code 1.5 MiB} or {@code 20k}, rounded to two decimals. */
    public String label(long value) {
        return label(value, MathContext.UNLIMITED);
    }

    /** The same, with no more than three digits where it has a prefix. */
    String roughLabel(long value) {
        return label(value, new MathContext(3));
    }

    private String label(long value, MathContext digits) {
        BigDecimal scaled = BigDecimal.valueOf(value);
        BigDecimal divisor = BigDecimal.valueOf(factor);
        int prefix = 0;
        if (this == BYTES || Math.abs((double) value) >= LEAST_SHORTENED_COUNT) {
            for (; scaled.abs().compareTo(divisor) >= 0; prefix++) {
                scaled = scaled.divide(divisor);
            }
        }
        return (prefix == 0 ? scaled : scaled.round(digits))
                        .setScale(DECIMALS, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + (value == 0 ? "" : (this == COUNT ? COUNT_SUFFIXES : BYTE_SUFFIXES).get(prefix));
    }

    /** The round step after this one. */
    long nextStep(long step) {
        return this == COUNT && Long.toString(step).startsWith("2") ? step / 2 * 5 : step * 2;
    }

    /** The ratio of neighbouring ticks on a logarithmic axis that has room for all of them. */
    int base() {
        return this == COUNT ? 10 : 2;
    }
}
