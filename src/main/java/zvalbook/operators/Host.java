package zvalbook.operators;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.profile.Behaviour;

/** What an operator needs from its surroundings: the VM at run time, the constant folder at compile time. */
public interface Host {
    Heap heap();

    default boolean has(Behaviour behaviour) {
        return heap().profile().has(behaviour);
    }

    /**
     * Reports a diagnostic and returns. In the VM it may run the user's error handler; an exception from that is kept
     * until the running opcode or builtin has finished.
     */
    void report(Severity severity, String message);

    /** As {@link #report}, for a message that belongs to a {@link Behaviour}, and so needs no other wording. */
    default void reportAsWorded(Severity severity, String message) {
        report(severity, message);
    }

    default void warning(String message) {
        report(Severity.WARNING, message);
    }

    default void deprecated(String message) {
        report(Severity.DEPRECATED, message);
    }

    /** Makes a PHP exception of a builtin class, for the caller to throw. */
    RuntimeException error(String className, String message);

    default RuntimeException error(String message) {
        return error("Error", message);
    }

    default RuntimeException typeError(String message) {
        return error("TypeError", message);
    }

    OperandHandlers handlersOf(PhpObject object);

    /** Called now and then by work that can take long, and throws if that should stop. */
    default void pollInterrupt() {}

    /** The {@code precision} setting: significant digits of a float as a string, or -1 for the shortest exact form. */
    int precision();
}
