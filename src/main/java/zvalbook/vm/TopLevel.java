package zvalbook.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.JavaHeap;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.HandlerStack;
import zvalbook.vm.errors.Interrupt;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.load.Scripts;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.frames.Backtrace;
import zvalbook.vm.runtime.frames.Callers;
import zvalbook.vm.runtime.frames.TraceText;
import zvalbook.vm.runtime.objects.ExitSignal;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** The outermost Java frame of a script or a cell, where every way of ending arrives. */
final class TopLevel {
    private static final int FAILED = 255;

    private final Vm vm;
    private final Heap heap;
    private boolean destructorsAllowed = true;
    private boolean destroying;
    private @Nullable Predicate<Outcome.Interrupted> goesOn;

    /** A part of a script's life. These are records, because the first lambda adds to the start-up of every script. */
    private interface Phase {
        void run(TopLevel top);
    }

    private record Running(String source, String path) implements Phase {
        @Override
        public void run(TopLevel top) {
            top.vm.scripts().runGlobal(source, path, Scripts.Form.FILE);
        }
    }

    private record ScriptEnded(LibraryState state) implements Phase {
        @Override
        public void run(TopLevel top) {
            state.scriptEnded();
        }
    }

    private record Destroying() implements Phase {
        @Override
        public void run(TopLevel top) {
            top.destroying = true;
            top.destroySurvivors();
        }
    }

    private record ProcessEnding(LibraryState state) implements Phase {
        @Override
        public void run(TopLevel top) {
            state.processEnding();
        }
    }

    TopLevel(Vm vm) {
        this.vm = vm;
        this.heap = vm.heap();
    }

    Outcome runCell(String source, String name, Consumer<Value> result) {
        vm.pending().reset();
        vm.code().beginCell();
        vm.scripts().listenForResult(result);
        Scripts.Form form = vm.options().mode() == Vm.Mode.NOTEBOOK ? Scripts.Form.CELL : Scripts.Form.EVAL;
        Outcome outcome = asCell(() -> vm.scripts().runGlobal(source, name, form));
        boolean cutShort = outcome instanceof Outcome.Fatal || outcome instanceof Outcome.Interrupted;
        if ((cutShort && vm.scripts().cellStarted()) || !mayHaveUnusedCode()) {
            return outcome;
        }
        Outcome tidied = asCell(this::dropReplacedCode);
        return outcome instanceof Outcome.Completed ? tidied : outcome;
    }

    private boolean mayHaveUnusedCode() {
        return vm.functions().hasReplaced()
                || vm.classes().redeclarations().hasReplaced()
                || vm.code().hasSpareDeclarations();
    }

    /** Otherwise each run of a cell would leave the code that it had declared the time before. */
    private void dropReplacedCode() {
        CodeInUse used = new CodeInUse(vm);
        List<Value> orphans = new ArrayList<>();
        vm.functions().dropUnused(used, orphans);
        vm.classes().redeclarations().dropUnused(used, orphans);
        // Last, because destructors may run.
        orphans.forEach(heap::release);
        vm.pending().check();
    }

    Outcome asCell(Runnable work) {
        int errorReporting = vm.settings().errorReporting();
        try {
            try {
                work.run();
                return new Outcome.Completed();
            } catch (PhpThrow thrown) {
                return describeAndRelease(thrown.exception());
            }
        } catch (Interrupt interrupt) {
            Diagnostic where = vm.diagnostics().here(Severity.ERROR, "");
            List<String> callers = callers();
            recoverCell(errorReporting);
            return new Outcome.Interrupted(where.file(), where.line(), callers);
        } catch (FatalError | MemoryExhausted | StackOverflowError | OutOfMemoryError fatal) {
            Diagnostic diagnostic = diagnose(fatal);
            List<String> callers = List.of();
            if (vm.options().mode() != Vm.Mode.NOTEBOOK) {
                show(diagnostic, fatal);
            } else if (vm.settings().fatalBacktraces()) {
                callers = callers();
            }
            recoverCell(errorReporting);
            if (fatal instanceof MemoryExhausted) {
                heap.allocator().allowSpareChunk();
            }
            return new Outcome.Fatal(diagnostic, callers);
        } finally {
            vm.scripts().listenForResult(null);
            vm.finishRecovery();
            vm.contexts().endIdleThreads();
            vm.activeStates().forEach(LibraryState::cellEnded);
        }
    }

    private List<String> callers() {
        try {
            return Callers.folded(vm);
        } catch (OutOfMemoryError noRoomInJava) {
            return List.of();
        }
    }

    /** The cell may have ended inside an {@code @}, which must not silence the rest of the notebook. */
    private void recoverCell(int errorReporting) {
        vm.recover();
        int kept = vm.has(Behaviour.SILENCE_HIDES_FATAL_ERRORS) ? 0 : Severity.FATAL;
        if (vm.settings().errorReporting() == (errorReporting & kept)) {
            vm.settings().setErrorReporting(errorReporting);
        }
    }

    private Outcome describeAndRelease(PhpObject exception) {
        Outcome outcome = exception instanceof ExitSignal exit
                ? new Outcome.Exited(exit.status())
                : ((ThrowableObject) exception).describe();
        // The destructors that this sets off may throw in turn, with nobody left to tell.
        for (PhpObject next = exception; next != null; next = vm.pending().take()) {
            heap.release(next);
        }
        return outcome;
    }

    int runScript(String source, String path) {
        guarded(new Running(source, path));
        shutDown();
        return vm.exitStatus();
    }

    void end(Predicate<Outcome.Interrupted> goesOnAfterInterrupt) {
        goesOn = goesOnAfterInterrupt;
        vm.pending().reset();
        shutDown();
    }

    /** php_request_shutdown. */
    private void shutDown() {
        for (LibraryState state : vm.activeStates()) {
            finish(new ScriptEnded(state));
        }
        for (LibraryState state : vm.activeStates()) {
            state.beforeDestructors();
        }
        if (destructorsAllowed) {
            finish(new Destroying());
        }
        for (LibraryState state : vm.activeStates()) {
            finish(new ProcessEnding(state));
        }
        vm.finishRecovery();
        vm.contexts().endThreads();
    }

    /** A phase that is run again takes up after the call that was interrupted. */
    private void finish(Phase phase) {
        while (true) {
            try {
                guarded(phase);
                return;
            } catch (Interrupt interrupt) {
                Diagnostic where = vm.diagnostics().here(Severity.ERROR, "");
                vm.recover();
                if (goesOn == null || !goesOn.test(new Outcome.Interrupted(where.file(), where.line(), List.of()))) {
                    return;
                }
            }
        }
    }

    private void guarded(Phase phase) {
        try {
            try {
                phase.run(this);
                vm.pending().check();
            } catch (PhpThrow thrown) {
                uncaught(thrown.exception());
            }
        } catch (FatalError | MemoryExhausted | StackOverflowError | OutOfMemoryError fatal) {
            show(diagnose(fatal), fatal);
            failed();
            vm.recover();
        }
    }

    /** After a fatal error, PHP runs the destructor of no object that exists by then. */
    private void failed() {
        vm.setExitStatus(FAILED);
        destructorsAllowed = false;
        for (int handle = 1; handle < heap.objects().top(); handle++) {
            PhpObject object = heap.objects().get(handle);
            if (object != null) {
                object.skipDestructor();
            }
        }
    }

    private void uncaught(PhpObject first) {
        HandlerStack handlers = vm.diagnostics().exceptionHandlers();
        for (PhpObject exception = first;
                exception != null;
                exception = vm.pending().take()) {
            try {
                boolean isError = !(exception instanceof ExitSignal);
                if (isError && handlers.current() != null) {
                    callExceptionHandler(handlers, exception);
                } else if (isError) {
                    vm.diagnostics().show(((ThrowableObject) exception).uncaught(), "");
                    vm.setExitStatus(FAILED);
                    // zend_exception_error reports with E_DONT_BAIL, but a destructor's exception is followed by a
                    // bailout.
                    if (destroying || vm.has(Behaviour.UNCAUGHT_SKIPS_DESTRUCTORS)) {
                        failed();
                    }
                }
            } catch (PhpThrow again) {
                vm.pending().park(again.exception());
            }
            heap.release(exception);
        }
    }

    private void callExceptionHandler(HandlerStack handlers, PhpObject exception) {
        Value handler = handlers.current();
        handlers.push(null, 0);
        heap.release(Callables.require(vm, handler).call(exception));
        if (handlers.current() == null) {
            handlers.pop();
        }
    }

    /** Globals that alone hold an object go first, from the last; then every object left is told, from the first. */
    private void destroySurvivors() {
        PhpArray globals = vm.globals();
        int before;
        do {
            before = globals.count();
            for (int at = globals.lastBefore(globals.used());
                    at >= 0;
                    at = globals.lastBefore(Math.min(at, globals.used()))) {
                if (globals.rawAt(at) instanceof PhpObject object && object.refcount() == 1) {
                    globals.removeAt(at);
                    reportPending();
                }
            }
        } while (globals.count() != before);
        for (int handle = 1; handle < heap.objects().top(); handle++) {
            PhpObject object = heap.objects().get(handle);
            if (object != null) {
                heap.destructEarly(object.retain());
                heap.releaseTemporary(object);
                reportPending();
            }
        }
    }

    private void reportPending() {
        PhpObject exception = vm.pending().take();
        if (exception instanceof ExitSignal) {
            throw new PhpThrow(exception);
        }
        if (exception != null) {
            uncaught(exception);
        }
    }

    private Diagnostic diagnose(Throwable fatal) {
        vm.pending().forgetFatal();
        if (fatal instanceof FatalError error) {
            return error.diagnostic();
        }
        if (fatal instanceof MemoryExhausted) {
            vm.output().abandonBuffers();
        }
        String message = fatal.getMessage();
        if (fatal instanceof StackOverflowError) {
            message = "Maximum nesting of data reached";
        } else if (fatal instanceof OutOfMemoryError) {
            message = "Out of memory. " + JavaHeap.advice();
        }
        return vm.diagnostics().here(Severity.ERROR, message);
    }

    private void show(Diagnostic diagnostic, Throwable fatal) {
        String trace = "";
        if (!(fatal instanceof Error)
                && vm.settings().fatalBacktraces()
                && !vm.has(Behaviour.FATAL_ERRORS_HAVE_NO_TRACE)) {
            trace = traceOfFatalError();
        }
        vm.diagnostics().show(diagnostic, trace);
    }

    /** The trace needs memory, which may be what has run out. */
    private String traceOfFatalError() {
        long limit = heap.allocator().limit();
        heap.allocator().setLimit(Long.MAX_VALUE);
        try {
            PhpArray calls = Backtrace.capture(vm.heap(), vm.stack(), Backtrace.Options.forException(vm.settings()));
            String trace = "Stack trace:\n" + new TraceText(vm.heap(), vm.settings()).of(calls, true) + "\n";
            heap.releaseTemporary(calls);
            return trace;
        } catch (MemoryExhausted | OutOfMemoryError noRoomInJava) {
            return "";
        } finally {
            heap.allocator().setLimit(limit);
        }
    }
}
