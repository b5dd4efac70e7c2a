package zvalbook.compiler.decl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.Tag;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.PropertyHook;
import zvalbook.syntax.ast.TypeNode;

/** The properties of the class in scope, declared or promoted. */
final class Properties extends Part<Unit> {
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
            if (property.hooks() == null && isInInterface()) {
                throw error("Interfaces may only include hooked properties");
            } else if (property.hooks() == null && modifiers.has(Modifiers.ABSTRACT)) {
                throw error("Only hooked properties may be declared abstract");
            }
            String name = property.name();
            DeclaredType type = group.type() == null ? null : new TypeCompiler(unit).compile(group.type());
            checkNew(name, type);
            Initializer initial = defaultOf(property, type);
            Modifiers complete = complete(name, modifiers, type, initial);
            ClassDeclaration.Hooks hooks = hooks(name, modifiers, group.type(), property.hooks());
            AttributeList attributes = new Attributes(unit, group.attributes()).compile(Attribute.Target.PROPERTY);
            add(new ClassDeclaration.Property(
                    source.heap.intern(name),
                    complete,
                    type,
                    initial,
                    hooks,
                    false,
                    attributes,
                    new CodeString(property.docComment())));
        }
    }

    void promote(Param param, @Nullable DeclaredType type) {
        String name = param.name();
        checkModifiers(param.modifiers());
        checkNew(name, type);
        Modifiers complete = complete(name, param.modifiers(), type, null);
        ClassDeclaration.Hooks hooks = hooks(name, param.modifiers(), param.type(), param.hooks());
        AttributeList attributes =
                new Attributes(unit, param.attributes()).compile(Attribute.Target.PROPERTY, Attribute.Target.PARAMETER);
        add(new ClassDeclaration.Property(
                source.heap.intern(name),
                complete,
                type,
                null,
                hooks,
                true,
                attributes,
                new CodeString(param.docComment())));
    }

    private ClassDeclaration.@Nullable Hooks hooks(
            String name, Modifiers modifiers, @Nullable TypeNode type, @Nullable List<PropertyHook> hooks) {
        int line = source.line;
        ClassDeclaration.Hooks compiled =
                hooks == null ? null : new PropertyHooks(unit, name, modifiers, type).compile(hooks);
        source.line = line;
        return compiled;
    }

    private void add(ClassDeclaration.Property property) {
        owner.properties.put(property.name().toString(), property);
    }

    private boolean isInInterface() {
        return owner.kind == ClassDeclaration.Kind.INTERFACE;
    }

    private void checkModifiers(Modifiers modifiers) {
        if (owner.kind == ClassDeclaration.Kind.ENUM) {
            throw error("Enum " + owner.name + " cannot include properties");
        } else if (modifiers.has(Modifiers.FINAL) && modifiers.has(Modifiers.PRIVATE)) {
            throw error("Property cannot be both final and private");
        } else if (isInInterface() && modifiers.has(Modifiers.FINAL)) {
            throw error("Property in interface cannot be final");
        } else if (isInInterface() && modifiers.has(Modifiers.PROTECTED | Modifiers.PRIVATE)) {
            throw error("Property in interface cannot be protected or private");
        } else if (isInInterface() && modifiers.has(Modifiers.ABSTRACT)) {
            throw error(
                    "Property in interface cannot be explicitly abstract. All interface members are implicitly abstract");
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
                    + type.orNull().text() + " to allow null default value");
        }
        throw error("Cannot use " + TypeNames.ofType(literal.value()) + " as default value for property "
                + label(property.name()) + " of type " + type.text());
    }

    /** Adds what the class implies to the modifiers as written, and checks them. */
    private Modifiers complete(
            String name, Modifiers written, @Nullable DeclaredType type, @Nullable Initializer initial) {
        Modifiers modifiers = new Modifiers(withVisibility(written).bits()
                | (isInInterface() ? Modifiers.ABSTRACT : 0)
                | (owner.modifiers.bits() & Modifiers.READONLY));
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
        return modifiers;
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
