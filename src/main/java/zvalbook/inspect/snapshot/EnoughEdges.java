package zvalbook.inspect.snapshot;

/** Breaks out of a block's listing of its edges, which may be millions. */
public final class EnoughEdges extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public EnoughEdges() {
        super(null, null, false, false);
    }
}
