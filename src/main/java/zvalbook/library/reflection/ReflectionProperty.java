package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.model.ModifierNames;
import zvalbook.library.reflection.model.StaticProperties;
import zvalbook.library.reflection.text.MemberText;
import zvalbook.profile.messages.ReflectionMessages;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.ParentHook;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.LazyObjects;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;

/** A declared or a dynamic property. It reads and writes as code inside the class would. */
@BuiltinClass(value = """
        #[NotSerializable] class ReflectionProperty implements Stringable, Reflector {
            public const int IS_STATIC = 16, IS_READONLY = 128, IS_PUBLIC = 1, IS_PROTECTED = 2, IS_PRIVATE = 4, IS_ABSTRACT = 64;
            public const int IS_PROTECTED_SET = 2048, IS_PRIVATE_SET = 4096, IS_VIRTUAL = 512, IS_FINAL = 32;
            public string $name;
            public string $class;
        }""", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionProperty extends ReflectorObject implements ReflectedMember {
    private static final int REFERENCE_BYTES = 40;
    private static final PhpString NAME = PhpString.permanent("name of the property");

    private final OwnedField<PhpString> name = field(NAME);
    private @Nullable PhpClass scope;

    /** Null for a dynamic one. */
    private @Nullable PropertyInfo declared;

    ReflectionProperty(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static PhpObject of(Vm vm, PhpClass scope, PhpString name, @Nullable PropertyInfo declared) {
        ReflectionProperty reflector = create(vm, ReflectionProperty.class);
        reflector.reflect(scope, name, declared);
        return reflector;
    }

    private void reflect(PhpClass type, PhpString propertyName, @Nullable PropertyInfo property) {
        reference.resize(REFERENCE_BYTES);
        scope = type;
        declared = property;
        name.set(propertyName.retain());
        label(NAME_SLOT, propertyName);
        label(CLASS_SLOT, owner().name());
        useCode(type, null);
    }

    private @Nullable PropertyInfo declared() {
        required(scope);
        return declared;
    }

    private PhpClass owner() {
        return declared() == null ? scope : declared.owner();
    }

    @Override
    public Modifiers modifiers() {
        return declared() == null ? new Modifiers(Modifiers.PUBLIC) : ClassModel.modifiers(declared);
    }

    private PropertyAccess access(PhpObject object) {
        return vm.handlersOf(object).property(name.get(), scope);
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct(object|string $class, string $property)")
    void construct(Value owner, PhpString wanted) {
        PhpClass type = Lookups.classOf(vm, owner, 0);
        PropertyInfo property = type.property(wanted);
        boolean exists = property != null
                ? ClassModel.isListed(type, property)
                : owner instanceof PhpObject object
                        && ClassModel.tableOf(vm, object).find(wanted) != PhpArray.NONE;
        if (!exists) {
            throw Lookups.noProperty(vm, type, wanted.toString());
        }
        reflect(type, wanted, property);
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(
                declared() == null
                        ? MemberText.dynamicProperty(name.get(), "")
                        : MemberText.property(vm, declared, ""));
    }

    @Builtin("#[Tentative] public function getName(): string")
    PhpString getName() {
        return required(name.get()).retain();
    }

    @Builtin("public function getMangledName(): string")
    PhpString getMangledName() {
        return declared() == null ? getName() : declared.mangledName().retain();
    }

    @Builtin("#[Tentative] public function getValue(?object $object = null): mixed")
    Value getValue(Call call, @Nullable PhpObject object) {
        if (!isStatic()) {
            return access(instance(call, object)).read(PropertyAccess.Mode.READ);
        }
        Value value = StaticProperties.place(vm, scope, name.get()).get();
        if (value == null) {
            throw vm.error(
                    "Typed static property " + declared.fullName() + " must not be accessed before initialization");
        }
        return value.deref().retain();
    }

    private PhpObject instance(Call call, @Nullable PhpObject object) {
        if (object == null) {
            throw call.typeError(1, "must be provided for instance properties");
        } else if (!PhpClass.of(object).isA(owner())) {
            throw Lookups.failure(vm, "Given object is not an instance of the class this property was declared in");
        }
        return object;
    }

    @Builtin("#[Unchecked] #[Tentative] public function setValue(mixed $objectOrValue, mixed $value = UNKNOWN): void")
    void setValue(Call call, @Nullable Value first, @Nullable Value second) {
        if (!isStatic() || call.argumentCount() != 1) {
            expectArguments(call, 2);
        }
        if (isStatic()) {
            if (second == null || !(first == Tag.NULL || first instanceof PhpObject)) {
                call.report(ReflectionMessages.staticValueSetOddly(second == null));
                vm.pending().check();
            }
            StaticProperties.assign(
                    vm,
                    declared,
                    StaticProperties.place(vm, scope, name.get()),
                    second == null ? first : second,
                    false);
        } else if (first instanceof PhpObject object) {
            access(object).write(second, false, false);
        } else {
            throw call.wrongType(1, "object", first);
        }
    }

    @Builtin("public function getRawValue(object $object): mixed")
    Value getRawValue(Call call, PhpObject object) {
        PropertyInfo property = effective(instance(call, object), "getRawValue");
        if (property == null || property.getter() == null) {
            return access(object).read(PropertyAccess.Mode.READ);
        }
        return Callback.ofMethod(vm, ParentHook.bypassing(vm, property, true), object)
                .call();
    }

    @Builtin("public function setRawValue(object $object, mixed $value): void")
    void setRawValue(PhpObject object, Value value) {
        writeRaw(object, effective(object, "setRawValue"), value);
    }

    private void writeRaw(PhpObject object, @Nullable PropertyInfo property, Value value) {
        if (property == null || property.setter() == null) {
            access(object).write(value, false, false);
        } else {
            vm.heap()
                    .release(Callback.ofMethod(vm, ParentHook.bypassing(vm, property, false), object)
                            .call(value));
        }
    }

    @Builtin("public function setRawValueWithoutLazyInitialization(object $object, mixed $value): void")
    void setRawValueWithoutLazyInitialization(Call call, PhpObject object, Value value) {
        PhpObject real = behindProxies(call, object);
        PropertyInfo property = effective(real);
        LazyObjects.setWithoutInitializing(real, lazySlot(call, real, property), () -> writeRaw(real, property, value));
    }

    @Builtin("public function skipLazyInitialization(object $object): void")
    void skipLazyInitialization(Call call, PhpObject object) {
        LazyObjects.skip(behindProxies(call, object), lazySlot(call, object, declared));
    }

    @Builtin("public function isLazy(object $object): bool")
    boolean isLazy(Call call, PhpObject object) {
        PhpObject real = behindProxies(call, object);
        return declared != null
                && !declared.isStatic()
                && !declared.isVirtual()
                && LazyObjects.isLazy(real, declared.slot());
    }

    private PhpObject behindProxies(Call call, PhpObject object) {
        LazyReflection.requireInstance(call, required(scope), object);
        return LazyObject.behind(object);
    }

    private int lazySlot(Call call, PhpObject object, @Nullable PropertyInfo property) {
        return LazyReflection.slotOf(call, object, property, scope.displayName() + "::$" + name.get());
    }

    /** The property as the object's class has it, which may have declared it again with other hooks. */
    private @Nullable PropertyInfo effective(PhpObject object) {
        return declared() != null && declared.isPrivate()
                ? declared
                : PhpClass.of(object).property(name.get());
    }

    private @Nullable PropertyInfo effective(PhpObject object, String method) {
        PropertyInfo property = effective(object);
        if (property != null && property.isStatic()) {
            throw Lookups.failure(vm, "May not use " + method + " on static properties");
        }
        return property;
    }

    @Builtin("#[Tentative] public function isInitialized(?object $object = null): bool")
    boolean isInitialized(Call call, @Nullable PhpObject object) {
        return isStatic()
                ? StaticProperties.place(vm, scope, name.get()).get() != null
                : access(instance(call, object)).has(PropertyAccess.Test.EXISTS);
    }

    @Builtin("public function isPrivateSet(): bool")
    boolean isPrivateSet() {
        return modifiers().has(Modifiers.PRIVATE_SET);
    }

    @Builtin("public function isProtectedSet(): bool")
    boolean isProtectedSet() {
        return modifiers().has(Modifiers.PROTECTED_SET);
    }

    @Builtin("#[Tentative] public function isStatic(): bool")
    boolean isStatic() {
        return modifiers().has(Modifiers.STATIC);
    }

    @Builtin("public function isReadOnly(): bool")
    boolean isReadOnly() {
        return modifiers().has(Modifiers.READONLY);
    }

    @Builtin("#[Tentative] public function isDefault(): bool")
    boolean isDefault() {
        return declared() != null;
    }

    @Builtin("public function isDynamic(): bool")
    boolean isDynamic() {
        return declared() == null;
    }

    @Builtin("public function isAbstract(): bool")
    boolean isAbstract() {
        return modifiers().has(Modifiers.ABSTRACT);
    }

    @Builtin("public function isVirtual(): bool")
    boolean isVirtual() {
        return modifiers().has(ModifierNames.VIRTUAL);
    }

    @Builtin("public function isPromoted(): bool")
    boolean isPromoted() {
        return isDefault() && declared.declaration().isPromoted();
    }

    @Builtin("#[Tentative] public function getDeclaringClass(): ReflectionClass")
    PhpObject getDeclaringClass() {
        return ReflectionClass.of(vm, owner());
    }

    @Builtin("#[Tentative] public function getDocComment(): string|false")
    Value getDocComment() {
        return isDynamic() ? Tag.FALSE : docCommentOf(declared.declaration());
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'as it has no effect since PHP 8.1')] "
            + "#[Tentative] public function setAccessible(bool $accessible): void")
    void setAccessible(boolean accessible) {}

    @Builtin("#[Tentative] public function getType(): ?ReflectionType")
    @Nullable
    PhpObject getType() {
        return isDynamic() ? null : ReflectionType.of(vm, declared.type());
    }

    @Builtin("public function getSettableType(): ?ReflectionType")
    @Nullable
    PhpObject getSettableType() {
        if (isDefault() && declared.setter() != null) {
            return ReflectionType.of(vm, declared.setter().parameterFor(0).type());
        }
        return isVirtual() ? ReflectionType.of(vm, DeclaredType.of(DeclaredType.NEVER)) : getType();
    }

    @Builtin("#[Tentative] public function hasType(): bool")
    boolean hasType() {
        return isDefault() && declared.type() != null;
    }

    @Builtin("public function hasDefaultValue(): bool")
    boolean hasDefaultValue() {
        return isDefault() && ClassModel.defaultOf(declared) != null;
    }

    @Builtin("#[Tentative] public function getDefaultValue(): mixed")
    Value getDefaultValue(Call call) {
        if (!hasDefaultValue()) {
            call.report(ReflectionMessages.missingDefaultReflected());
            return Tag.NULL;
        }
        return Invoker.evaluate(vm, ClassModel.defaultOf(declared), declared.owner());
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString filter, long flags) {
        if (isDynamic()) {
            return PhpArray.EMPTY;
        }
        return ReflectionAttribute.list(
                call,
                AttributeSite.inClass(declared.declaration().attributes(), Attribute.Target.PROPERTY, owner()),
                filter,
                flags);
    }

    @Builtin("public function hasHooks(): bool")
    boolean hasHooks() {
        return isDefault() && declared.isHooked();
    }

    @Builtin("public function getHooks(): array")
    PhpArray getHooks(Heap heap) {
        PhpArray hooks = hasHooks() ? heap.newArray(0) : PhpArray.EMPTY;
        for (String kind : List.of("get", "set")) {
            if (hook(kind) != null) {
                hooks.put(heap.intern(kind), ReflectionFunctionAbstract.declaring(vm, hook(kind), null));
            }
        }
        return hooks;
    }

    @Builtin("public function hasHook(PropertyHookType $type): bool")
    boolean hasHook(PhpObject kind) {
        return hook(kind.valueAt(1).toString()) != null;
    }

    @Builtin("public function getHook(PropertyHookType $type): ?ReflectionMethod")
    @Nullable
    PhpObject getHook(PhpObject kind) {
        PhpFunction hook = hook(kind.valueAt(1).toString());
        return hook == null ? null : ReflectionFunctionAbstract.declaring(vm, hook, null);
    }

    private @Nullable PhpFunction hook(String kind) {
        return isDynamic() ? null : kind.equals("get") ? declared.getter() : declared.setter();
    }

    @Builtin("public function isFinal(): bool")
    boolean isFinal() {
        return modifiers().has(Modifiers.FINAL);
    }
}
