package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.Extensions;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Instances;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.model.ModifierNames;
import zvalbook.library.reflection.model.QualifiedNames;
import zvalbook.library.reflection.model.StaticProperties;
import zvalbook.library.reflection.text.ClassText;
import zvalbook.library.strings.Casing;
import zvalbook.profile.messages.ReflectionMessages;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.LazyObjects;

/** A class, an interface, a trait or an enum. */
@BuiltinClass(value = """
        #[NotSerializable] class ReflectionClass implements Stringable, Reflector {
            public const int IS_IMPLICIT_ABSTRACT = 16, IS_EXPLICIT_ABSTRACT = 64, IS_FINAL = 32, IS_READONLY = 65536;
            public const int SKIP_INITIALIZATION_ON_SERIALIZE = 8, SKIP_DESTRUCTOR = 16;
            public string $name;
        }""", stateBytes = ReflectorObject.STATE_BYTES)
class ReflectionClass extends ReflectorObject {
    private @Nullable PhpClass reflected;

    ReflectionClass(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned reflector, which for an enum is a ReflectionEnum. */
    static PhpObject of(Vm vm, PhpClass type) {
        ReflectionClass reflector =
                type.isEnum() ? create(vm, ReflectionEnum.class) : create(vm, ReflectionClass.class);
        reflector.reflect(type);
        return reflector;
    }

    final void reflect(PhpClass type) {
        reflected = type;
        label(NAME_SLOT, type.name());
        useCode(type, null);
    }

    final PhpClass reflected() {
        return required(reflected);
    }

    private ClassDeclaration declaration() {
        return reflected().declaration();
    }

    /** Its members, with those of its object if it is a ReflectionObject. */
    private MemberReflectors members() {
        return new MemberReflectors(vm, reflected(), (PhpObject) subject.get());
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct(object|string $objectOrClass)")
    void construct(Value objectOrClass) {
        reflect(Lookups.classOf(vm, objectOrClass, Lookups.CLASS_ERROR));
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(new ClassText(vm, reflected(), (PhpObject) subject.get()).describe());
    }

    @Builtin("#[Tentative] public function getName(): string")
    PhpString getName() {
        return reflected().name().retain();
    }

    @Builtin("#[Tentative] public function isInternal(): bool")
    boolean isInternal() {
        return reflected().isBuiltin();
    }

    @Builtin("#[Tentative] public function isUserDefined(): bool")
    boolean isUserDefined() {
        return !isInternal();
    }

    @Builtin("#[Tentative] public function isAnonymous(): bool")
    boolean isAnonymous() {
        return reflected().isAnonymous();
    }

    @Builtin("#[Tentative] public function isInstantiable(): bool")
    boolean isInstantiable() {
        PhpFunction constructor = reflected().magic().constructor();
        return ClassModel.isConcrete(reflected) && (constructor == null || constructor.isPublic());
    }

    @Builtin("#[Tentative] public function isCloneable(): bool")
    boolean isCloneable() {
        return Instances.isCloneable(vm, reflected());
    }

    @Builtin("#[Tentative] public function getFileName(): string|false")
    Value getFileName() {
        if (isInternal()) {
            return Tag.FALSE;
        }
        String file = reflected.span().file();
        return file.equals(declaration().file().toString())
                ? declaration().file().retain()
                : vm.heap().newString(file);
    }

    @Builtin("#[Tentative] public function getStartLine(): int|false")
    Value getStartLine() {
        return isInternal() ? Tag.FALSE : PhpInt.of(reflected.span().line());
    }

    @Builtin("#[Tentative] public function getEndLine(): int|false")
    Value getEndLine() {
        return isInternal() ? Tag.FALSE : PhpInt.of(reflected.span().endLine());
    }

    @Builtin("#[Tentative] public function getDocComment(): string|false")
    Value getDocComment() {
        return docCommentOf(declaration());
    }

    @Builtin("#[Tentative] public function getConstructor(): ?ReflectionMethod")
    @Nullable
    PhpObject getConstructor() {
        PhpFunction constructor = reflected().magic().constructor();
        return constructor == null ? null : ReflectionMethod.of(vm, reflected, constructor, null);
    }

    @Builtin("#[Tentative] public function hasMethod(string $name): bool")
    boolean hasMethod(Call call, PhpString name) {
        String key = call.hold(Casing.strtolower(call.heap(), name)).toString();
        return reflected().method(key) != null || FunctionModel.isInvoke(reflected, key);
    }

    @Builtin("#[Tentative] public function getMethod(string $name): ReflectionMethod")
    PhpObject getMethod(Call call, PhpString name) {
        call.hold(Casing.strtolower(call.heap(), name));
        return members().method(call, name.toString());
    }

    @Builtin("#[Tentative] public function getMethods(?int $filter = null): array")
    PhpArray getMethods(Call call, @Nullable Long filter) {
        return members().methods(call, filter);
    }

    @Builtin("#[Tentative] public function hasProperty(string $name): bool")
    boolean hasProperty(Call call, PhpString name) {
        return members().hasProperty(name, call.callerScope());
    }

    @Builtin("#[Tentative] public function getProperty(string $name): ReflectionProperty")
    PhpObject getProperty(Call call, PhpString name) {
        return members().property(call, name);
    }

    @Builtin("#[Tentative] public function getProperties(?int $filter = null): array")
    PhpArray getProperties(Call call, @Nullable Long filter) {
        return members().properties(call, filter);
    }

    @Builtin("#[Tentative] public function hasConstant(string $name): bool")
    boolean hasConstant(PhpString name) {
        return reflected().constant(name.toString()) != null;
    }

    @Builtin("#[Tentative] public function getConstants(?int $filter = null): array")
    PhpArray getConstants(Call call, @Nullable Long filter) {
        return members().constantValues(call, filter);
    }

    @Builtin("#[Tentative] public function getReflectionConstants(?int $filter = null): array")
    PhpArray getReflectionConstants(@Nullable Long filter) {
        return members().constants(filter);
    }

    @Builtin("#[Tentative] public function getConstant(string $name): mixed")
    Value getConstant(Call call, PhpString name) {
        ClassModel.constants(reflected()).forEach(constant -> constant.value(vm));
        if (!hasConstant(name)) {
            call.report(ReflectionMessages.missingConstantReflected());
            return Tag.FALSE;
        }
        return reflected.constant(name.toString()).value(vm).retain();
    }

    @Builtin("#[Tentative] public function getReflectionConstant(string $name): ReflectionClassConstant|false")
    Value getReflectionConstant(PhpString name) {
        return hasConstant(name)
                ? ReflectionClassConstant.of(vm, ReflectionClassConstant.class, reflected.constant(name.toString()))
                : Tag.FALSE;
    }

    @Builtin("#[Tentative] public function getInterfaces(): array")
    PhpArray getInterfaces(Heap heap) {
        PhpArray interfaces = reflected().interfaces().isEmpty() ? PhpArray.EMPTY : heap.newArray(0);
        reflected.interfaces().forEach(contract -> interfaces.put(contract.name(), of(vm, contract)));
        return interfaces;
    }

    @Builtin("#[Tentative] public function getInterfaceNames(): array")
    PhpArray getInterfaceNames(Heap heap) {
        return reflected().interfaces().isEmpty()
                ? PhpArray.EMPTY
                : listOf(heap, reflected.interfaces(), contract -> contract.name()
                        .retain());
    }

    @Builtin("#[Tentative] public function isInterface(): bool")
    boolean isInterface() {
        return reflected().isInterface();
    }

    @Builtin("#[Tentative] public function getTraits(): array")
    PhpArray getTraits() {
        return members().traits();
    }

    @Builtin("#[Tentative] public function getTraitNames(): array")
    PhpArray getTraitNames(Heap heap) {
        List<String> names = declaration().traits().names();
        return names.isEmpty()
                ? PhpArray.EMPTY
                : listOf(
                        heap,
                        names,
                        name -> declaration().traits().string(heap, name).retain());
    }

    @Builtin("#[Tentative] public function getTraitAliases(): array")
    PhpArray getTraitAliases() {
        return members().traitAliases();
    }

    @Builtin("#[Tentative] public function isTrait(): bool")
    boolean isTrait() {
        return reflected().isTrait();
    }

    @Builtin("public function isEnum(): bool")
    boolean isEnum() {
        return reflected().isEnum();
    }

    @Builtin("#[Tentative] public function isAbstract(): bool")
    boolean isAbstract() {
        return ClassModel.isAbstract(reflected());
    }

    @Builtin("#[Tentative] public function isFinal(): bool")
    boolean isFinal() {
        return declaration().modifiers().has(Modifiers.FINAL);
    }

    @Builtin("public function isReadOnly(): bool")
    boolean isReadOnly() {
        return declaration().modifiers().has(Modifiers.READONLY);
    }

    @Builtin("#[Tentative] public function getModifiers(): int")
    long getModifiers() {
        return (declaration().modifiers().bits() & (Modifiers.FINAL | Modifiers.ABSTRACT))
                | (isReadOnly() ? ModifierNames.READONLY_CLASS : 0);
    }

    @Builtin("#[Tentative] public function isInstance(object $object): bool")
    boolean isInstance(PhpObject object) {
        return PhpClass.of(object).isA(reflected());
    }

    @Builtin("#[Tentative] public function newInstance(#[TakesNames] mixed ...$args): object")
    PhpObject newInstance(Call call, List<Value> arguments) {
        return Instances.construct(call, reflected(), arguments, call.frame().extraNamed, !arguments.isEmpty());
    }

    @Builtin("#[Tentative] public function newInstanceWithoutConstructor(): object")
    PhpObject newInstanceWithoutConstructor() {
        // The engine asks for a create_object handler. SensitiveParameterValue has a factory only here.
        if (isInternal()
                && isFinal()
                && reflected.hasFactory()
                && !reflected.name().toString().equals("SensitiveParameterValue")) {
            throw Lookups.failure(
                    vm,
                    "Class " + reflected.displayName()
                            + " is an internal class marked as final that cannot be instantiated without invoking its constructor");
        }
        return Instances.withoutConstructor(reflected);
    }

    @Builtin("#[Tentative] public function newInstanceArgs(array $args = []): ?object")
    PhpObject newInstanceArgs(Call call, PhpArray arguments) {
        return Instances.construct(call, reflected(), List.of(), arguments, !arguments.isEmpty());
    }

    @Builtin("#[Tentative] public function getParentClass(): ReflectionClass|false")
    Value getParentClass() {
        return reflected().parent() == null ? Tag.FALSE : of(vm, reflected.parent());
    }

    @Builtin("#[Tentative] public function isSubclassOf(ReflectionClass|string $class): bool")
    boolean isSubclassOf(Value other) {
        PhpClass ancestor = classOf(other, "Class", Lookups.CLASS_ERROR);
        return reflected() != ancestor && reflected.isA(ancestor);
    }

    private PhpClass classOf(Value argument, String kind, int code) {
        if (!(argument instanceof ReflectionClass other)) {
            return Lookups.classNamed(vm, argument.toString(), kind, code);
        } else if (other.reflected == null) {
            throw vm.error("Internal error: Failed to retrieve the argument's reflection object");
        }
        return other.reflected;
    }

    @Builtin("#[Tentative] public function getStaticProperties(): array")
    PhpArray getStaticProperties(Heap heap) {
        return StaticProperties.values(heap, reflected());
    }

    @Builtin("#[Tentative] public function getStaticPropertyValue(string $name, mixed $default = UNKNOWN): mixed")
    Value getStaticPropertyValue(PhpString name, @Nullable Value fallback) {
        Indirect place = StaticProperties.place(vm, reflected(), name);
        Value value = place == null || place.get() == null ? fallback : place.get();
        if (value == null && place != null) {
            throw vm.error("Typed property " + reflected.property(name).fullName()
                    + " must not be accessed before initialization");
        } else if (value == null) {
            throw Lookups.noProperty(vm, reflected, name.toString());
        }
        return value.deref().retain();
    }

    @Builtin("#[Tentative] public function setStaticPropertyValue(string $name, mixed $value): void")
    void setStaticPropertyValue(PhpString name, Value value) {
        Indirect place = StaticProperties.place(vm, reflected(), name);
        if (place == null) {
            throw Lookups.failure(
                    vm,
                    "Class " + reflected.displayName() + " does not have a property named "
                            + PhpString.beforeNul(name.toString()));
        }
        StaticProperties.assign(vm, reflected.property(name), place, value, false);
    }

    @Builtin("#[Tentative] public function getDefaultProperties(): array")
    PhpArray getDefaultProperties(Call call) {
        return members().defaults(call);
    }

    @Builtin("#[Tentative] public function isIterable(): bool")
    boolean isIterable() {
        return !isInterface() && !isTrait() && !isAbstract() && ClassModel.isTraversable(vm, reflected);
    }

    @Builtin("#[Tentative] public function isIterateable(): bool")
    boolean isIterateable() {
        return isIterable();
    }

    @Builtin("#[Tentative] public function implementsInterface(ReflectionClass|string $interface): bool")
    boolean implementsInterface(Value other) {
        PhpClass contract = classOf(other, "Interface", 0);
        PhpClass type = reflected();
        if (!contract.isInterface()) {
            throw Lookups.failure(vm, contract.displayName() + " is not an interface");
        }
        return type.isA(contract);
    }

    @Builtin("#[Tentative] public function getExtension(): ?ReflectionExtension")
    @Nullable
    PhpObject getExtension() {
        return ReflectionExtension.of(vm, Extensions.of(vm, reflected()));
    }

    @Builtin("public function newLazyGhost(callable $initializer, int $options = 0): object")
    PhpObject newLazyGhost(Call call, Callback initializer, long options) {
        return LazyReflection.create(call, reflected(), LazyObject.Strategy.GHOST, initializer, options);
    }

    @Builtin("public function newLazyProxy(callable $factory, int $options = 0): object")
    PhpObject newLazyProxy(Call call, Callback factory, long options) {
        return LazyReflection.create(call, reflected(), LazyObject.Strategy.PROXY, factory, options);
    }

    @Builtin("public function resetAsLazyGhost(object $object, callable $initializer, int $options = 0): void")
    void resetAsLazyGhost(Call call, PhpObject object, Callback initializer, long options) {
        LazyReflection.reset(call, reflected(), LazyObject.Strategy.GHOST, object, initializer, options);
    }

    @Builtin("public function resetAsLazyProxy(object $object, callable $factory, int $options = 0): void")
    void resetAsLazyProxy(Call call, PhpObject object, Callback factory, long options) {
        LazyReflection.reset(call, reflected(), LazyObject.Strategy.PROXY, object, factory, options);
    }

    @Builtin("public function initializeLazyObject(object $object): object")
    PhpObject initializeLazyObject(Call call, PhpObject object) {
        if (isUninitializedLazyObject(call, object)) {
            LazyObject.initialized(object);
        }
        return LazyReflection.instanceOf(object);
    }

    @Builtin("public function isUninitializedLazyObject(object $object): bool")
    boolean isUninitializedLazyObject(Call call, PhpObject object) {
        return LazyReflection.uninitialized(call, reflected(), object) != null;
    }

    @Builtin("public function markLazyObjectAsInitialized(object $object): object")
    PhpObject markLazyObjectAsInitialized(Call call, PhpObject object) {
        LazyReflection.requireInstance(call, reflected(), object);
        LazyObjects.markInitialized(object);
        return LazyReflection.instanceOf(object);
    }

    @Builtin("public function getLazyInitializer(object $object): ?callable")
    Value getLazyInitializer(Call call, PhpObject object) {
        LazyObject lazy = LazyReflection.uninitialized(call, reflected(), object);
        return lazy == null ? Tag.NULL : lazy.callable().retain();
    }

    @Builtin("#[Tentative] public function getExtensionName(): string|false")
    Value getExtensionName() {
        return ReflectionExtension.nameOrFalse(vm, Extensions.of(vm, reflected()));
    }

    @Builtin("#[Tentative] public function inNamespace(): bool")
    boolean inNamespace() {
        return QualifiedNames.hasNamespace(reflected().name());
    }

    @Builtin("#[Tentative] public function getNamespaceName(): string")
    PhpString getNamespaceName(Heap heap) {
        return QualifiedNames.namespace(heap, reflected().name());
    }

    @Builtin("#[Tentative] public function getShortName(): string")
    PhpString getShortName(Heap heap) {
        return QualifiedNames.shortName(heap, reflected().name());
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString name, long flags) {
        return ReflectionAttribute.list(
                call,
                AttributeSite.inClass(declaration().attributes(), Attribute.Target.CLASS, reflected),
                name,
                flags);
    }
}
