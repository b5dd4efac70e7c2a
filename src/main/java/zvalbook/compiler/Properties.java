package zvalbook.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Tag;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.Member;
import zvalbook.syntax.Modifiers;
import zvalbook.syntax.Param;
import zvalbook.syntax.PropertyHook;

/** The properties of the class in scope, declared or promoted. */
final class Properties extends Part {
    private final ClassScope owner;

    Properties(Unit unit) {
        super(unit);
        this.owner = unit.scope.owner();
    }

    /** Members that say nothing of it are public. */
    static Modifiers withVisibility(Modifiers written) {
        return written.has(Modifiers.VISIBILITY) ? written : new Modifiers(written.bits() | Modifiers.PUBLIC);
    }

    void declare(Member.Properties group) {
        Modifiers modifiers = group.modifiers();
        checkModifiers(modifiers);
        for (Member.Property property : group.properties()) {
            refuseHooks(property.hooks());
            if (owner.kind == ClassDeclaration.Kind.INTERFACE) {
                throw error("Interfaces may only include hooked properties");
            } else if (modifiers.has(Modifiers.ABSTRACT)) {
                throw error("Only hooked properties may be declared abstract");
            }
            DeclaredType type = group.type() == null ? null : new Types(unit).compile(group.type());
            checkNew(property.name(), type);
            add(property.name(), modifiers, type, defaultOf(property, type));
            new Attributes(unit).compile(group.attributes(), Attributes.Target.PROPERTY);
        }
    }

    void promote(Param param, @Nullable DeclaredType type) {
        refuseHooks(param.hooks());
        checkModifiers(param.modifiers());
        checkNew(param.name(), type);
        add(param.name(), param.modifiers(), type, null);
    }

    private void refuseHooks(@Nullable List<PropertyHook> hooks) {
        if (hooks != null) {
            throw error("Property hooks are not supported yet");
        }
    }

    private void checkModifiers(Modifiers modifiers) {
        if (owner.kind == ClassDeclaration.Kind.ENUM) {
            throw error("Enum " + owner.name + " cannot include properties");
        } else if (modifiers.has(Modifiers.FINAL) && modifiers.has(Modifiers.PRIVATE)) {
            throw error("Property cannot be both final and private");
        }
    }

    private void checkNew(String name, @Nullable DeclaredType type) {
        if (type != null && type.has(DeclaredType.VOID | DeclaredType.NEVER | DeclaredType.CALLABLE)) {
            throw error("Property " + label(name) + " cannot have type " + type.text());
        } else if (owner.properties.containsKey(name)) {
            throw error("Cannot redeclare " + label(name));
        }
    }

    private @Nullable Initializer defaultOf(Member.Property property, @Nullable DeclaredType type) {
        if (property.defaultValue() == null) {
            return null;
        }
        Initializer initial = Initializers.compile(unit, property.defaultValue(), Initializers.Use.MEMBER);
        if (type == null || !(initial instanceof Initializer.Literal literal)) {
            return initial;
        }
        Initializer fitted = Initializers.fit(literal, type);
        if (fitted != null) {
            return fitted;
        }
        boolean isIntersection = type.mask() == 0
                && type.classes().size() == 1
                && type.classes().get(0).size() > 1;
        if (literal.value() == Tag.NULL && !isIntersection) {
            throw error("Default value for property of type " + type.text() + " may not be null. Use the nullable type "
                    + Types.orNull(type).text() + " to allow null default value");
        }
        throw error("Cannot use " + TypeNames.ofType(literal.value()) + " as default value for property "
                + label(property.name()) + " of type " + type.text());
    }

    private void add(String name, Modifiers written, @Nullable DeclaredType type, @Nullable Initializer initial) {
        Modifiers modifiers =
                new Modifiers(withVisibility(written).bits() | (owner.modifiers.bits() & Modifiers.READONLY));
        if (modifiers.has(Modifiers.READONLY)) {
            if (type == null) {
                throw error("Readonly property " + label(name) + " must have type");
            } else if (initial != null) {
                throw error("Readonly property " + label(name) + " cannot have default value");
            } else if (modifiers.has(Modifiers.STATIC)) {
                throw error("Static property " + label(name) + " cannot be readonly");
            }
        }
        if (modifiers.has(Modifiers.SET_VISIBILITY)) {
            checkAsymmetry(name, modifiers, type);
        }
        Initializer value = initial == null && type == null ? new Initializer.Literal(Tag.NULL) : initial;
        owner.properties.put(name, new ClassDeclaration.Property(source.heap.intern(name), modifiers, type, value));
    }

    private void checkAsymmetry(String name, Modifiers modifiers, @Nullable DeclaredType type) {
        if (type == null) {
            throw error("Property with asymmetric visibility " + label(name) + " must have type");
        }
        // Both groups of bits run from public to private.
        int toSet = (modifiers.bits() & Modifiers.SET_VISIBILITY) / Modifiers.PUBLIC_SET;
        if ((modifiers.bits() & Modifiers.VISIBILITY) > toSet) {
            throw error("Visibility of property " + label(name) + " must not be weaker than set visibility");
        }
    }

    private String label(String name) {
        return owner.displayName() + "::$" + name;
    }
}
