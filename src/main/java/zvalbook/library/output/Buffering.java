package zvalbook.library.output;

import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Severity;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.objects.Closure;

/** The functions that open, read, flush and end output buffers. */
final class Buffering {
    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_WRITE = 0;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_CONT = 0;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_START = 1;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_CLEAN = 2;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_FLUSH = 4;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_FINAL = 8;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_END = 8;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_CLEANABLE = 16;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_FLUSHABLE = 32;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_REMOVABLE = 64;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_STDFLAGS = 112;

    private static final int DISCARD = PHP_OUTPUT_HANDLER_CLEAN | PHP_OUTPUT_HANDLER_FINAL;

    private Buffering() {}

    @Builtin("ob_start($callback = null, int $chunk_size = 0, int $flags = PHP_OUTPUT_HANDLER_STDFLAGS): bool")
    static boolean start(Call call, Value callable, long chunkSize, long flags) {
        Callables resolver = new Callables(call.vm());
        Callback callback = callable == Tag.NULL ? null : resolver.resolve(callable);
        if (callback == null && callable != Tag.NULL) {
            call.warn(resolver.problem());
            return refuse(call, "Failed to create buffer");
        }
        BufferStack stack = BufferStack.of(call);
        stack.checkNotFiltering(call);
        stack.push(new OutputBuffer(
                call.heap(), nameOf(call, callable), callable, callback, Math.max(chunkSize, 0), flags));
        return true;
    }

    private static PhpString nameOf(Call call, Value callable) {
        if (callable instanceof PhpString name) {
            return name.retain();
        }
        String name = callable == Tag.NULL ? "default output handler" : Callables.nameOf(call.vm(), callable);
        return callable instanceof Closure
                ? call.heap().intern(name)
                : call.heap().newString(name);
    }

    @Builtin("ob_get_level(): int")
    static long level(Call call) {
        return BufferStack.of(call).depth();
    }

    @Builtin("ob_get_length(): int|false")
    static Value length(Call call) {
        OutputBuffer buffer = BufferStack.of(call).innermost();
        return buffer == null ? Tag.FALSE : PhpInt.of(buffer.length());
    }

    @Builtin("ob_get_contents(): string|false")
    static Value contents(Call call) {
        OutputBuffer buffer = BufferStack.of(call).innermost();
        if (buffer == null) {
            return Tag.FALSE;
        }
        return buffer.length() == 0 ? PhpString.EMPTY : call.heap().newString(buffer.contents());
    }

    @Builtin("ob_flush(): bool")
    static boolean flushBuffer(Call call) {
        return exists(call, "flush buffer. No buffer to flush")
                && drain(call, PHP_OUTPUT_HANDLER_FLUSHABLE, PHP_OUTPUT_HANDLER_FLUSH, "flush");
    }

    @Builtin("ob_clean(): bool")
    static boolean clean(Call call) {
        return exists(call, "delete buffer. No buffer to delete")
                && drain(call, PHP_OUTPUT_HANDLER_CLEANABLE, PHP_OUTPUT_HANDLER_CLEAN, "delete");
    }

    @Builtin("ob_end_flush(): bool")
    static boolean endFlush(Call call) {
        return exists(call, "delete and flush buffer. No buffer to delete or flush")
                && drain(call, PHP_OUTPUT_HANDLER_REMOVABLE, PHP_OUTPUT_HANDLER_FINAL, "send");
    }

    @Builtin("ob_end_clean(): bool")
    static boolean endClean(Call call) {
        return exists(call, "delete buffer. No buffer to delete")
                && drain(call, PHP_OUTPUT_HANDLER_REMOVABLE, DISCARD, "discard");
    }

    @Builtin("ob_get_flush(): string|false")
    static Value getFlush(Call call) {
        Value contents = call.hold(contents(call));
        if (!endFlush(call) && contents != Tag.FALSE) {
            refuseFor(call, "delete");
        }
        return contents.retain();
    }

    @Builtin("ob_get_clean(): string|false")
    static Value getClean(Call call) {
        Value contents = call.hold(contents(call));
        if (contents != Tag.FALSE && !endClean(call)) {
            refuseFor(call, "delete");
        }
        return contents.retain();
    }

    @Builtin("flush(): void")
    static void flush(Call call) {
        call.vm().console().flush();
    }

    private static boolean exists(Call call, String failure) {
        return BufferStack.of(call).depth() > 0 || refuse(call, "Failed to " + failure);
    }

    private static boolean drain(Call call, int ability, int phase, String verb) {
        BufferStack stack = BufferStack.of(call);
        if (!stack.innermost().can(ability)) {
            return refuseFor(call, verb);
        }
        stack.checkNotFiltering(call);
        stack.drain(phase);
        return true;
    }

    private static boolean refuseFor(Call call, String verb) {
        BufferStack stack = BufferStack.of(call);
        return refuse(
                call,
                "Failed to " + verb + " buffer of " + stack.innermost().name() + " (" + (stack.depth() - 1) + ")");
    }

    private static boolean refuse(Call call, String message) {
        call.report(Severity.NOTICE, call.functionName() + "(): " + message);
        return false;
    }
}
