package zvalbook.compiler.code;

/** The class that an unused class operand stands for. */
public enum ClassFetch implements Detail {
    SELF,
    PARENT,
    STATIC
}
