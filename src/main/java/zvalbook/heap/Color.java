package zvalbook.heap;

/**
 * The marks of the cycle collector. They are bytes rather than an enum, because storing a reference passes the barrier of
 * Java's own collector.
 */
final class Color {
    /** In use, as far as is known. */
    static final byte BLACK = 0;

    /** A possible root. */
    static final byte PURPLE = 1;

    /** The counts that it holds have been taken off. */
    static final byte GREY = 2;

    /** Nothing outside the grey graph seems to hold it. */
    static final byte WHITE = 3;

    private Color() {}
}
