package zvalbook.library.fibers;

import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** What a fiber throws when it is used out of turn. */
@BuiltinClass("final class FiberError extends Error {}")
final class FiberError {
    private FiberError() {}

    @Builtin("public function __construct()")
    static void construct(Call call) {
        throw call.error(
                "Error", "The \"FiberError\" class is reserved for internal use and cannot be manually instantiated");
    }
}
