package zvalbook.library.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.errors.Diagnostics;
import zvalbook.vm.errors.HandlerStack;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;

/** Error levels, and the user's handlers for errors and exceptions. */
final class Errors {
    @BuiltinConstant
    static final int E_ERROR = 1;

    @BuiltinConstant
    static final int E_WARNING = 2;

    @BuiltinConstant
    static final int E_PARSE = 4;

    @BuiltinConstant
    static final int E_NOTICE = 8;

    @BuiltinConstant
    static final int E_CORE_ERROR = 16;

    @BuiltinConstant
    static final int E_CORE_WARNING = 32;

    @BuiltinConstant
    static final int E_COMPILE_ERROR = 64;

    @BuiltinConstant
    static final int E_COMPILE_WARNING = 128;

    @BuiltinConstant
    static final int E_USER_ERROR = 256;

    @BuiltinConstant
    static final int E_USER_WARNING = 512;

    @BuiltinConstant
    static final int E_USER_NOTICE = 1024;

    @BuiltinConstant(deprecated = "since 8.4, the error level was removed")
    static final int E_STRICT = 2048;

    @BuiltinConstant
    static final int E_RECOVERABLE_ERROR = 4096;

    @BuiltinConstant
    static final int E_DEPRECATED = 8192;

    @BuiltinConstant
    static final int E_USER_DEPRECATED = 16384;

    private Errors() {}

    @Builtin("error_reporting(?int $error_level = null): int")
    static long errorReporting(Call call, @Nullable Long levels) {
        int previous = call.vm().settings().errorReporting();
        if (levels != null && levels != previous) {
            Ini.of(call).change(call, Directive.ERROR_REPORTING, call.hold(Conversion.fromLong(call.heap(), levels)));
        }
        return previous;
    }

    @Builtin("set_error_handler(?callable $callback, int $error_levels = E_ALL)")
    static Value setErrorHandler(Call call, @Nullable Callback handler, long levels) {
        return install(call, call.vm().diagnostics().errorHandlers(), handler != null, (int) levels);
    }

    @Builtin("set_exception_handler(?callable $callback)")
    static Value setExceptionHandler(Call call, @Nullable Callback handler) {
        return install(call, call.vm().diagnostics().exceptionHandlers(), handler != null, 0);
    }

    /** A handler is kept as the value that was passed, and resolved again each time that it is needed. */
    private static Value install(Call call, HandlerStack handlers, boolean isGiven, int levels) {
        Value previous = current(handlers);
        handlers.push(isGiven ? call.frame().argument(0).retain() : null, levels);
        return previous;
    }

    private static Value current(HandlerStack handlers) {
        Value handler = handlers.current();
        return handler == null ? Tag.NULL : handler.retain();
    }

    @Builtin("get_error_handler(): ?callable")
    static Value errorHandler(Call call) {
        return current(call.vm().diagnostics().errorHandlers());
    }

    @Builtin("get_exception_handler(): ?callable")
    static Value exceptionHandler(Call call) {
        return current(call.vm().diagnostics().exceptionHandlers());
    }

    @Builtin("restore_error_handler(): true")
    static boolean restoreErrorHandler(Call call) {
        call.vm().diagnostics().errorHandlers().pop();
        return true;
    }

    @Builtin("restore_exception_handler(): true")
    static boolean restoreExceptionHandler(Call call) {
        call.vm().diagnostics().exceptionHandlers().pop();
        return true;
    }

    @Builtin(value = "trigger_error(string $message, int $error_level = E_USER_NOTICE): true", aliases = "user_error")
    static boolean triggerError(Call call, PhpString message, long level) {
        Severity severity = userSeverity(call, level);
        if (severity == Severity.USER_ERROR) {
            call.vm().report(LibraryMessages.userErrorTriggered());
            call.vm().pending().check();
        }
        Diagnostics diagnostics = call.vm().diagnostics();
        diagnostics.report(diagnostics.here(severity, message.toString()), message.retain());
        return true;
    }

    private static Severity userSeverity(Call call, long level) {
        for (Severity severity :
                List.of(Severity.USER_ERROR, Severity.USER_WARNING, Severity.USER_NOTICE, Severity.USER_DEPRECATED)) {
            if (severity.bit() == level) {
                return severity;
            }
        }
        throw call.valueError(2, "must be one of E_USER_ERROR, E_USER_WARNING, E_USER_NOTICE, or E_USER_DEPRECATED");
    }

    @Builtin("error_get_last(): ?array")
    static @Nullable PhpArray lastError(Call call) {
        Diagnostic last = call.vm().diagnostics().last();
        if (last == null) {
            return null;
        }
        Heap heap = call.heap();
        PhpArray fields = heap.newArray(0);
        fields.put(heap.intern("type"), PhpInt.of(last.severity().bit()));
        fields.put(heap.intern("message"), call.vm().diagnostics().lastMessage());
        fields.put(heap.intern("file"), call.vm().diagnostics().lastFile());
        fields.put(heap.intern("line"), PhpInt.of(last.line()));
        return fields;
    }

    @Builtin("error_clear_last(): void")
    static void clearLastError(Call call) {
        call.vm().diagnostics().clearLast();
    }
}
