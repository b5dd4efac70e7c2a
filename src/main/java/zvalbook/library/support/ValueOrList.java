package zvalbook.library.support;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;

/** An argument that is either one value for every turn, or an array with a value for each turn until it runs out. */
public final class ValueOrList {
    private final @Nullable Value source;
    private int position;

    public ValueOrList(@Nullable Value source) {
        this.source = source;
    }

    /** The value for this turn, borrowed, or null if there is none left. */
    public @Nullable Value next() {
        if (!(source instanceof PhpArray array)) {
            return source;
        }
        int found = array.firstFrom(position);
        if (found == PhpArray.NONE) {
            return null;
        }
        position = found + 1;
        return array.resolvedAt(found);
    }
}
