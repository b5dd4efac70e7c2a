package zvalbook.library.streams.filters;

import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Resources;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** The class that users' filters extend. */
@BuiltinClass(
        "class php_user_filter { public string $filtername = ''; public mixed $params = ''; public $stream = null; }")
final class UserFilterBase {
    private UserFilterBase() {}

    @Builtin("#[Tentative] public function filter($in, $out, &$consumed, bool $closing): int")
    static long filter(Call call, Value in, Value out, Ref unusedConsumed, boolean unusedClosing) {
        Resources.of(call, 1, in);
        Resources.of(call, 2, out);
        return UserFilter.PSFS_ERR_FATAL;
    }

    @Builtin("#[Tentative] public function onCreate(): bool")
    static boolean onCreate() {
        return true;
    }

    @Builtin("#[Tentative] public function onClose(): void")
    static void onClose() {}
}
