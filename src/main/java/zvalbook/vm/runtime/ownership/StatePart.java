package zvalbook.vm.runtime.ownership;

import zvalbook.heap.Edges;

/** A piece of a {@link StatefulObject}'s hidden state that owns values or memory: one field, or a whole list. */
public interface StatePart {
    /** Lists every count and allocation that it holds now. */
    void listEdges(Edges edges);

    /**
     * Releases all that it lists. It must stop listing a value before it releases it: the destructor may end in a fatal
     * error, and then {@code Recovery} lists the part and frees it again.
     */
    void free();
}
