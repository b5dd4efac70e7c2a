package zvalbook.heap;

/** A value that lives on the heap, behind a refcount. */
public abstract sealed class Block extends Value permits PhpString, PhpResource, Ref, Container {
    int address;

    /** When it was made, for {@link Heap#endGeneration}. It fits in a gap between the other fields. */
    short generation;

    Block(Type type, int refcount, int address) {
        super(type, refcount);
        this.address = address;
    }

    /** Where the allocator put it; {@code Allocator.NOWHERE} if it is interned, embedded in another block or freed. */
    public final int address() {
        return address;
    }

    /** For a recovery: sets the count, and forgets whatever was being done to this block. */
    public final void recount(int holders) {
        refcount = holders;
        if (this instanceof Container container) {
            container.dying = false;
            container.endVisit();
        }
    }

    /** Names every value that this block holds a count on, and every further allocation that belongs to it. */
    public abstract void listEdges(Edges edges);
}
