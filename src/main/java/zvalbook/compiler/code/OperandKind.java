package zvalbook.compiler.code;

/** Who owns an operand. These rules, and no patching afterwards, make refcounts come out as the engine's do. */
public enum OperandKind {
    UNUSED,
    /** A literal. Borrowed: the code keeps its count. */
    CONST,
    /** A compiled variable such as {@code $a}. Borrowed; may be UNDEF or a reference. */
    CV,
    /** A temporary. Owned, never a reference, and consumed by exactly one instruction. */
    TMP,
    /** A temporary that may also be a reference, or point at a slot that was fetched for writing. */
    VAR;

    public boolean isTemporary() {
        return this == TMP || this == VAR;
    }
}
