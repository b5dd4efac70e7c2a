package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.text.FunctionText;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Closure;

/** A function or a closure. */
@BuiltinClass(
        value =
                "class ReflectionFunction extends ReflectionFunctionAbstract { public const int IS_DEPRECATED = 2048; }",
        stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionFunction extends ReflectionFunctionAbstract {
    ReflectionFunction(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static PhpObject of(Vm vm, PhpFunction function, @Nullable Value closure) {
        ReflectionFunction reflector = create(vm, ReflectionFunction.class);
        reflector.reflect(null, function, closure);
        return reflector;
    }

    @Builtin("public function __construct(Closure|string $function)")
    void construct(Value function) {
        if (function instanceof Closure closure) {
            reflect(null, closure.function(), closure);
        } else {
            reflect(null, Lookups.function(vm, function.toString()), null);
        }
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(new FunctionText(vm, function(), isClosure()).describe(null, ""));
    }

    @Builtin("public function isAnonymous(): bool")
    boolean isAnonymous() {
        return isLambda();
    }

    @Builtin("#[Deprecated(since: '8.0', message: 'as ReflectionFunction can no longer be constructed for"
            + " disabled functions')] " + "#[Tentative] public function isDisabled(): bool")
    boolean isDisabled() {
        return false;
    }

    @Builtin("#[Tentative] public function invoke(#[TakesNames] mixed ...$args): mixed")
    Value invoke(Call call, List<Value> arguments) {
        return vm.heap().unwrap(callback().callForReference(call.frame().extraNamed, arguments.toArray(new Value[0])));
    }

    @Builtin("#[Tentative] public function invokeArgs(array $args): mixed")
    Value invokeArgs(PhpArray arguments) {
        return vm.heap().unwrap(callback().callForReference(arguments));
    }

    @Builtin("#[Tentative] public function getClosure(): Closure")
    PhpObject getClosure() {
        return Closure.of(callback());
    }

    private Callback callback() {
        return closure() != null ? closure().callback() : new Callback(vm, function(), null, null, null);
    }
}
