package zvalbook.vm;

import java.util.function.Predicate;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;

/** State of a library topic that holds PHP values or has work to do when the script ends; see {@link Vm#state}. */
public interface LibraryState {
    /** What it holds memory for, in a few words for the table's footer. */
    default String purpose() {
        return "library state";
    }

    /** Lists the values and allocations that it holds. */
    default void listEdges(Edges edges) {}

    /** Runs after each cell, however it ended. It must run no PHP code. */
    default void cellEnded() {}

    /** Runs after the script's last statement, however it ended, and before the remaining destructors. */
    default void scriptEnded() {}

    /** Runs after the shutdown functions, while all that the script has left is still there. It must run no PHP code. */
    default void beforeDestructors() {}

    /** Runs after the destructors. */
    default void processEnding() {}

    /** Runs after {@link Vm#recover}, which frees the blocks that it does not keep without telling them. */
    default void recovered(Predicate<Block> isKept) {}

    /** Gives back what it has of the operating system's. It must run no PHP code. */
    default void close() {}
}
