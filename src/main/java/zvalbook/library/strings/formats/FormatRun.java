package zvalbook.library.strings.formats;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Conversion;
import zvalbook.operators.FloatFormat;
import zvalbook.profile.Severity;
import zvalbook.vm.runtime.bind.Call;

/** One pass over a printf format, whose specifiers read {@code %[number$][flags][width][.precision]letter}. */
final class FormatRun {
    private static final int END = -1;
    private static final int NEXT_VALUE = -1;
    private static final int UNSET = -2;
    private static final int DEFAULT_PRECISION = 6;
    private static final int MAX_PRECISION = 53;

    private final Call call;
    private final PhpString format;
    private final List<Value> values;
    private final TextBuffer out;
    private int at;
    private int nextValue;
    private long valuesNeeded;

    private int padding;
    private boolean leftAligned;
    private boolean alwaysSigned;
    private int width;
    private int precision;

    /** A lone point is a precision of zero for floats, and none for anything else. */
    private boolean cutsText;

    FormatRun(Call call, PhpString format, List<Value> values, TextBuffer out) {
        this.call = call;
        this.format = format;
        this.values = values;
        this.out = out;
    }

    /** A missing value does not stop the pass, so that the error can say how many there should be. */
    void run() {
        while (at < format.length()) {
            int start = at;
            while (at < format.length() && format.byteAt(at) != '%') {
                at++;
            }
            makeRoom(at - start);
            out.append(format, start, at);
            if (accept('%')) {
                call.pollInterrupt();
                if (accept('%')) {
                    character('%');
                } else {
                    specifier();
                }
            }
        }
    }

    /** php_sprintf_appendstring() doubles its block until the text and a closing NUL fit. */
    private void makeRoom(long more) {
        long capacity = out.capacity();
        while (capacity <= out.length() + more) {
            capacity *= 2;
        }
        if (capacity > out.capacity()) {
            out.resizeBlock(PhpString.bytesFor(capacity));
        }
    }

    private void character(int c) {
        makeRoom(1);
        out.append(c);
    }

    long valuesNeeded() {
        return valuesNeeded;
    }

    private void specifier() {
        int number = valueNumber();
        flags();
        if (!width() || !precision()) {
            return;
        }
        accept('l');
        Value value = take(number);
        if (value == null) {
            return;
        }
        int letter = peek();
        at++;
        if (precision == FloatFormat.SHORTEST && "gGhH".indexOf(letter) < 0) {
            throw invalid("Precision -1 is only supported for %g, %G, %h and %H");
        }
        switch (letter) {
            case 's' -> string(value);
            case 'd' -> integer(Conversion.toLong(call, value), true);
            case 'u' -> integer(Conversion.toLong(call, value), false);
            case 'b' -> bits(Long.toBinaryString(Conversion.toLong(call, value)));
            case 'o' -> bits(Long.toOctalString(Conversion.toLong(call, value)));
            case 'x' -> bits(Long.toHexString(Conversion.toLong(call, value)));
            case 'X' -> bits(Long.toHexString(Conversion.toLong(call, value)).toUpperCase(Locale.ROOT));
            case 'c' -> character((int) Conversion.toLong(call, value));
            case 'e', 'E', 'f', 'F', 'g', 'G', 'h', 'H' -> floating(Conversion.toDouble(call, value), letter);
            case '%' -> character('%');
            case END -> throw invalid("Missing format specifier at end of string");
            default -> throw invalid("Unknown format specifier \"" + (letter == 0 ? "" : (char) letter + "\""));
        }
    }

    private int valueNumber() {
        int start = at;
        long number = digits();
        if (at == start || !accept('$')) {
            at = start;
            return NEXT_VALUE;
        }
        if (number == 0 || number >= Integer.MAX_VALUE) {
            throw invalid("Argument number specifier must be greater than zero and less than " + Integer.MAX_VALUE);
        }
        return (int) number - 1;
    }

    private void flags() {
        padding = ' ';
        leftAligned = false;
        alwaysSigned = false;
        for (; ; at++) {
            switch (peek()) {
                case ' ', '0' -> padding = peek();
                case '-' -> leftAligned = true;
                case '+' -> alwaysSigned = true;
                case '\'' -> {
                    at++;
                    padding = peek();
                    if (padding == END) {
                        throw invalid("Missing padding character");
                    }
                }
                default -> {
                    return;
                }
            }
        }
    }

    /** Returns false if the width is to come from a value that is missing. */
    private boolean width() {
        width = accept('*') ? fromValue("Width", 0) : fromDigits("Width");
        return width != UNSET;
    }

    private boolean precision() {
        precision = UNSET;
        cutsText = false;
        if (!accept('.')) {
            return true;
        }
        cutsText = peek() == '*' || Ascii.isDigit(peek());
        precision = accept('*') ? fromValue("Precision", FloatFormat.SHORTEST) : fromDigits("Precision");
        return precision != UNSET;
    }

    private int fromValue(String what, int least) {
        Value value = take(valueNumber());
        if (value == null) {
            return UNSET;
        }
        if (!(value instanceof PhpInt number)) {
            throw invalid(what + " must be an integer");
        }
        if (number.value() < least || number.value() > Integer.MAX_VALUE) {
            throw invalid(what + " must be between " + least + " and " + Integer.MAX_VALUE);
        }
        return (int) number.value();
    }

    private int fromDigits(String what) {
        long number = digits();
        if (number >= Integer.MAX_VALUE) {
            throw invalid(what + " must be between 0 and " + Integer.MAX_VALUE);
        }
        return (int) number;
    }

    private long digits() {
        long number = 0;
        while (Ascii.isDigit(peek())) {
            number = Math.min(number * 10 + format.byteAt(at++) - '0', Integer.MAX_VALUE);
        }
        return number;
    }

    private @Nullable Value take(int number) {
        int index = number == NEXT_VALUE ? nextValue++ : number;
        valuesNeeded = Math.max(valuesNeeded, index + 1L);
        return index < values.size() ? values.get(index).deref() : null;
    }

    private void string(Value value) {
        PhpString string = Texts.convert(call, value);
        int length = cutsText ? Math.min(precision, string.length()) : string.length();
        makeRoom(Math.max(width, length));
        out.repeat(padding, leftAligned ? 0 : width - length).append(string, 0, length);
        out.repeat(padding, leftAligned ? width - length : 0);
        call.heap().releaseTemporary(string);
    }

    private void integer(long value, boolean signed) {
        if (leftAligned && padding == '0') {
            padding = ' ';
        }
        if (signed) {
            pad(sign(value < 0), Long.toUnsignedString(value < 0 ? -value : value));
        } else {
            pad("", Long.toUnsignedString(value));
        }
    }

    /** Given any precision, php_sprintf_append2n() prints none of the digits. */
    private void bits(String digits) {
        pad("", cutsText ? "" : digits);
    }

    private void floating(double value, int letter) {
        if (precision == UNSET) {
            precision = DEFAULT_PRECISION;
        } else if (precision > MAX_PRECISION) {
            call.report(
                    Severity.NOTICE,
                    call.functionName() + "(): Requested precision of " + precision
                            + " digits was truncated to PHP maximum of " + MAX_PRECISION + " digits");
            precision = MAX_PRECISION;
        }
        if (!Double.isFinite(value)) {
            width = 0;
            pad("", Double.isNaN(value) ? "NaN" : value < 0 ? "-INF" : "INF");
            return;
        }
        boolean general = "gGhH".indexOf(letter) >= 0;
        String digits;
        if (general) {
            digits = FloatFormat.format(Math.abs(value), precision);
        } else {
            digits = Ascii.toLower(letter) == 'f'
                    ? FloatFormat.fixed(value, precision)
                    : FloatFormat.scientific(value, precision);
        }
        boolean negative = general ? Double.doubleToRawLongBits(value) < 0 : value < 0;
        pad(sign(negative), Ascii.isLower(letter) ? digits.replace('E', 'e') : digits);
    }

    private String sign(boolean negative) {
        if (negative) {
            return "-";
        }
        return alwaysSigned ? "+" : "";
    }

    private void pad(String sign, String digits) {
        int missing = width - sign.length() - digits.length();
        makeRoom(Math.max(width, sign.length() + digits.length()));
        if (leftAligned) {
            out.append(sign).append(digits).repeat(padding, missing);
        } else if (padding == '0') {
            out.append(sign).repeat(padding, missing).append(digits);
        } else {
            out.repeat(padding, missing).append(sign).append(digits);
        }
    }

    private int peek() {
        return at < format.length() ? format.byteAt(at) : END;
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        if (found) {
            at++;
        }
        return found;
    }

    private RuntimeException invalid(String message) {
        return call.valueError(message);
    }
}
