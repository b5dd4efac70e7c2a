package zvalbook.library.arrays;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.NumericString;
import zvalbook.vm.runtime.bind.Approximations;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** range(), which counts in integers, floats or bytes according to its arguments. */
final class Ranges {
    /** What an end of the range was given as. A lone digit can be read either as a byte or as an integer. */
    private enum Kind {
        INTEGER,
        FLOAT,
        BYTE,
        DIGIT
    }

    private record End(Kind kind, long integer, double real, int letter) {
        static End of(long integer) {
            return new End(Kind.INTEGER, integer, (double) integer, 0);
        }

        boolean isText() {
            return kind == Kind.BYTE || kind == Kind.DIGIT;
        }
    }

    private final Call call;
    private final long integerStep;
    private final double realStep;
    private final boolean stepHasFraction;
    private final boolean stepIsNegative;

    private Ranges(Call call, Value step) {
        this.call = call;
        if (step instanceof PhpInt integer) {
            if (integer.value() == Long.MIN_VALUE) {
                throw call.valueError(3, "must be greater than " + Long.MIN_VALUE);
            }
            integerStep = Math.abs(integer.value());
            realStep = (double) integerStep;
            stepHasFraction = false;
            stepIsNegative = integer.value() < 0;
        } else {
            double real = finite(3, ((PhpFloat) step).value());
            realStep = Math.abs(real);
            integerStep = (long) realStep;
            stepHasFraction = realStep >= 0x1p63 || realStep != Math.rint(realStep);
            stepIsNegative = real < 0;
        }
        if (realStep == 0) {
            throw call.valueError(3, "cannot be 0");
        }
    }

    @Builtin("range(string|int|float $start, string|int|float $end, int|float $step = 1): array")
    static PhpArray range(Call call, Value start, Value end, Value step) {
        Ranges ranges = new Ranges(call, step);
        return ranges.between(ranges.read(1, start), ranges.read(2, end));
    }

    private End read(int position, Value argument) {
        if (argument instanceof PhpInt integer) {
            return End.of(integer.value());
        }
        if (argument instanceof PhpFloat real) {
            return new End(Kind.FLOAT, 0, finite(position, real.value()), 0);
        }
        PhpString text = (PhpString) argument;
        Approximations.note(call.vm(), "range() of strings");
        if (text.isEmpty()) {
            call.warn(name(position, "Argument") + " must not be empty, casted to 0");
            return End.of(0);
        }
        NumericString numeric = NumericString.parseWhole(call, text);
        if (numeric != null) {
            End number = read(position, numeric.number());
            return text.length() == 1 ? new End(Kind.DIGIT, number.integer, number.real, text.byteAt(0)) : number;
        }
        if (text.length() > 1) {
            call.warn(name(position, "Argument") + " must be a single byte, subsequent bytes are ignored");
        }
        return new End(Kind.BYTE, 0, 0, text.byteAt(0));
    }

    private PhpArray between(End start, End end) {
        if (start.isText() && end.isText()) {
            if (!stepHasFraction) {
                return integers(start.letter, end.letter, true);
            }
            if (start.kind == Kind.BYTE || end.kind == Kind.BYTE) {
                call.warn("Argument #3 ($step) must be of type int when generating an array of characters, "
                        + "inputs converted to 0");
            }
        } else if (start.kind == Kind.BYTE || end.kind == Kind.BYTE) {
            int text = start.kind == Kind.BYTE ? 1 : 2;
            call.warn(name(3 - text, "Argument") + " must be a single byte string if " + name(text, "argument")
                    + " is a single byte string, " + name(text, "argument") + " converted to 0");
        }
        if (stepHasFraction || start.kind == Kind.FLOAT || end.kind == Kind.FLOAT) {
            return reals(start.real, end.real);
        }
        return integers(start.integer, end.integer, false);
    }

    private PhpArray integers(long start, long end, boolean asBytes) {
        long low = Math.min(start, end);
        long high = Math.max(start, end);
        // The distance may need all 64 bits.
        checkStep(start < end, start != end && Long.compareUnsigned(high - low, integerStep) < 0);
        long steps = Long.divideUnsigned(high - low, integerStep);
        if (Long.compareUnsigned(steps, PhpArray.MAX_CAPACITY - 1) >= 0) {
            throw tooLarge(
                    Long.toUnsignedString(steps - (PhpArray.MAX_CAPACITY - 1)),
                    "start=" + low + ", end=" + high + ", step=" + integerStep + ". Calculated size: "
                            + Long.toUnsignedString(steps) + ". Maximum size: " + PhpArray.MAX_CAPACITY + ".");
        }
        PhpArray range = call.heap().newPackedArray(steps + 1);
        long step = start < end ? integerStep : -integerStep;
        for (int i = 0; i <= steps; i++) {
            call.pollInterrupt();
            long value = start + i * step;
            range.pushRaw(asBytes ? PhpString.ofByte((int) value) : Tag.LONG, value);
        }
        return range;
    }

    private PhpArray reals(double start, double end) {
        double low = Math.min(start, end);
        double high = Math.max(start, end);
        checkStep(start < end, start != end && high - low < realStep);
        double size = (high - low) / realStep + 1;
        if (size >= PhpArray.MAX_CAPACITY) {
            throw tooLarge(
                    oneDecimal(size - PhpArray.MAX_CAPACITY),
                    "start=" + oneDecimal(low) + ", end=" + oneDecimal(high) + ", step=" + oneDecimal(realStep)
                            + ". Max size: " + PhpArray.MAX_CAPACITY);
        }
        long count = Math.round(size);
        PhpArray range = call.heap().newPackedArray(count);
        double step = start < end ? realStep : -realStep;
        double value = start;
        for (int i = 1; i <= count && value >= low && value <= high; value = start + i++ * step) {
            call.pollInterrupt();
            range.pushRaw(Tag.DOUBLE, Double.doubleToRawLongBits(value));
        }
        return range;
    }

    private void checkStep(boolean increasing, boolean overshoots) {
        if (increasing && stepIsNegative) {
            throw call.valueError(3, "must be greater than 0 for increasing ranges");
        }
        if (overshoots) {
            throw call.valueError(
                    3, "must be less than the range spanned by " + name(1, "argument") + " and " + name(2, "argument"));
        }
    }

    private double finite(int position, double value) {
        if (!Double.isFinite(value)) {
            throw call.valueError(
                    position, "must be a finite number, " + (Double.isNaN(value) ? "NAN" : "INF") + " provided");
        }
        return value;
    }

    private RuntimeException tooLarge(String excess, String details) {
        return call.valueError(
                "The supplied range exceeds the maximum array size by " + excess + " elements: " + details);
    }

    private static String oneDecimal(double value) {
        return Double.isInfinite(value) ? "inf" : (value < 0 ? "-" : "") + FloatFormat.fixed(value, 1);
    }

    private static String name(int position, String noun) {
        return noun + (position == 1 ? " #1 ($start)" : " #2 ($end)");
    }
}
