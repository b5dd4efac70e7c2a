package zvalbook.library.reflection;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.text.MemberText;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;

/** A constant of a class, or a case of an enum. */
@BuiltinClass(value = """
        #[NotSerializable] class ReflectionClassConstant implements Stringable, Reflector {
            public const int IS_PUBLIC = 1, IS_PROTECTED = 2, IS_PRIVATE = 4, IS_FINAL = 32;
            public string $name;
            public string $class;
        }""", stateBytes = ReflectorObject.STATE_BYTES)
class ReflectionClassConstant extends ReflectorObject implements ReflectedMember {
    private @Nullable ClassConstant constant;

    ReflectionClassConstant(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static PhpObject of(Vm vm, Class<? extends ReflectionClassConstant> kind, ClassConstant constant) {
        ReflectionClassConstant reflector = create(vm, kind);
        reflector.reflect(constant, constant.name());
        return reflector;
    }

    private void reflect(ClassConstant reflected, PhpString name) {
        constant = reflected;
        label(NAME_SLOT, name);
        label(CLASS_SLOT, reflected.owner().name());
        useCode(reflected.owner(), null);
    }

    final ClassConstant constant() {
        return required(constant);
    }

    final String fullName() {
        return constant().owner().displayName() + "::" + constant.name();
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct(object|string $class, string $constant)")
    void construct(Value owner, PhpString name) {
        PhpClass type = Lookups.classOf(vm, owner, 0);
        ClassConstant found = type.constant(name.toString());
        if (found == null) {
            throw Lookups.failure(
                    vm,
                    "Constant " + type.displayName() + "::" + PhpString.beforeNul(name.toString()) + " does not exist");
        }
        reflect(found, name);
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        checkNamed();
        return built(MemberText.classConstant(vm, constant, ""));
    }

    @Builtin("#[Tentative] public function getName(): string")
    Value getName() {
        checkNamed();
        return valueAt(NAME_SLOT).deref().retain();
    }

    /** The engine's constant does not know its name, so it reads the property. */
    private void checkNamed() {
        constant();
        if (valueAt(NAME_SLOT) == null) {
            throw vm.error("Typed property ReflectionClassConstant::$name must not be accessed before initialization");
        }
    }

    @Builtin("#[Tentative] public function getValue(): mixed")
    Value getValue() {
        if (constant().known() == null) {
            checkNamed();
        }
        return constant.value(vm).retain();
    }

    @Builtin("public function isFinal(): bool")
    boolean isFinal() {
        return modifiers().has(Modifiers.FINAL);
    }

    @Override
    public Modifiers modifiers() {
        return constant().modifiers();
    }

    @Builtin("#[Tentative] public function getDeclaringClass(): ReflectionClass")
    PhpObject getDeclaringClass() {
        return ReflectionClass.of(vm, constant().owner());
    }

    @Builtin("#[Tentative] public function getDocComment(): string|false")
    Value getDocComment() {
        return docCommentOf(constant().declaration());
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString name, long flags) {
        return ReflectionAttribute.list(
                call,
                AttributeSite.inClass(
                        constant().declaration().attributes(), Attribute.Target.CLASS_CONSTANT, constant.owner()),
                name,
                flags);
    }

    @Builtin("public function isEnumCase(): bool")
    boolean isEnumCase() {
        return constant().isCase();
    }

    @Builtin("public function isDeprecated(): bool")
    boolean isDeprecated() {
        return constant().declaration().attributes().isDeprecated();
    }

    @Builtin("public function hasType(): bool")
    boolean hasType() {
        return constant().type() != null;
    }

    @Builtin("public function getType(): ?ReflectionType")
    @Nullable
    PhpObject getType() {
        return ReflectionType.of(vm, constant().type());
    }
}
