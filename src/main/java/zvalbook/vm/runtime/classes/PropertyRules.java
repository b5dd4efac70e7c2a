package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Parameter;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.types.TypeCheck;

/** {@code do_inherit_property}: checks a property that is declared again, and gives it the hooks that it inherits. */
final class PropertyRules {
    private record Overriding(PropertyInfo own, PropertyInfo inherited) {}

    private final Classes classes;
    private final PhpClass type;
    private final InheritanceRules rules;
    private final List<Overriding> overridings = new ArrayList<>();

    PropertyRules(Classes classes, PhpClass type, InheritanceRules rules) {
        this.classes = classes;
        this.type = type;
        this.rules = rules;
    }

    void inherit(PropertyInfo own, PropertyInfo inherited) {
        checkModifiers(own, inherited);
        inheritHook(own, own.getter(), inherited, true);
        inheritHook(own, own.setter(), inherited, false);
        if (inherited.type() == null && own.type() != null) {
            throw rules.breach("Type of " + own.fullName() + " must be omitted to match the parent definition in class "
                    + inherited.owner().displayName());
        }
        overridings.add(new Overriding(own, inherited));
    }

    private void checkModifiers(PropertyInfo own, PropertyInfo inherited) {
        String name = type.displayName() + "::$" + own.name();
        if (inherited.modifiers().has(Modifiers.FINAL | Modifiers.PRIVATE_SET)) {
            throw rules.breach("Cannot override final property " + inherited.fullName());
        }
        if (own.isStatic() != inherited.isStatic()) {
            throw rules.breach("Cannot redeclare " + (own.isStatic() ? "non static " : "static ") + inherited.fullName()
                    + " as " + (own.isStatic() ? "static " : "non static ") + name);
        }
        if (own.isReadonly() != inherited.isReadonly() && !inherited.modifiers().has(Modifiers.ABSTRACT)) {
            throw rules.breach("Cannot redeclare " + (own.isReadonly() ? "non-readonly" : "readonly") + " property "
                    + inherited.fullName() + " as " + (own.isReadonly() ? "readonly " : "non-readonly ") + name);
        }
        boolean canBeSet = !inherited.isVirtual() || inherited.setter() != null;
        if (canBeSet && setVisibility(own) != 0) {
            int allowed = setVisibility(inherited) != 0
                    ? setVisibility(inherited)
                    : (inherited.modifiers().bits() & Modifiers.VISIBILITY) * Modifiers.PUBLIC_SET;
            if (setVisibility(own) > allowed) {
                String where = " (as in class " + inherited.owner().displayName() + ")";
                throw rules.breach("Set access level of " + name + " must be "
                        + (setVisibility(inherited) == 0
                                ? "omitted" + where
                                : "protected(set)" + where + " or weaker"));
            }
        }
        if (Visibility.isNarrower(own.modifiers(), inherited.modifiers())) {
            throw rules.breach("Access level to " + name + Visibility.demand(inherited.modifiers(), inherited.owner()));
        }
    }

    /** The bit of a set visibility that is narrower than the property's own, or 0. */
    private static int setVisibility(PropertyInfo property) {
        int bits = property.modifiers().bits();
        int toSet = property.isReadonly() && (bits & Modifiers.SET_VISIBILITY) == 0
                ? Modifiers.PROTECTED_SET
                : bits & Modifiers.SET_VISIBILITY;
        return toSet > (bits & Modifiers.VISIBILITY) * Modifiers.PUBLIC_SET ? toSet : 0;
    }

    private void inheritHook(PropertyInfo own, @Nullable PhpFunction hook, PropertyInfo inherited, boolean isGet) {
        PhpFunction above = isGet ? inherited.getter() : inherited.setter();
        if (hook != null && (above != null || allows(inherited, isGet))) {
            rules.noteOverriding(hook);
        }
        if (above == null || above == hook || (hook == null && above.isAbstract() && allows(own, isGet))) {
            return;
        }
        if (hook == null && own.owner() == type) {
            own.inheritHook(above, isGet);
        } else if (hook == null) {
            rules.noteUnmet(above);
        } else if (above.modifiers().has(Modifiers.FINAL)) {
            throw rules.breach("Cannot override final property hook " + above.fullName() + "()");
        } else {
            rules.checkMethod(hook, above);
        }
    }

    /** Whether it can be read, or written, without a hook. */
    private static boolean allows(PropertyInfo property, boolean reading) {
        return !property.isVirtual() && (reading || !property.isReadonly());
    }

    /** A missing class is an error if {@code isFinal}, and else gives false. */
    boolean checkTypes(boolean isFinal) {
        for (Overriding pair : overridings) {
            Variance variance = new Variance(classes, type, isFinal);
            boolean fits = fits(variance, pair.own(), pair.inherited());
            if (variance.missingClass() != null && !isFinal) {
                return false;
            }
            if (!fits || variance.missingClass() != null) {
                PropertyInfo inherited = pair.inherited();
                String relation = isReadOnly(inherited) ? "subtype of " : isWriteOnly(inherited) ? "supertype of " : "";
                throw rules.breach("Type of " + pair.own().fullName() + " must be " + relation
                        + TypeCheck.describe(inherited.type(), inherited.owner(), null) + " (as in class "
                        + inherited.owner().displayName() + ")");
            }
        }
        for (PropertyInfo property : type.properties()) {
            if (property.owner() == type && property.setter() != null && !checkSetter(property, isFinal)) {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(Variance variance, PropertyInfo own, PropertyInfo inherited) {
        if (own.type() == null || inherited.type() == null) {
            return own.type() == null && inherited.type() == null;
        }
        return (isWriteOnly(inherited)
                        || variance.isSubtype(own.type(), own.owner(), inherited.type(), inherited.owner()))
                && (isReadOnly(inherited)
                        || variance.isSubtype(inherited.type(), inherited.owner(), own.type(), own.owner()));
    }

    private static boolean isReadOnly(PropertyInfo property) {
        return property.isVirtual() && property.setter() == null;
    }

    private static boolean isWriteOnly(PropertyInfo property) {
        return property.isVirtual() && property.getter() == null;
    }

    private boolean checkSetter(PropertyInfo property, boolean isFinal) {
        Parameter parameter = property.setter().parameterFor(0);
        if (property.setter().scope() != type || parameter.type() == null) {
            return true;
        }
        Variance variance = new Variance(classes, type, isFinal);
        boolean fits = variance.isSubtype(property.type(), type, parameter.type(), type);
        if (!fits || (isFinal && variance.missingClass() != null)) {
            throw rules.breach("Type of parameter $" + parameter.name() + " of hook " + property.fullName()
                    + "::set must be compatible with property type");
        }
        return variance.missingClass() == null;
    }

    /** The checks that need to know what has been inherited. */
    void checkWhole() {
        for (PropertyInfo property : type.properties()) {
            if (property.owner() != type) {
                continue;
            }
            if (property.isHooked()) {
                checkHooked(property);
            }
            if (property.declaration().attributes().has("Override")
                    && !type.isTrait()
                    && overridings.stream().noneMatch(pair -> pair.own() == property)) {
                throw rules.breach(
                        property.fullName() + " has #[\\Override] attribute, but no matching parent property exists");
            }
        }
    }

    private void checkHooked(PropertyInfo property) {
        String name = property.fullName();
        if (property.isVirtual() && property.declaration().defaultValue() != null) {
            throw rules.breach("Cannot specify default value for virtual hooked property " + name);
        }
        if (!property.isVirtual()
                && property.getter() != null
                && property.getter().header().returnsRef()
                && property.setter() != null) {
            throw rules.breach("Get hook of backed property " + type.displayName() + "::" + property.name()
                    + " with set hook may not return by reference");
        }
        if (property.modifiers().has(Modifiers.ABSTRACT)
                && property.hooks().stream().noneMatch(PhpFunction::isAbstract)) {
            throw rules.breach("Abstract property " + name + " must specify at least one abstract hook");
        }
        if (setVisibility(property) != 0 && (isReadOnly(property) || isWriteOnly(property))) {
            throw rules.breach((isReadOnly(property) ? "Read-only" : "Write-only") + " virtual property " + name
                    + " must not specify asymmetric visibility");
        }
    }
}
