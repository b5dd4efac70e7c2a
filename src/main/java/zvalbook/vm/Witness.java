package zvalbook.vm;

import zvalbook.compiler.code.Symbol;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.runtime.bind.Bindings;

/** Hears what a VM gets from outside itself, so that a replay can be given the same. Strings are in Latin-1. */
public interface Witness {
    Witness NONE = new Witness() {};

    /** Called when a builtin function is first used. Returns what is to run it. */
    default Bindings watch(String function, Bindings bindings) {
        return bindings;
    }

    /** {@code handled} tells whether the user's error handler is about to get it. */
    default void reported(Diagnostic diagnostic, boolean handled) {}

    /** The VM is making an error to throw. */
    default void threw(String className, String message) {}

    /** A builtin writes to {@code php://output}, which is buffered, or to {@code php://stdout}. */
    default void printed(byte[] bytes, int length, boolean buffered) {}

    default void included(String name, String path, String source) {}

    /** A notebook's VM has given a name to a function, a class or a constant. */
    default void declared(Symbol symbol) {}

    default void addedAutoloader() {}

    /** An include has found no file of this name. */
    default void missed(String name) {}

    /** The script does with files what no tape can stand in for. The deed follows "the cell". */
    default void leftTape(String deed) {}

    default void statCacheCleared() {}

    /** A {@code php://temp} stream has moved to a file. */
    default void spilled() {}
}
