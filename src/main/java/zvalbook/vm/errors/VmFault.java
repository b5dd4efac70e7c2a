package zvalbook.vm.errors;

/** A bug in the VM itself, such as a failed audit. */
public final class VmFault extends RuntimeException {
    /** The status that the command line exits with: EX_SOFTWARE. */
    public static final int EXIT_STATUS = 70;

    private static final long serialVersionUID = 1;

    public VmFault(String message) {
        super(message);
    }

    public VmFault(String message, Throwable cause) {
        super(message, cause);
    }
}
