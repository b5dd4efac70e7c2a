package zvalbook.library.process;

import org.jspecify.annotations.Nullable;
import zvalbook.library.runtime.Directive;
import zvalbook.library.runtime.TimeLimit;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The client of a request. On the command line there is none that could go away. */
final class Connection {
    @BuiltinConstant
    static final int CONNECTION_NORMAL = 0;

    @BuiltinConstant
    static final int CONNECTION_ABORTED = 1;

    @BuiltinConstant
    static final int CONNECTION_TIMEOUT = 2;

    private Connection() {}

    @Builtin("connection_aborted(): int")
    static long aborted() {
        return 0;
    }

    @Builtin("connection_status(): int")
    static long status(Call call) {
        return TimeLimit.hasRunOut(call.vm()) ? CONNECTION_TIMEOUT : CONNECTION_NORMAL;
    }

    @Builtin("ignore_user_abort(?bool $enable = null): int")
    static long ignoreAbort(Call call, @Nullable Boolean enable) {
        boolean old = Directive.IGNORE_USER_ABORT.isOn(call);
        if (enable != null) {
            Directive.IGNORE_USER_ABORT.set(call, enable ? "1" : "0");
        }
        return old ? 1 : 0;
    }
}
