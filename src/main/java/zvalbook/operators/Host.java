package zvalbook.operators;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.profile.Behaviour;
import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.ArgumentMessages;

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

    /** Reports a diagnostic at the level and in the words of the profile, if that has it at all. */
    default void report(PhpMessage<Severity> message) {
        PhpMessage.Wording<Severity> wording = message.in(heap().profile()).orElse(null);
        if (wording != null) {
            report(wording.kind(), wording.text());
        }
    }

    default void warning(String message) {
        report(Severity.WARNING, message);
    }

    default void deprecated(String message) {
        report(Severity.DEPRECATED, message);
    }

    /** Makes a PHP exception of a builtin class, for the caller to throw. */
    RuntimeException error(String className, String message);

    /** As {@link #error(String, String)}, of the class and in the words of the profile. */
    default RuntimeException error(PhpMessage<ErrorClass> message) {
        PhpMessage.Wording<ErrorClass> wording = message.in(heap().profile()).orElseThrow();
        return error(wording.kind().className(), wording.text());
    }

    default RuntimeException error(String message) {
        return error("Error", message);
    }

    default RuntimeException typeError(String message) {
        return error("TypeError", message);
    }

    /** In a version that has no ValueError, this gives what stands in for one. */
    default RuntimeException valueError(String message) {
        return error(ArgumentMessages.refusedValue(message));
    }

    OperandHandlers handlersOf(PhpObject object);

    /** Called now and then by work that can take long, and throws if that should stop. */
    default void pollInterrupt() {}

    /** The {@code precision} setting: significant digits of a float as a string, or -1 for the shortest exact form. */
    int precision();
}
