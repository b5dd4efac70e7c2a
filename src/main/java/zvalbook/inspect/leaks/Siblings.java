package zvalbook.inspect.leaks;

import org.jspecify.annotations.Nullable;

/** New blocks of one shape from one line, whose holders are alike too. {@link Piles} fills in how they hang together. */
final class Siblings {
    final int number;
    final Shape shape;
    final Origin origin;
    final BlockSpan members;

    /** Their holders, if those are new. */
    final @Nullable Siblings holders;

    /** The new blocks that dominate most of them, or null if an old one or the VM does. */
    @Nullable
    Siblings dominators;

    /** The first blocks of the pile that they would be in, if no array were handed to its elements. */
    Siblings leaders = this;

    /** For arrays: the pile of their elements, to which they are charged. */
    @Nullable
    Siblings elements;

    /** For arrays: whether they hold each other, as the links of a list do from some depth on. */
    boolean areChained;

    /** For arrays: whether they are the links of a list above that depth. Their {@link #elements} are the later links. */
    boolean areFirstLinks;

    long replacedBytes;

    /** How many of them their holder does not dominate, and the first of those. */
    int sharedCount;

    int firstShared;

    private int votes;

    Siblings(int number, Shape shape, Origin origin, @Nullable Siblings holders, HolderTree tree) {
        this.number = number;
        this.shape = shape;
        this.origin = origin;
        this.holders = holders;
        members = new BlockSpan(tree);
    }

    /** Boyer and Moore's majority vote. Only earlier siblings can stand, so that the winners form a tree. */
    void voteFor(@Nullable Siblings candidate) {
        if (candidate == null || candidate.number < number) {
            dominators = votes == 0 ? candidate : dominators;
            votes += dominators == candidate ? 1 : -1;
        }
    }
}
