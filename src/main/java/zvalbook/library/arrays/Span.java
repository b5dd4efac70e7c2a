package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;

/** A run of elements that lies within an array. */
record Span(int offset, int length) {
    /** Reads PHP's offset and length: a negative one counts from the end, and no length means all the rest. */
    static Span of(int count, long offset, @Nullable Long length) {
        int start = (int) (offset < 0 ? Math.max(0, count + offset) : Math.min(offset, count));
        int rest = count - start;
        if (length == null) {
            return new Span(start, rest);
        }
        return new Span(start, (int) (length < 0 ? Math.max(0, rest + length) : Math.min(length, rest)));
    }
}
