package zvalbook.notebook.debug;

/** Says why the debugger does not do what it was asked. Nothing has changed. */
public final class DebugRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    DebugRefusal(String reason) {
        super(reason, null, false, false);
    }
}
