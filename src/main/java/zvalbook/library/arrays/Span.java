package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.Substrings;

/** A run of elements that lies within an array. */
record Span(int offset, int length) {
    /** Reads PHP's offset and length: a negative one counts from the end, and no length means all the rest. */
    static Span of(int count, long offset, @Nullable Long length) {
        int start = Substrings.start(count, offset);
        return new Span(start, Substrings.end(count, start, length) - start);
    }
}
