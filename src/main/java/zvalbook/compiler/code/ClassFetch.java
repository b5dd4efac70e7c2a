package zvalbook.compiler.code;

/** The class that an unused class operand stands for. */
public enum ClassFetch {
    SELF,
    PARENT,
    STATIC
}
