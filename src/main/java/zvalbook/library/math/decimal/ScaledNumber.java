package zvalbook.library.math.decimal;

/** A BcMath\Number's value, without zeros at its end, and the number of places with which it is written. */
record ScaledNumber(Decimal value, int scale) {
    static final ScaledNumber ZERO = new ScaledNumber(Decimal.ZERO, 0);
}
