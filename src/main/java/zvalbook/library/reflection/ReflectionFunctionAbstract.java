package zvalbook.library.reflection;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.model.QualifiedNames;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Closure;

/** What functions, methods and closures have in common. */
@BuiltinClass(
        value =
                "#[NotSerializable] abstract class ReflectionFunctionAbstract implements Reflector { public string $name; }",
        stateBytes = ReflectorObject.STATE_BYTES)
class ReflectionFunctionAbstract extends ReflectorObject {
    private @Nullable PhpFunction function;

    ReflectionFunctionAbstract(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned ReflectionMethod if the function has a scope, and otherwise a ReflectionFunction. */
    static PhpObject declaring(Vm vm, PhpFunction function, @Nullable Value closure) {
        return function.scope() == null
                ? ReflectionFunction.of(vm, function, closure)
                : ReflectionMethod.of(vm, function.scope(), function, closure);
    }

    final void reflect(@Nullable PhpClass seenFrom, PhpFunction reflected, @Nullable Value closure) {
        function = reflected;
        label(NAME_SLOT, reflected.name());
        useFunction(seenFrom, reflected, closure);
    }

    final PhpFunction function() {
        return required(function);
    }

    /** The closure that it was made from, which may stand for a named function. */
    final @Nullable Closure closure() {
        function();
        return (Closure) subject.get();
    }

    /** Whether it is the code of a {@code function () {}} or an {@code fn}. */
    final boolean isLambda() {
        return isClosure() && function.header().kind() == FunctionCode.Kind.CLOSURE && !function.isBuiltin();
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("#[Tentative] public function inNamespace(): bool")
    boolean inNamespace() {
        return !isLambda() && QualifiedNames.hasNamespace(function().name());
    }

    @Builtin("#[Tentative] public function isClosure(): bool")
    boolean isClosure() {
        return closure() != null && closure().function() == function;
    }

    @Builtin("#[Tentative] public function isDeprecated(): bool")
    boolean isDeprecated() {
        return function().attributes().isDeprecated();
    }

    @Builtin("#[Tentative] public function isInternal(): bool")
    boolean isInternal() {
        return FunctionModel.isInternal(function());
    }

    @Builtin("#[Tentative] public function isUserDefined(): bool")
    boolean isUserDefined() {
        return !isInternal();
    }

    @Builtin("#[Tentative] public function isGenerator(): bool")
    boolean isGenerator() {
        return isUserDefined() && function.header().isGenerator();
    }

    @Builtin("#[Tentative] public function isVariadic(): bool")
    boolean isVariadic() {
        return function().isVariadic();
    }

    @Builtin("#[Tentative] public function isStatic(): bool")
    boolean isStatic() {
        return function().isStatic();
    }

    @Builtin("#[Tentative] public function getClosureThis(): ?object")
    @Nullable
    PhpObject getClosureThis() {
        PhpObject bound = closure() == null ? null : closure().callback().self();
        return bound == null ? null : bound.retain();
    }

    @Builtin("#[Tentative] public function getClosureScopeClass(): ?ReflectionClass")
    @Nullable
    PhpObject getClosureScopeClass() {
        PhpClass scope = closure() == null ? null : closure().function().scope();
        return scope == null ? null : ReflectionClass.of(vm, scope);
    }

    @Builtin("#[Tentative] public function getClosureCalledClass(): ?ReflectionClass")
    @Nullable
    PhpObject getClosureCalledClass() {
        PhpClass called = closure() == null ? null : closure().callback().calledClass();
        return called == null ? getClosureScopeClass() : ReflectionClass.of(vm, called);
    }

    @Builtin("public function getClosureUsedVariables(): array")
    PhpArray getClosureUsedVariables(Heap heap) {
        // PHP looks for the captures right after the parameters, and in a generator finds GENERATOR_CREATE there.
        PhpArray table =
                closure() == null || isGenerator() ? null : closure().function().existingStatics();
        PhpArray used = heap.newArray(0);
        for (int at = 0; table != null && at < function.header().captureCount(); at++) {
            if (table.rawAt(at) != null) {
                used.put(table.nameAt(at), table.valueAt(at).retain());
            }
        }
        return used;
    }

    @Builtin("#[Tentative] public function getDocComment(): string|false")
    Value getDocComment() {
        return isInternal() ? Tag.FALSE : docCommentOf(function.header());
    }

    @Builtin("#[Tentative] public function getEndLine(): int|false")
    Value getEndLine() {
        return isInternal() ? Tag.FALSE : PhpInt.of(function.header().endLine());
    }

    @Builtin("#[Tentative] public function getExtension(): ?ReflectionExtension")
    @Nullable
    PhpObject getExtension() {
        return ReflectionExtension.of(vm, FunctionModel.extensionOf(vm, function()));
    }

    @Builtin("#[Tentative] public function getExtensionName(): string|false")
    Value getExtensionName() {
        return ReflectionExtension.nameOrFalse(vm, FunctionModel.extensionOf(vm, function()));
    }

    @Builtin("#[Tentative] public function getFileName(): string|false")
    Value getFileName() {
        return isInternal() ? Tag.FALSE : function.header().file().retain();
    }

    @Builtin("#[Tentative] public function getName(): string")
    PhpString getName() {
        return function().name().retain();
    }

    @Builtin("#[Tentative] public function getNamespaceName(): string")
    PhpString getNamespaceName(Heap heap) {
        return isLambda() ? PhpString.EMPTY : QualifiedNames.namespace(heap, function.name());
    }

    @Builtin("#[Tentative] public function getNumberOfParameters(): int")
    long getNumberOfParameters() {
        return function().header().parameters().size();
    }

    @Builtin("#[Tentative] public function getNumberOfRequiredParameters(): int")
    long getNumberOfRequiredParameters() {
        return function().header().requiredCount();
    }

    @Builtin("#[Tentative] public function getParameters(): array")
    PhpArray getParameters(Heap heap) {
        int count = function().header().parameters().size();
        PhpArray parameters = count == 0 ? PhpArray.EMPTY : heap.newArray(0);
        for (int position = 0; position < count; position++) {
            parameters.append(ReflectionParameter.of(vm, function, position, closure()));
        }
        return parameters;
    }

    @Builtin("#[Tentative] public function getShortName(): string")
    PhpString getShortName(Heap heap) {
        return isLambda() ? getName() : QualifiedNames.shortName(heap, function.name());
    }

    @Builtin("#[Tentative] public function getStartLine(): int|false")
    Value getStartLine() {
        return isInternal() ? Tag.FALSE : PhpInt.of(function.header().line());
    }

    @Builtin("#[Tentative] public function getStaticVariables(): array")
    PhpArray getStaticVariables(Heap heap) {
        if (isInternal() || function.code().staticVariables() == null) {
            return PhpArray.EMPTY;
        }
        PhpArray variables = heap.newArray(0);
        PhpArray table = function.statics(heap);
        for (int at = 0; at < table.used(); at++) {
            if (table.rawAt(at) != null) {
                variables.put(table.nameAt(at), table.valueAt(at).retainAsElement());
            }
        }
        return variables;
    }

    @Builtin("#[Tentative] public function returnsReference(): bool")
    boolean returnsReference() {
        return function().header().returnsRef();
    }

    @Builtin("#[Tentative] public function hasReturnType(): bool")
    boolean hasReturnType() {
        return function().header().returnType() != null && !hasTentativeReturnType();
    }

    @Builtin("#[Tentative] public function getReturnType(): ?ReflectionType")
    @Nullable
    PhpObject getReturnType() {
        return hasReturnType() ? ReflectionType.of(vm, function.header().returnType()) : null;
    }

    @Builtin("public function hasTentativeReturnType(): bool")
    boolean hasTentativeReturnType() {
        return FunctionModel.hasTentativeReturnType(function());
    }

    @Builtin("public function getTentativeReturnType(): ?ReflectionType")
    @Nullable
    PhpObject getTentativeReturnType() {
        return hasTentativeReturnType()
                ? ReflectionType.of(vm, function.header().returnType())
                : null;
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString name, long flags) {
        Attribute.Target target =
                function().scope() == null || isLambda() ? Attribute.Target.FUNCTION : Attribute.Target.METHOD;
        return ReflectionAttribute.list(
                call, AttributeSite.inFunction(function.attributes(), target, function), name, flags);
    }
}
