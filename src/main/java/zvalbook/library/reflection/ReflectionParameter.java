package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.text.FunctionText;
import zvalbook.library.strings.Texts;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Closure;

/** One parameter of a function. */
@BuiltinClass(
        value =
                "#[NotSerializable] class ReflectionParameter implements Stringable, Reflector { public string $name; }",
        stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionParameter extends ReflectorObject {
    private static final int REFERENCE_BYTES = 24;

    private @Nullable PhpFunction function;
    private int position;

    ReflectionParameter(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static PhpObject of(Vm vm, PhpFunction function, int position, @Nullable Value closure) {
        ReflectionParameter reflector = create(vm, ReflectionParameter.class);
        reflector.reflect(function, position, closure);
        return reflector;
    }

    private void reflect(PhpFunction owner, int index, @Nullable Value closure) {
        function = owner;
        position = index;
        reference.resize(REFERENCE_BYTES);
        PhpString name = getName();
        label(NAME_SLOT, name);
        vm.heap().release(name);
        useFunction(null, owner, closure);
    }

    private Parameter parameter() {
        return required(function).header().parameters().get(position);
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct($function, int|string $param)")
    void construct(Call call, Value callable, Value wanted) {
        PhpFunction owner = functionOf(call, callable);
        List<Parameter> parameters = owner.header().parameters();
        long index = wanted instanceof PhpInt number
                ? number.value()
                : parameters.stream().map(Parameter::name).toList().indexOf(wanted);
        if (index < 0 && wanted instanceof PhpInt) {
            throw call.valueError(2, "must be greater than or equal to 0");
        } else if (index < 0 || index >= parameters.size()) {
            throw Lookups.failure(
                    vm,
                    "The parameter specified by its " + (wanted instanceof PhpInt ? "offset" : "name")
                            + " could not be found");
        }
        reflect(owner, (int) index, callable instanceof Closure ? callable : null);
    }

    private PhpFunction functionOf(Call call, Value callable) {
        if (callable instanceof PhpString name) {
            return Lookups.function(vm, name.toString());
        } else if (callable instanceof Closure closure) {
            return closure.function();
        } else if (callable instanceof PhpObject object) {
            return FunctionModel.requireMethod(vm, PhpClass.of(object), null, "__invoke");
        }
        if (!(callable instanceof PhpArray pair)) {
            throw Lookups.badArgument(
                    call,
                    1,
                    "must be a string, an array(class, method), or a callable object, " + TypeNames.ofValue(callable)
                            + " given");
        } else if (pair.get(0) == null || pair.get(1) == null) {
            throw Lookups.failure(vm, "Expected array($object, $method) or array($classname, $method)");
        }
        Value owner = call.hold(pair.get(0).deref().retain());
        PhpClass type = Lookups.classOf(vm, owner instanceof PhpObject ? owner : Texts.borrow(call, owner), 0);
        return FunctionModel.requireMethod(
                vm,
                type,
                owner,
                call.hold(Conversion.toString(call, pair.get(1).deref())).toString());
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(new FunctionText(vm, required(function), false).parameter(position));
    }

    /** A builtin's parameters are named by C strings, which are copied. */
    @Builtin("#[Tentative] public function getName(): string")
    PhpString getName() {
        PhpString name = parameter().name();
        return FunctionModel.isInternal(function) && !ClosureInvocation.isBodyOf(function)
                ? vm.heap().newString(name.toString())
                : name.retain();
    }

    @Builtin("#[Tentative] public function isPassedByReference(): bool")
    boolean isPassedByReference() {
        return parameter().byRef();
    }

    @Builtin("#[Tentative] public function canBePassedByValue(): bool")
    boolean canBePassedByValue() {
        return !parameter().byRef() || parameter().prefersRef();
    }

    @Builtin("#[Tentative] public function getDeclaringFunction(): ReflectionFunctionAbstract")
    PhpObject getDeclaringFunction() {
        return ReflectionFunctionAbstract.declaring(vm, required(function), subject.get());
    }

    @Builtin("#[Tentative] public function getDeclaringClass(): ?ReflectionClass")
    @Nullable
    PhpObject getDeclaringClass() {
        return required(function).scope() == null ? null : ReflectionClass.of(vm, function.scope());
    }

    @Builtin("#[Deprecated(since: '8.0', message: 'use ReflectionParameter::getType() instead')] "
            + "#[Tentative] public function getClass(): ?ReflectionClass")
    @Nullable
    PhpObject getParameterClass() {
        DeclaredType type = parameter().type();
        if (type == null || type.classes().isEmpty()) {
            return null;
        }
        String name = type.classes().get(0).get(0);
        String key = Symbol.lowerCase(name);
        if (!key.equals("self") && !key.equals("parent")) {
            return ReflectionClass.of(vm, Lookups.classNamed(vm, name, "Class", 0));
        }
        PhpClass scope = function.scope();
        if (scope == null) {
            throw Lookups.failure(vm, "Parameter uses \"" + key + "\" as type but function is not a class member");
        } else if (key.equals("parent") && scope.parent() == null) {
            throw Lookups.failure(vm, "Parameter uses \"parent\" as type although class does not have a parent");
        }
        return ReflectionClass.of(vm, key.equals("self") ? scope : scope.parent());
    }

    @Builtin("#[Tentative] public function hasType(): bool")
    boolean hasType() {
        return parameter().type() != null;
    }

    @Builtin("#[Tentative] public function getType(): ?ReflectionType")
    @Nullable
    PhpObject getType() {
        return ReflectionType.of(vm, parameter().type());
    }

    @Builtin("#[Deprecated(since: '8.0', message: 'use ReflectionParameter::getType() instead')] "
            + "#[Tentative] public function isArray(): bool")
    boolean isArray() {
        return isOnly(Type.ARRAY.bit()) && !parameter().type().isIterable();
    }

    @Builtin("#[Deprecated(since: '8.0', message: 'use ReflectionParameter::getType() instead')] "
            + "#[Tentative] public function isCallable(): bool")
    boolean isCallable() {
        return isOnly(DeclaredType.CALLABLE);
    }

    private boolean isOnly(int bit) {
        return hasType() && (parameter().type().mask() & ~Type.NULL.bit()) == bit;
    }

    @Builtin("#[Tentative] public function allowsNull(): bool")
    boolean allowsNull() {
        return !hasType() || parameter().type().allows(Type.NULL);
    }

    @Builtin("#[Tentative] public function getPosition(): int")
    long getPosition() {
        parameter();
        return position;
    }

    @Builtin("#[Tentative] public function isOptional(): bool")
    boolean isOptional() {
        return position >= required(function).header().requiredCount();
    }

    @Builtin("#[Tentative] public function isDefaultValueAvailable(): bool")
    boolean isDefaultValueAvailable() {
        return FunctionModel.defaultOf(required(function), parameter()) != null;
    }

    @Builtin("#[Tentative] public function getDefaultValue(): mixed")
    Value getDefaultValue() {
        // The engine reads a builtin's default from the text of its stub each time.
        if (defaultValue() instanceof Initializer.Literal literal
                && literal.value() instanceof PhpString text
                && !text.isEmpty()
                && FunctionModel.isInternal(function)) {
            return vm.heap().newString(text.toString());
        }
        return Invoker.evaluate(vm, defaultValue(), function.scope());
    }

    private Initializer defaultValue() {
        if (!isDefaultValueAvailable()) {
            throw Lookups.failure(vm, "Internal error: Failed to retrieve the default value");
        }
        return parameter().defaultValue();
    }

    @Builtin("#[Tentative] public function isDefaultValueConstant(): bool")
    boolean isDefaultValueConstant() {
        return constantName() != null;
    }

    @Builtin("#[Tentative] public function getDefaultValueConstantName(): ?string")
    @Nullable
    PhpString getDefaultValueConstantName(Heap heap) {
        String name = constantName();
        return name == null ? null : heap.string(name);
    }

    private @Nullable String constantName() {
        Expr tree = defaultValue() instanceof Initializer.Computed computed ? computed.expression() : null;
        if (tree instanceof Expr.ClassConstFetch fetch
                && fetch.classRef() instanceof Name owner
                && fetch.name() instanceof Expr.StringLiteral member) {
            return owner.text() + "::" + member.value();
        } else if (tree instanceof Expr.ConstFetch fetch) {
            return fetch.name().text();
        }
        return tree instanceof Expr.MagicConst ? "__CLASS__" : null;
    }

    @Builtin("#[Tentative] public function isVariadic(): bool")
    boolean isVariadic() {
        return parameter().variadic();
    }

    @Builtin("public function isPromoted(): bool")
    boolean isPromoted() {
        return parameter().isPromoted();
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString name, long flags) {
        return ReflectionAttribute.list(
                call,
                AttributeSite.inFunction(parameter().attributes(), Attribute.Target.PARAMETER, function),
                name,
                flags);
    }
}
