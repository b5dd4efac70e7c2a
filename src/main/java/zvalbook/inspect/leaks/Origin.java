package zvalbook.inspect.leaks;

import org.jspecify.annotations.Nullable;
import zvalbook.inspect.allocations.Site.Location;

/**
 * The line that made a block.
 *
 * @param made null if nothing was recording then; it has no line if a cell was being compiled
 * @param own the nearest line on its stack that is not in a library, which may be the same
 */
public record Origin(@Nullable Location made, @Nullable Location own) {
    static final Origin UNRECORDED = new Origin(null, null);

    public boolean isOwnCode() {
        return own != null && own.equals(made);
    }
}
