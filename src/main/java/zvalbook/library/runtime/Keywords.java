package zvalbook.library.runtime;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.Cloning;
import zvalbook.vm.runtime.objects.ExitSignal;

/** The keywords that are functions too. */
final class Keywords {
    private Keywords() {}

    @Builtin(value = "exit(string|int $status = 0): never", aliases = "die")
    static void exit(Call call, Value status) {
        if (status instanceof PhpString message) {
            call.echo(message);
            // An output handler may have thrown, and then the script goes on.
            call.vm().pending().check();
        }
        int code = 0;
        if (status instanceof PhpInt number) {
            code = (int) number.value();
            call.vm().setExitStatus(code);
        }
        throw new PhpThrow(new ExitSignal(call.heap(), call.vm().classes(), code));
    }

    @Builtin("clone(object $object, array $withProperties = []): object")
    static PhpObject cloneObject(Call call, PhpObject object, PhpArray changes) {
        return Cloning.of(call.vm(), object, changes, call.callerScope());
    }

    /** The compiler passes the condition's source text where a call gives no description. */
    @Builtin("assert(mixed $assertion, Throwable|string|null $description = null): bool")
    static boolean check(Call call, Value assertion, Value description) {
        if (!call.vm().settings().assertions() || Conversion.toBool(call, assertion)) {
            return true;
        }
        if (call.vm().has(Behaviour.FAILED_ASSERTIONS_WARN)) {
            boolean isDescribed = call.argumentCount() > 1;
            call.warn((isDescribed ? call.hold(Conversion.toString(call, description)) : "Assertion") + " failed");
            return false;
        }
        if (description instanceof PhpObject exception) {
            throw new PhpThrow(exception.retain());
        }
        String message = description instanceof PhpString text ? text.toString() : "";
        throw call.vm().error("AssertionError", message, Severity.ERROR.bit());
    }
}
