package zvalbook.vm.errors;

import zvalbook.heap.PhpString;
import zvalbook.profile.Severity;

/** Ends the script or cell at once. Nothing cleans up on the way out; {@code Vm.recover} does so afterwards. */
public final class FatalError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public FatalError(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public FatalError(String message, PhpString file, int line) {
        this(new Diagnostic(Severity.COMPILE_ERROR, message, file.toString(), line));
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
