package zvalbook.vm.errors;

import zvalbook.heap.PhpObject;

/** Carries a PHP exception through Java code, and owns one count on it. */
public final class PhpThrow extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient PhpObject exception;

    public PhpThrow(PhpObject owned) {
        super(null, null, false, false);
        this.exception = owned;
    }

    public PhpObject exception() {
        return exception;
    }
}
