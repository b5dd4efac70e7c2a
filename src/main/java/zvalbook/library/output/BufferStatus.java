package zvalbook.library.output;

import zvalbook.heap.PhpArray;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that describe the open output buffers. */
final class BufferStatus {
    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_STARTED = 1 << 12;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_DISABLED = 1 << 13;

    @BuiltinConstant
    static final int PHP_OUTPUT_HANDLER_PROCESSED = 1 << 14;

    private BufferStatus() {}

    @Builtin("ob_list_handlers(): array")
    static PhpArray names(Call call) {
        PhpArray names = call.heap().newArray(0);
        BufferStack.of(call)
                .buffers()
                .forEach(buffer -> names.push(buffer.name().retain()));
        return names;
    }

    @Builtin("ob_get_status(bool $full_status = false): array")
    static PhpArray status(Call call, boolean ofAll) {
        BufferStack stack = BufferStack.of(call);
        if (!ofAll && stack.depth() > 0) {
            return stack.innermost().status(stack.depth() - 1);
        }
        PhpArray all = call.hold(call.heap().newArray(0));
        stack.buffers().forEach(buffer -> all.push(buffer.status(all.count())));
        return all.retain();
    }

    /** The console is flushed as it goes in any case, so there is nothing to turn off. */
    @Builtin("ob_implicit_flush(bool $enable = true): void")
    static void implicitFlush(Call call, boolean enable) {
        call.vm().console().flush();
    }
}
