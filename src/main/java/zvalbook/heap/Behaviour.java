package zvalbook.heap;

/** A rule by which a {@link Profile} departs from the default one. A mere change of message is a {@link Wording}. */
public enum Behaviour {
    /** A string that is compared with a number always becomes a number, so that {@code 0 == "foo"} holds. */
    STRINGS_COMPARE_AS_NUMBERS,
    /** White space after a number is trailing text, so that "1 " is not numeric. */
    TRAILING_SPACE_IS_TEXT,
    /** Text, objects and resources count as numbers in arithmetic, and {@code ++} leaves what it cannot step. */
    LENIENT_ARITHMETIC,
    /** An int or float declaration takes a string that only starts with a number, with a notice. */
    TYPES_TAKE_LEADING_NUMBERS,
    /** Division by zero warns, and gives INF or NAN. */
    DIVISION_BY_ZERO_WARNS,
    /** var_dump prints a float as echo does, by {@code precision} rather than {@code serialize_precision}. */
    DUMPS_ROUND_FLOATS,
    /** var_dump does not mark the array that it is given, and so prints one that holds itself twice. */
    DUMPS_REPEAT_OUTERMOST_ARRAY,
    /** debug_zval_dump shows a reference as an ampersand, gives uncounted values a count of 1, and names no layout. */
    DUMPS_HIDE_REFERENCE_COUNTS
}
