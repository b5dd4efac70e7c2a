package zvalbook.inspect.leaks;

import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.Route;

/**
 * What keeps some blocks.
 *
 * @param route the path to their container, with wildcards if they are spread over several; null if none was found
 * @param isOneOfMany whether they hang on several roots, so that the path is only that of one
 * @param isStranded whether nothing leads to them, and yet the collector would not free them
 */
public record Keeper(@Nullable Route route, boolean isOneOfMany, boolean isStranded) {
    static final Keeper UNKNOWN = new Keeper(null, false, false);
    static final Keeper STRANDED = new Keeper(null, false, true);
}
