package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** The exception that error handlers turn warnings into. */
@BuiltinClass("class ErrorException extends Exception { protected int $severity = 1; }")
final class ErrorExceptions {
    private static final int SEVERITY = ThrowableObject.PREVIOUS + 1;

    private ErrorExceptions() {}

    @Builtin("public function __construct(string $message = \"\", int $code = 0, int $severity = E_ERROR,"
            + " ?string $filename = null, ?int $line = null, ?Throwable $previous = null)")
    static void construct(
            Call call,
            PhpString message,
            long code,
            long severity,
            @Nullable PhpString file,
            @Nullable Long line,
            @Nullable PhpObject previous) {
        ThrowableObject self = (ThrowableObject) call.self();
        self.construct(call, message, code, previous);
        self.write(SEVERITY, PhpInt.of(severity));
        if (file != null) {
            self.write(ThrowableObject.FILE, file.retain());
        }
        if (file != null || line != null) {
            self.write(ThrowableObject.LINE, PhpInt.of(line == null ? 0 : line));
        }
    }

    @Builtin("final public function getSeverity(): int")
    static Value getSeverity(Call call) {
        return ((ThrowableObject) call.self()).read(SEVERITY, PropertyAccess.Mode.READ);
    }
}
