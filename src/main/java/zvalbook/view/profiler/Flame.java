package zvalbook.view.profiler;

import java.util.List;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.profiler.MemoryProfile.Volume;

/** A box of a flame graph, with those below it, the widest first. What they leave of its width, it allocated itself. */
record Flame(Subject subject, Volume volume, List<Flame> below) {
    /** What a box stands for. */
    sealed interface Subject {}

    record Call(Location location) implements Subject {}

    /** Neighbours that are each too narrow to draw. */
    record Narrow(int count) implements Subject {}

    /** Calls that only lead from the box above to the one below. */
    record Between(int count) implements Subject {}

    /** All that lies below the last row. */
    record Deeper() implements Subject {}

    boolean has(Class<? extends Subject> kind) {
        return kind.isInstance(subject) || below.stream().anyMatch(flame -> flame.has(kind));
    }
}
