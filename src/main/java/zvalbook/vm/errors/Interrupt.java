package zvalbook.vm.errors;

/** Ends an interrupted cell in the way that a {@link FatalError} does. */
public final class Interrupt extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Interrupt() {
        super(null, null, false, false);
    }
}
