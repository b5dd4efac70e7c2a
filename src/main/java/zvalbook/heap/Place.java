package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** One zval that can be read and overwritten: C's {@code zval *}. Neither method counts or releases. */
public sealed interface Place permits Indirect, Ref {
    @Nullable
    Value get();

    void set(@Nullable Value value);

    /** The zval inside the reference that this place holds, or else this place. */
    Place target();
}
