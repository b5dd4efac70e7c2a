package zvalbook.heap;

/** The cycle collector's marks. */
enum Color {
    /** In use, or not under suspicion. */
    BLACK,
    /** In the root buffer, waiting for a collection. */
    PURPLE,
    /** Reached from a root, with the counts from inside the graph taken off. */
    GREY,
    /** Held only from inside the graph: garbage. */
    WHITE
}
