package zvalbook.vm.files;

/** What {@code flock} asks for, in the order of PHP's constants. */
public enum Lock {
    SHARED,
    EXCLUSIVE,
    NONE
}
