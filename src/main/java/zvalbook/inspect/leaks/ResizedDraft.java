package zvalbook.inspect.leaks;

/** A {@link HeapDiff.Resized} while it is being gathered, still in terms of the graph. */
final class ResizedDraft {
    final Shape shape;
    final Origin origin;

    /** With the bytes that they have gained. */
    final BlockSpan members;

    long length;

    ResizedDraft(Shape shape, Origin origin, HolderTree tree) {
        this.shape = shape;
        this.origin = origin;
        members = new BlockSpan(tree);
    }

    Tally total() {
        return new Tally().add(members.count(), members.bytes());
    }
}
