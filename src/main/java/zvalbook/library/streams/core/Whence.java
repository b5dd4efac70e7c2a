package zvalbook.library.streams.core;

import org.jspecify.annotations.Nullable;

/** What the offset of a seek counts from. The ordinals are PHP's {@code SEEK_*} constants. */
public enum Whence {
    START,
    CURRENT,
    END;

    public static @Nullable Whence of(long constant) {
        return switch ((int) constant) {
            case 0 -> START;
            case 1 -> CURRENT;
            case 2 -> END;
            default -> null;
        };
    }
}
