package zvalbook.inspect.leaks;

import java.util.ArrayList;
import java.util.List;

/** A {@link HeapDiff.Pile} while it is being gathered, still in terms of the graph. */
final class PileDraft {
    /** The like blocks that it is named after. */
    final BlockSpan like;

    /** Those, by their lines. */
    final List<Siblings> leaders = new ArrayList<>();

    /** What they keep, and the arrays and keys that are only there to hold them. */
    final List<Siblings> contents = new ArrayList<>();

    final Tally total = new Tally();
    long replacedBytes;

    PileDraft(HolderTree tree) {
        like = new BlockSpan(tree);
    }

    Shape shape() {
        return leaders.get(0).shape;
    }

    long gain() {
        return total.bytes() - replacedBytes;
    }

    void addLeaders(Siblings siblings) {
        like.addAll(siblings.members);
        leaders.add(siblings);
        count(siblings);
    }

    void addContents(Siblings siblings) {
        contents.add(siblings);
        count(siblings);
    }

    private void count(Siblings siblings) {
        total.add(siblings.members.count(), siblings.members.bytes());
        replacedBytes += siblings.replacedBytes;
    }
}
