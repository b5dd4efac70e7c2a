package zvalbook.library.math.decimal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.math.Rounding;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.Host;
import zvalbook.operators.Numbers;

/**
 * The arithmetic of one bcmath call. Each operation takes the memory that libbcmath's does: a byte for each digit of its
 * result, and for the longer ones a working copy with eight digits to a word. Closing frees whatever is left.
 */
final class Calculator implements AutoCloseable {
    private static final int HEADER_BYTES = 32;

    /** Numbers go into an arena on the C stack while they fit, and their room there is not used again. */
    private static final int ARENA_BYTES = 256;

    private static final int WORD_DIGITS = 8;
    private static final int WORDS_ON_STACK = 8;

    private final Host host;
    private final Map<Scratch, Long> blocks = new LinkedHashMap<>();
    private long arenaLeft = ARENA_BYTES;

    Calculator(Host host) {
        this.host = host;
    }

    /** For numbers that outlive the call. */
    static Calculator withoutArena(Host host) {
        Calculator calculator = new Calculator(host);
        calculator.arenaLeft = 0;
        return calculator;
    }

    /** Reads up to so many places, without the zeros at their end. Null if the text is no number. */
    @Nullable
    Decimal read(PhpString text, int places) {
        int point = -1;
        int end = 0;
        for (; end < text.length() && text.byteAt(end) != 0; end++) {
            int c = text.byteAt(end);
            if (c == '.' && point < 0) {
                point = end;
            } else if (!Ascii.isDigit(c) && (end > 0 || (c != '-' && c != '+'))) {
                return null;
            }
        }
        int fraction = point < 0 ? end : point + 1;
        end = fraction + Math.min(places, end - fraction);
        while (end > fraction && text.byteAt(end - 1) == '0') {
            end--;
        }
        Natural digits = Natural.parse(text.bytes(), 0, end);
        return digits.isZero()
                ? Decimal.ZERO
                : stored(new Decimal(text.byteAt(0) == '-', digits, end - fraction, null));
    }

    /** Takes the memory for a number that has none. */
    Decimal stored(Decimal number) {
        return new Decimal(number.isNegative(), number.digits(), number.scale(), allocate(number.length()));
    }

    Decimal zero(int scale) {
        return new Decimal(false, Natural.ZERO, scale, allocate(scale + 1L));
    }

    Decimal add(Decimal left, Decimal right, int leastScale) {
        return sum(left, right, right.isNegative(), leastScale);
    }

    Decimal subtract(Decimal left, Decimal right, int leastScale) {
        return sum(left, right, !right.isNegative(), leastScale);
    }

    private Decimal sum(Decimal left, Decimal right, boolean takesAway, int leastScale) {
        int scale = Math.max(left.scale(), right.scale());
        long length = (long) Math.max(left.wholeLength(), right.wholeLength()) + scale;
        Natural first = left.digitsAt(scale);
        Natural second = right.digitsAt(scale);
        if (left.isNegative() == takesAway) {
            return new Decimal(left.isNegative(), first.plus(second), scale, allocate(length + 1));
        }
        int order = first.compareTo(second);
        if (order == 0) {
            return zero(Math.max(scale, leastScale));
        }
        Natural difference = order > 0 ? first.minus(second) : second.minus(first);
        return new Decimal(order > 0 ? left.isNegative() : takesAway, difference, scale, allocate(length));
    }

    /** The product keeps as many places as are wanted, or as either factor has. */
    Decimal multiply(Decimal left, Decimal right, int scale) {
        long length = left.length() + right.length();
        Scratch words = words(wordsFor(left.length()) + wordsFor(right.length()) + wordsFor(length));
        Scratch block = allocate(length);
        words.close();
        Natural digits = left.digits().times(host, right.digits());
        return new Decimal(left.isNegative() != right.isNegative(), digits, left.scale() + right.scale(), block)
                .cut(digits.isZero() ? 0 : Math.max(scale, Math.max(left.scale(), right.scale())));
    }

    /** The divisor is not zero. */
    Decimal divide(Decimal dividend, Decimal divisor, int scale) {
        boolean isNegative = dividend.isNegative() != divisor.isNegative();
        if (dividend.isZero()) {
            return Decimal.ZERO;
        }
        if (divisor.compareSize(Decimal.ONE) == 0) {
            Decimal same = dividend.cut(scale);
            return stored(new Decimal(isNegative, same.digits(), same.scale(), null));
        }
        // The divisor becomes a whole number without zeros at its end, and the dividend is shifted to match.
        int zeros = divisor.digits().trailingZeros();
        Natural whole = divisor.digits().shifted(-zeros);
        long shift = (long) scale + divisor.scale() - dividend.scale() - zeros;
        long dividendLength = dividend.digits().digits() + shift;
        if (dividendLength < whole.digits()) {
            return Decimal.ZERO;
        }
        Scratch block = allocate(Math.max(dividendLength - whole.digits(), scale) + 1);
        if (whole.compareTo(Natural.ONE) == 0) {
            long kept = Math.max(0, Math.min(scale, scale - shift));
            return new Decimal(isNegative, dividend.digits().shifted((int) (shift - scale + kept)), (int) kept, block);
        }
        words(2 * wordsFor(dividendLength) + 1).close();
        Natural quotient = dividend.digits().shifted((int) shift).dividedBy(host, whole);
        return new Decimal(isNegative, quotient, quotient.isZero() ? 0 : scale, block);
    }

    /** What is left of the dividend beside a whole quotient. */
    Decimal remainder(Decimal dividend, Decimal divisor, Decimal quotient, int scale) {
        int places = (int) Math.min(Integer.MAX_VALUE, Math.max(dividend.scale(), (long) divisor.scale() + scale));
        Decimal product = replace(quotient, multiply(quotient, divisor, places));
        return replace(product, subtract(dividend, product, places));
    }

    Decimal modulo(Decimal dividend, Decimal divisor, int scale) {
        return remainder(dividend, divisor, divide(dividend, divisor, 0), scale);
    }

    /** To so many places, or with a negative precision to tens, hundreds and so on. */
    Decimal round(Decimal number, long precision, Rounding.Mode mode) {
        if (precision >= number.scale()) {
            return new Decimal(
                    number.isNegative(), number.digits(), number.scale(), allocate(number.wholeLength() + precision));
        }
        // Beyond one place more than the number has, all precisions cut off the same.
        int cutOff = (int) (number.scale() - Math.max(precision, -number.wholeLength() - 1L));
        Natural kept = number.digits().shifted(-cutOff);
        Natural rest = number.digits().minus(kept.shifted(cutOff));
        int toHalf = rest.compareTo(Natural.of(5).shifted(cutOff - 1));
        boolean isOdd = kept.minus(kept.shifted(-1).shifted(1)).toBigInteger().testBit(0);
        boolean goesUp = !rest.isZero()
                && switch (mode) {
                    case HALF_AWAY_FROM_ZERO -> toHalf >= 0;
                    case HALF_TOWARDS_ZERO -> toHalf > 0;
                    case HALF_EVEN -> toHalf > 0 || (toHalf == 0 && isOdd);
                    case HALF_ODD -> toHalf > 0 || (toHalf == 0 && !isOdd);
                    case POSITIVE_INFINITY -> !number.isNegative();
                    case NEGATIVE_INFINITY -> number.isNegative();
                    case TOWARDS_ZERO -> false;
                    case AWAY_FROM_ZERO -> true;
                };
        Natural digits = goesUp ? kept.plus(Natural.ONE) : kept;
        if (digits.isZero() && precision < -number.wholeLength()) {
            return Decimal.ZERO;
        }
        int places = (int) Math.max(precision, 0);
        long zeros = places - Math.max(precision, -Long.MAX_VALUE / 2);
        long length = Math.max(number.wholeLength(), zeros) + places;
        Scratch block = allocate(length);
        if (goesUp) {
            // PHP adds a second number, of the same length, to the one that it has cut.
            Decimal cut = new Decimal(false, kept, places, block);
            Decimal unit = new Decimal(false, Natural.ONE, places, precision != 0 ? allocate(length) : null);
            block = allocate(length + 1);
            free(cut, unit);
        }
        return new Decimal(number.isNegative(), digits.shifted((int) zeros), places, block);
    }

    /** Whether the working copy of {@link #raise} has a size that can be counted. */
    static boolean canRaise(Decimal base, long exponent) {
        return !Numbers.productOverflows(3L * Long.BYTES * base.length(), exponent);
    }

    /** The exact power, for an exponent above zero. Its working copy has room for three numbers of the worst length. */
    Decimal raise(Decimal base, long exponent) {
        long baseLength = Math.max(base.digits().digits(), base.scale());
        boolean fitsWord = baseLength <= WORD_DIGITS && base.length() * exponent <= 2 * WORD_DIGITS;
        long scale = base.scale() * exponent;
        Scratch words = host.heap().scratch();
        if (!fitsWord) {
            words.resize(3L * Long.BYTES * wordsFor(baseLength) * exponent);
        }
        requireRoom(scale);
        Natural digits = base.digits().power(host, exponent);
        long length = fitsWord ? base.length() * exponent : wordsFor(digits.digits()) * WORD_DIGITS;
        Scratch block = allocate(Math.max(length, scale + 1));
        words.close();
        return new Decimal(base.isNegative() && exponent % 2 == 1, digits, (int) scale, block);
    }

    /** Frees a number that a new one takes the place of, and returns the new one. */
    Decimal replace(Decimal old, Decimal successor) {
        free(old);
        return successor;
    }

    /** Frees a number's memory for another owner to take, and returns its size. */
    long giveUp(Decimal number) {
        long bytes = blocks.getOrDefault(number.block(), 0L);
        free(number);
        return bytes;
    }

    void free(Decimal... numbers) {
        for (Decimal number : numbers) {
            if (number.block() != null) {
                number.block().close();
                blocks.remove(number.block());
            }
        }
    }

    @Override
    public void close() {
        blocks.keySet().forEach(Scratch::close);
    }

    private @Nullable Scratch allocate(long digits) {
        long bytes = (HEADER_BYTES + digits + Long.BYTES - 1) & -Long.BYTES;
        if (bytes <= arenaLeft) {
            arenaLeft -= bytes;
            return null;
        }
        requireRoom(digits);
        Scratch block = host.heap().scratch(bytes);
        blocks.put(block, bytes);
        return block;
    }

    /** Without a memory limit, a number could be too long for Java. */
    private void requireRoom(long digits) {
        if (digits > PhpString.MAX_LENGTH / 2) {
            StringBlocks.requireRoom(host.heap(), digits);
        }
    }

    private Scratch words(long count) {
        return count > WORDS_ON_STACK
                ? host.heap().scratch(count * Long.BYTES)
                : host.heap().scratch();
    }

    private static long wordsFor(long digits) {
        return (digits + WORD_DIGITS - 1) / WORD_DIGITS;
    }
}
