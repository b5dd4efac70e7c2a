package zvalbook.library.strings.formats;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.math.Rounding;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.operators.Conversion;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.Numbers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** number_format(), which rounds a number and groups its thousands. */
final class NumberFormat {
    private static final int GROUP = 3;
    private static final double NO_FRACTION_FROM = 0x1p52;

    /** Beyond this many places the engine prints zeros, not the float's own digits. */
    private static final int EXACT_PLACES = 318;

    private NumberFormat() {}

    @Builtin("number_format(int|float $num, int $decimals = 0, ?string $decimal_separator = \".\","
            + " ?string $thousands_separator = \",\"): string")
    static PhpString numberFormat(
            Call call, Value number, long decimals, @Nullable PhpString point, @Nullable PhpString separator) {
        int places = (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, decimals));
        double value = Numbers.asDouble(number);
        String digits;
        if (number instanceof PhpInt || (Math.abs(value) >= NO_FRACTION_FROM && Conversion.fitsLong(value))) {
            BigDecimal whole = BigDecimal.valueOf(number instanceof PhpInt integer ? integer.value() : (long) value);
            whole = whole.setScale(Math.max(-EXACT_PLACES, Math.min(places, 0)), RoundingMode.HALF_UP);
            value = whole.signum();
            digits = whole.toBigInteger().abs().toString();
        } else if (Double.isFinite(value)) {
            value = Rounding.halfUp(value, places);
            digits = FloatFormat.fixed(value, Math.max(0, Math.min(places, EXACT_PLACES)));
        } else {
            return Texts.printed(call.heap(), Double.isNaN(value) ? "nan" : "inf");
        }
        call.hold(Texts.printed(call.heap(), digits));
        TextBuffer text = new TextBuffer(call).append(value < 0 ? "-" : "");
        int wholeDigits = digits.indexOf('.') < 0 ? digits.length() : digits.indexOf('.');
        for (int i = 0; i < wholeDigits; i++) {
            if (i > 0 && (wholeDigits - i) % GROUP == 0) {
                text.append(separator == null ? PhpString.ofByte(',') : separator);
            }
            text.append(digits.charAt(i));
        }
        if (places > 0) {
            String fraction = digits.substring(Math.min(wholeDigits + 1, digits.length()));
            text.append(point == null ? PhpString.ofByte('.') : point)
                    .append(fraction)
                    .repeat('0', places - fraction.length());
        }
        return text.toExact();
    }
}
