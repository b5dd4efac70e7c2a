package zvalbook.inspect;

/** Breaks out of a block's listing of its edges, which may be millions. */
final class EnoughEdges extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EnoughEdges() {
        super(null, null, false, false);
    }
}
