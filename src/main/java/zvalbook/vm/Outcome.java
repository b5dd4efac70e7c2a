package zvalbook.vm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.errors.Diagnostic;

/** How a cell ended. Strings are in Latin-1, and no PHP value is held. */
public sealed interface Outcome {
    /** It ran to its end. */
    record Completed() implements Outcome {}

    /** An exception left it; a syntax error is a ParseError. {@code trace} is as getTraceAsString() gives it. */
    record Uncaught(
            String className,
            String message,
            String file,
            int line,
            String trace,
            @Nullable Uncaught previous) implements Outcome {}

    /** A fatal error. Outside a notebook it has been printed already, and {@code callers} is empty. */
    record Fatal(Diagnostic diagnostic, List<String> callers) implements Outcome {}

    /** It called {@code exit}. */
    record Exited(int status) implements Outcome {}

    /** It was interrupted at this line. {@code callers} are the lines of a folded backtrace. */
    record Interrupted(String file, int line, List<String> callers) implements Outcome {}
}
