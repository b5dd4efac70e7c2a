package zvalbook.library.runtime;

import zvalbook.heap.PhpArray;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.frames.Backtrace;
import zvalbook.vm.runtime.frames.TraceText;

/** The calls that led to the running line. */
final class Backtraces {
    @BuiltinConstant
    static final int DEBUG_BACKTRACE_PROVIDE_OBJECT = 1;

    @BuiltinConstant
    static final int DEBUG_BACKTRACE_IGNORE_ARGS = 2;

    private Backtraces() {}

    @Builtin("debug_backtrace(int $options = DEBUG_BACKTRACE_PROVIDE_OBJECT, int $limit = 0): array")
    static PhpArray backtrace(Call call, long options, long limit) {
        boolean arguments = (options & DEBUG_BACKTRACE_IGNORE_ARGS) == 0;
        boolean objects = (options & DEBUG_BACKTRACE_PROVIDE_OBJECT) != 0;
        return Backtrace.capture(call.heap(), call.vm().stack(), new Backtrace.Options(arguments, objects, 1, limit));
    }

    @Builtin("debug_print_backtrace(int $options = 0, int $limit = 0): void")
    static void printBacktrace(Call call, long options, long limit) {
        String trace =
                new TraceText(call.heap(), call.vm().settings()).of(call.hold(backtrace(call, options, limit)), false);
        try (TextBuffer text = TextBuffer.builder(call)) {
            text.append(trace);
            call.echo(text.bytes(), 0, text.length());
        }
    }
}
