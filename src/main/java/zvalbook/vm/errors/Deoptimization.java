package zvalbook.vm.errors;

/** Leaves compiled code for the interpreter, which goes on at the top frame's instruction. The frames hold all state. */
public final class Deoptimization extends RuntimeException {
    private static final long serialVersionUID = 1;

    Deoptimization() {
        super(null, null, false, false);
    }
}
