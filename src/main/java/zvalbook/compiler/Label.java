package zvalbook.compiler;

/** A place in the code that jumps can name before it is reached. */
final class Label {
    /** The index of the instruction that follows it, once it has been placed. */
    int position = -1;
}
