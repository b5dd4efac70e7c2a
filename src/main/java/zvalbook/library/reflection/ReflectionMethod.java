package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Instances;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.model.Prototypes;
import zvalbook.library.reflection.text.FunctionText;
import zvalbook.profile.messages.ReflectionMessages;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Closure;

/** A method or a property hook, as one class has it. */
@BuiltinClass(value = """
        class ReflectionMethod extends ReflectionFunctionAbstract {
            public const int IS_STATIC = 16, IS_PUBLIC = 1, IS_PROTECTED = 2, IS_PRIVATE = 4, IS_ABSTRACT = 64, IS_FINAL = 32;
            public string $class;
        }""", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionMethod extends ReflectionFunctionAbstract implements ReflectedMember {
    /** The class that it was asked of, which may have inherited it. */
    private PhpClass seenFrom;

    ReflectionMethod(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static PhpObject of(Vm vm, PhpClass seenFrom, PhpFunction method, @Nullable Value closure) {
        ReflectionMethod reflector = create(vm, ReflectionMethod.class);
        reflector.reflectMethod(seenFrom, method, closure);
        return reflector;
    }

    private void reflectMethod(PhpClass type, PhpFunction method, @Nullable Value closure) {
        seenFrom = type;
        label(CLASS_SLOT, method.scope().name());
        reflect(type, method, closure);
    }

    @Builtin("public function __construct(object|string $objectOrMethod, ?string $method = null)")
    void construct(Call call, Value owner, @Nullable PhpString name) {
        if (call.argumentCount() == 1) {
            call.report(ReflectionMessages.reflectionMethodWithOneArgument());
        }
        if (name == null && owner instanceof PhpObject) {
            throw call.valueError(2, "cannot be null when argument #1 ($objectOrMethod) is an object");
        }
        PhpClass type = name == null ? classBeforeColons(call, owner.toString()) : Lookups.classOf(vm, owner, 0);
        PhpFunction method = FunctionModel.requireMethod(
                vm, type, owner, name == null ? afterColons(owner.toString()) : name.toString());
        reflectMethod(type, method, null);
    }

    @Builtin("public static function createFromMethodName(string $method): static")
    static PhpObject createFromMethodName(Call call, PhpString name) {
        PhpClass type = classBeforeColons(call, name.toString());
        ReflectionMethod reflector = (ReflectionMethod)
                call.hold(Instances.withoutConstructor(call.frame().staticClass()));
        reflector.reflectMethod(
                type, FunctionModel.requireMethod(call.vm(), type, null, afterColons(name.toString())), null);
        return reflector.retain();
    }

    private static PhpClass classBeforeColons(Call call, String fullName) {
        if (!PhpString.beforeNul(fullName).contains("::")) {
            throw Lookups.badArgument(call, 1, "must be a valid method name");
        }
        return Lookups.classNamed(call.vm(), fullName.substring(0, fullName.indexOf("::")), "Class", 0);
    }

    @Override
    public Modifiers modifiers() {
        return FunctionModel.modifiers(function());
    }

    private static String afterColons(String fullName) {
        return fullName.substring(fullName.indexOf("::") + 2);
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(new FunctionText(vm, function(), isClosure()).describe(seenFrom, ""));
    }

    @Builtin("#[Tentative] public function isAbstract(): bool")
    boolean isAbstract() {
        return function().isAbstract();
    }

    @Builtin("#[Tentative] public function isFinal(): bool")
    boolean isFinal() {
        return modifiers().has(Modifiers.FINAL);
    }

    @Builtin("#[Tentative] public function isConstructor(): bool")
    boolean isConstructor() {
        return FunctionModel.isConstructor(function());
    }

    @Builtin("#[Tentative] public function isDestructor(): bool")
    boolean isDestructor() {
        return function().name().toString().equalsIgnoreCase("__destruct");
    }

    @Builtin("#[Tentative] public function getClosure(?object $object = null): Closure")
    PhpObject getClosure(Call call, @Nullable PhpObject object) {
        if (!isStatic() && object == null) {
            throw call.valueError(1, "cannot be null for non-static methods");
        }
        return Closure.of(callback(object, function().scope()));
    }

    @Builtin("#[Tentative] public function invoke(?object $object, #[TakesNames] mixed ...$args): mixed")
    Value invoke(Call call, @Nullable PhpObject object, List<Value> arguments) {
        return invoke(object, call.frame().extraNamed, arguments.toArray(new Value[0]));
    }

    @Builtin("#[Unchecked] #[Tentative] public function invokeArgs(?object $object, array $args): mixed")
    Value invokeArgs(Call call, @Nullable Value object, @Nullable Value arguments) {
        checkNotAbstract();
        expectArguments(call, 2);
        return invoke(object instanceof PhpObject given ? given : null, (PhpArray) arguments);
    }

    private void checkNotAbstract() {
        if (isAbstract()) {
            throw Lookups.failure(
                    vm, "Trying to invoke abstract method " + function().fullName() + "()");
        }
    }

    private Value invoke(@Nullable PhpObject object, @Nullable PhpArray named, Value... arguments) {
        checkNotAbstract();
        if (!isStatic() && object == null) {
            throw Lookups.failure(
                    vm, "Trying to invoke non static method " + function().fullName() + "() without an object");
        }
        return vm.heap().unwrap(callback(object, seenFrom).callForReference(named, arguments));
    }

    /** A static method ignores the object, and runs in the called class. */
    private Callback callback(@Nullable PhpObject object, PhpClass called) {
        PhpFunction method = function();
        if (method.isStatic()) {
            return new Callback(vm, method, null, called, null);
        } else if (!PhpClass.of(object).isA(method.scope())) {
            throw Lookups.failure(vm, "Given object is not an instance of the class this method was declared in");
        } else if (ClosureInvocation.isBodyOf(method)) {
            return Callback.ofMethod(vm, ((Closure) object).invokeMethod(), object);
        }
        return Callback.ofMethod(vm, method, object);
    }

    @Builtin("#[Tentative] public function getDeclaringClass(): ReflectionClass")
    PhpObject getDeclaringClass() {
        return ReflectionClass.of(vm, function().scope());
    }

    @Builtin("#[Tentative] public function getPrototype(): ReflectionMethod")
    PhpObject getPrototype() {
        if (!hasPrototype()) {
            throw Lookups.failure(
                    vm, "Method " + seenFrom.displayName() + "::" + function().name() + " does not have a prototype");
        }
        return declaring(vm, Prototypes.of(seenFrom, function()), null);
    }

    @Builtin("public function hasPrototype(): bool")
    boolean hasPrototype() {
        return Prototypes.of(required(seenFrom), function()) != null;
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'as it has no effect since PHP 8.1')] "
            + "#[Tentative] public function setAccessible(bool $accessible): void")
    void setAccessible(boolean accessible) {}
}
