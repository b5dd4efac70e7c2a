package zvalbook.vm.runtime.classes;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.ObjectLayout.TypeSource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.types.TypeCheck;

/** A declared property. A subclass that does not declare it again shares this one. */
public final class PropertyInfo implements TypeSource {
    /** The slot of a virtual property, which has hooks and no zval. */
    static final int VIRTUAL = -1;

    private static final Initializer NULL = new Initializer.Literal(Tag.NULL);

    private final PhpClass owner;
    private final ClassDeclaration.Property declaration;
    private final PhpString mangledName;
    private final int slot;
    private final PhpClass origin;
    private final int acceptedTypes;
    private final boolean freelyWritable;
    private @Nullable PhpFunction getter;
    private @Nullable PhpFunction setter;

    PropertyInfo(
            Vm vm, PhpClass owner, ClassDeclaration.Property declaration, int slot, @Nullable PropertyInfo overridden) {
        this.owner = owner;
        this.declaration = declaration;
        this.slot = slot;
        origin = overridden == null ? owner : overridden.origin;
        String prefix = isPrivate() ? "\0" + owner.name() + "\0" : "\0*\0";
        mangledName = isPublic() ? declaration.name() : vm.heap().intern(prefix + declaration.name());
        acceptedTypes = DeclaredType.acceptedBy(declaration.type());
        freelyWritable = !isReadonly() && !modifiers().has(Modifiers.PROTECTED_SET | Modifiers.PRIVATE_SET);
        if (declaration.hooks() != null) {
            getter = hook(vm, declaration.hooks().get());
            setter = hook(vm, declaration.hooks().set());
        }
    }

    private @Nullable PhpFunction hook(Vm vm, @Nullable FunctionCode code) {
        return code == null ? null : PhpFunction.of(vm.code(), code, owner).asHookOf(this);
    }

    public ClassDeclaration.Property declaration() {
        return declaration;
    }

    public @Nullable PhpFunction getter() {
        return getter;
    }

    public @Nullable PhpFunction setter() {
        return setter;
    }

    List<PhpFunction> hooks() {
        return isHooked() ? Stream.of(getter, setter).filter(Objects::nonNull).toList() : List.of();
    }

    void inheritHook(PhpFunction hook, boolean isGet) {
        getter = isGet ? hook : getter;
        setter = isGet ? setter : hook;
    }

    public boolean isHooked() {
        return getter != null || setter != null;
    }

    /** Whether objects have no zval for it. */
    public boolean isVirtual() {
        return slot == VIRTUAL;
    }

    /** Whether both are one property, declared again by a subclass: they have the same {@code prototype}. */
    public boolean isVersionOf(@Nullable PropertyInfo other) {
        return other != null && other.origin == origin && other.name().equals(name());
    }

    public PhpClass owner() {
        return owner;
    }

    public PhpString name() {
        return declaration.name();
    }

    /** See {@link ObjectLayout#slotName}. */
    public PhpString mangledName() {
        return mangledName;
    }

    /** Its index among an object's properties, or among its owner's static ones. */
    public int slot() {
        return slot;
    }

    public Modifiers modifiers() {
        return declaration.modifiers();
    }

    public @Nullable DeclaredType type() {
        return declaration.type();
    }

    /** Null if it starts uninitialised. An untyped property without a default starts as PHP's null. */
    public @Nullable Initializer defaultValue() {
        return defaultOf(declaration);
    }

    static @Nullable Initializer defaultOf(ClassDeclaration.Property declared) {
        return declared.defaultValue() == null && declared.type() == null ? NULL : declared.defaultValue();
    }

    public boolean isStatic() {
        return modifiers().has(Modifiers.STATIC);
    }

    public boolean isPublic() {
        return !modifiers().has(Modifiers.PROTECTED | Modifiers.PRIVATE);
    }

    public boolean isPrivate() {
        return modifiers().has(Modifiers.PRIVATE);
    }

    public boolean isReadonly() {
        return modifiers().has(Modifiers.READONLY)
                || owner.declaration().modifiers().has(Modifiers.READONLY);
    }

    /** Whether whoever may read it may also change it at any time. */
    public boolean isFreelyWritable() {
        return freelyWritable;
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return isPublic() || scope == owner || (!isPrivate() && origin.isRelatedTo(scope));
    }

    /** A readonly property is protected(set) unless it says otherwise. */
    public boolean isSettableFrom(@Nullable PhpClass scope) {
        return freelyWritable
                || scope == owner
                || modifiers().has(Modifiers.PUBLIC_SET)
                || (!modifiers().has(Modifiers.PRIVATE_SET) && origin.isRelatedTo(scope));
    }

    /** Whether a value, or the raw type tag of a number, may be stored without coercion. */
    public boolean accepts(Vm vm, Value value) {
        return value.isOneOf(acceptedTypes) || TypeCheck.accepts(vm, type(), value, owner, null);
    }

    /** The error for a scope that may read it but not set it. */
    public String describeRefusal(String verb, @Nullable PhpClass scope) {
        String restriction = modifiers().has(Modifiers.PRIVATE_SET)
                ? "private(set)"
                : isReadonly() ? "protected(set) readonly" : "protected(set)";
        return "Cannot " + verb + " " + restriction + " property " + fullName() + " from " + Visibility.scope(scope);
    }

    /** "Class::$name". */
    public String fullName() {
        return owner.displayName() + "::$" + name();
    }

    /** "property Class::$name of type int". */
    public String describe() {
        return "property " + fullName() + " of type " + type().text();
    }
}
