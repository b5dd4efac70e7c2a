package zvalbook.vm;

import zvalbook.heap.Edges;

/** State of a library topic that holds PHP values or has work to do when the script ends; see {@link Vm#state}. */
public interface LibraryState {
    /** Lists the values and allocations that it holds. */
    default void listEdges(Edges edges) {}

    /** Runs after each cell, however it ended. It must run no PHP code. */
    default void cellEnded() {}

    /** Runs after the script's last statement, however it ended, and before the remaining destructors. */
    default void scriptEnded() {}

    /** Runs last of all. */
    default void processEnding() {}
}
