package zvalbook.vm.errors;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.vm.Settings;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.frames.ExecutionContext;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Sends warnings to the user's error handler, or shows them. */
public final class Diagnostics {
    private static final PhpString LAST_LABEL = PhpString.permanent("last error");

    private final Vm vm;
    private final HandlerStack errorHandlers;
    private final HandlerStack exceptionHandlers;
    private @Nullable Diagnostic last;
    private @Nullable PhpString lastMessage;
    private @Nullable PhpString lastFile;
    /** Not counted: it is only compared with the exception that is pending. */
    private @Nullable PhpObject thrownByHandler;

    public Diagnostics(Vm vm) {
        this.vm = vm;
        errorHandlers = new HandlerStack(vm.heap(), "error handler", true);
        exceptionHandlers = new HandlerStack(vm.heap(), "exception handler", false);
    }

    public HandlerStack errorHandlers() {
        return errorHandlers;
    }

    public HandlerStack exceptionHandlers() {
        return exceptionHandlers;
    }

    /** The last one that no handler took, for error_get_last(). */
    public @Nullable Diagnostic last() {
        return last;
    }

    /** The message of {@link #last}, owned. The engine keeps that of a warning on the heap until the next one. */
    public PhpString lastMessage() {
        return lastMessage != null ? lastMessage.retain() : vm.heap().newString(last.message());
    }

    /** The file of {@link #last}, owned. */
    public PhpString lastFile() {
        return vm.has(Behaviour.DIAGNOSTICS_COPY_FILE_NAMES) ? vm.heap().newString(last.file()) : lastFile.retain();
    }

    public void clearLast() {
        last = null;
        vm.heap().release(lastFile);
        lastFile = null;
        vm.heap().release(lastMessage);
        lastMessage = null;
    }

    /** Whether the error handler has thrown during the running instruction, which then changes nothing more. */
    public boolean handlerHasThrown() {
        return thrownByHandler != null && thrownByHandler == vm.pending().exception();
    }

    /** A diagnostic at the running line. */
    public Diagnostic here(Severity severity, String message) {
        Frame frame = vm.stack().blamedFrame();
        return frame == null
                ? new Diagnostic(severity, message, "Unknown", 0)
                : new Diagnostic(severity, message, frame.file().toString(), frame.line());
    }

    /** A diagnostic at a given line, as the profile has it. Empty if that reports nothing. */
    public Optional<Diagnostic> at(PhpMessage<Severity> message, String file, int line) {
        return message.in(vm.heap().profile())
                .map(wording -> new Diagnostic(wording.kind(), wording.text(), file, line));
    }

    public void report(Severity severity, String message) {
        report(here(severity, message));
    }

    /**
     * {@code zend_begin_record_errors}: reports what compiling or linking finds only when that is done, so that a handler can use
     * the classes that it declares. No handler runs after a failure.
     */
    public <T> T delayDuring(Supplier<T> declaring) {
        ExecutionContext context = vm.contexts().current();
        if (context.delayedDiagnostics != null || vm.has(Behaviour.DECLARATIONS_REPORT_AT_ONCE)) {
            return declaring.get();
        }
        List<Diagnostic> delayed = new ArrayList<>();
        context.delayedDiagnostics = delayed;
        T declared;
        try {
            declared = declaring.get();
        } catch (FatalError fatal) {
            for (Diagnostic diagnostic : delayed) {
                vm.witness().reported(diagnostic, false);
                show(diagnostic, "");
            }
            throw fatal;
        } catch (PhpThrow thrown) {
            context.delayedDiagnostics = null;
            delayed.stream().filter(diagnostic -> !isForHandler(diagnostic)).forEach(this::report);
            throw thrown;
        } finally {
            context.delayedDiagnostics = null;
        }
        delayed.forEach(this::report);
        return declared;
    }

    private boolean isForHandler(Diagnostic diagnostic) {
        return diagnostic.severity() != Severity.COMPILE_WARNING && errorHandlers.handles(diagnostic.severity());
    }

    /** An E_USER_ERROR that no handler takes is thrown as a fatal error. */
    public void report(Diagnostic diagnostic) {
        List<Diagnostic> delayed = vm.contexts().current().delayedDiagnostics;
        if (delayed != null) {
            delayed.add(diagnostic);
            return;
        }
        // The engine formats the message in a builder, and cuts that to fit.
        byte[] text = diagnostic.message().getBytes(StandardCharsets.ISO_8859_1);
        PhpString built = vm.heap().allocateString(text.length, PhpString.builderBytesFor(text.length));
        System.arraycopy(text, 0, built.bytes(), 0, text.length);
        report(diagnostic, vm.heap().resize(built, text.length));
    }

    /** As {@link #report(Diagnostic)}, with the message as an owned string. */
    public void report(Diagnostic diagnostic, PhpString message) {
        Severity severity = diagnostic.severity();
        boolean handled = isForHandler(diagnostic);
        vm.witness().reported(diagnostic, handled);
        if (handled && handlerTakes(diagnostic, message)) {
            vm.heap().release(message);
            return;
        }
        if (severity == Severity.USER_ERROR) {
            throw new FatalError(diagnostic);
        }
        show(diagnostic, "");
        vm.heap().release(lastMessage);
        lastMessage = message;
    }

    public void show(Diagnostic diagnostic, String trace) {
        clearLast();
        last = diagnostic;
        lastFile = vm.scripts().stringFor(diagnostic.file());
        Settings settings = vm.settings();
        if (!settings.displayErrors()
                || (settings.errorReporting() & diagnostic.severity().bit()) == 0) {
            return;
        }
        if (vm.options().mode() == Vm.Mode.NOTEBOOK) {
            vm.console().diagnostic(diagnostic);
        } else {
            vm.output().write(diagnostic.text() + trace);
        }
    }

    private boolean handlerTakes(Diagnostic diagnostic, PhpString message) {
        Heap heap = vm.heap();
        PhpString file = vm.has(Behaviour.DIAGNOSTICS_COPY_FILE_NAMES)
                ? heap.newString(diagnostic.file())
                : vm.scripts().stringFor(diagnostic.file());
        ExecutionContext context = vm.contexts().current();
        Value outerHandler = context.runningErrorHandler;
        Value handler = errorHandlers.suspend();
        context.runningErrorHandler = handler;
        boolean taken;
        List<Value> arguments = new ArrayList<>(
                List.of(PhpInt.of(diagnostic.severity().bit()), message, file, PhpInt.of(diagnostic.line())));
        PhpArray variables = vm.has(Behaviour.ERROR_HANDLERS_GET_VARIABLES) ? heap.duplicate(variablesInScope()) : null;
        if (variables != null) {
            arguments.add(variables);
        }
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(message.retain());
            scope.hold(file);
            scope.holdAsVariable(variables);
            // The caller's own count, so that a fiber that is suspended in the handler lists it.
            scope.hold(message);
            taken = call(handler, arguments);
            scope.handOver(message);
        }
        context.runningErrorHandler = outerHandler;
        errorHandlers.resume(handler);
        return taken;
    }

    private boolean call(Value handler, List<Value> arguments) {
        try {
            Value answer = Callables.require(vm, handler).call(arguments.toArray(new Value[0]));
            vm.heap().release(answer);
            return answer != Tag.FALSE;
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
            thrownByHandler = thrown.exception();
            return true;
        }
    }

    private PhpArray variablesInScope() {
        Frame frame = vm.stack().userFrame();
        return frame == null
                ? vm.symbolTables().openGlobals()
                : vm.symbolTables().of(frame);
    }

    /** Reinstalls a handler that was cut short. */
    public void reset() {
        ExecutionContext context = vm.contexts().current();
        if (context.runningErrorHandler != null && errorHandlers.current() == null) {
            errorHandlers.resume(context.runningErrorHandler);
        }
        context.runningErrorHandler = null;
    }

    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LAST_LABEL, lastMessage);
        edges.addIfSet(Edges.Kind.INTERNAL, LAST_LABEL, lastFile);
        errorHandlers.listEdges(edges);
        exceptionHandlers.listEdges(edges);
    }
}
