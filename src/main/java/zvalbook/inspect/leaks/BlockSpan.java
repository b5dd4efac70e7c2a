package zvalbook.inspect.leaks;

/** A set of live blocks, of which it remembers only the totals and the two that lie furthest apart in a {@link HolderTree}. */
final class BlockSpan {
    private final HolderTree tree;
    private int count;
    private long bytes;
    private int first;
    private int last;

    BlockSpan(HolderTree tree) {
        this.tree = tree;
    }

    void add(int node, long nodeBytes) {
        span(node, node);
        count++;
        bytes += nodeBytes;
    }

    void addAll(BlockSpan others) {
        span(others.first, others.last);
        count += others.count;
        bytes += others.bytes;
    }

    private void span(int from, int to) {
        first = count == 0 || tree.place(from) < tree.place(first) ? from : first;
        last = count == 0 || tree.place(to) > tree.place(last) ? to : last;
    }

    int count() {
        return count;
    }

    long bytes() {
        return bytes;
    }

    int first() {
        return first;
    }

    /** The lowest node that has them all in its subtree. A single block is its own, and so is the head of a list. */
    int top() {
        return tree.common(first, last);
    }

    /** The lowest node that is above them all. */
    int holder() {
        int top = top();
        return top == first ? tree.parent(first) : top;
    }
}
