package zvalbook.compiler.emit;

/** A place in the code that jumps can name before it is reached. */
public final class Label {
    /** The index of the instruction that follows it, once it has been placed. */
    public int position = -1;
}
