package zvalbook.vm.runtime.classes;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.types.Coercion;
import zvalbook.vm.runtime.types.TypeCheck;

/** A class constant or an enum case. Unless it is a literal, its value is worked out when it is first used. */
public final class ClassConstant {
    private final PhpClass owner;
    private final ClassDeclaration.Constant declaration;
    private @Nullable Value computed;
    private boolean computing;
    private boolean warning;

    ClassConstant(PhpClass owner, ClassDeclaration.Constant declaration) {
        this.owner = owner;
        this.declaration = declaration;
    }

    public PhpClass owner() {
        return owner;
    }

    public PhpString name() {
        return declaration.name();
    }

    public Modifiers modifiers() {
        return declaration.modifiers();
    }

    public @Nullable DeclaredType type() {
        return declaration.type();
    }

    public boolean isCase() {
        return declaration.isCase();
    }

    public ClassDeclaration.Constant declaration() {
        return declaration;
    }

    /** Whether each use has to go through {@link #checkUse}. */
    public boolean needsCheck() {
        return owner.isTrait() || declaration.attributes().isDeprecated();
    }

    /** Refuses the constant of a trait, and warns of a deprecated one. {@code spelling} names the class. */
    public void checkUse(Vm vm, String spelling) {
        if (owner.isTrait()) {
            throw vm.error("Cannot access trait constant " + spelling + "::" + name() + " directly");
        }
        // The message of #[Deprecated] may use this very constant, which must not warn again.
        if (declaration.attributes().isDeprecated() && !warning) {
            warning = true;
            try {
                String subject = (isCase() ? "Enum case " : "Constant ") + owner.displayName() + "::" + name();
                AttributeWarnings.deprecated(vm, subject, declaration.attributes(), owner, owner.isBuiltin());
            } finally {
                warning = false;
            }
            vm.pending().check();
        }
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return modifiers().has(Modifiers.PUBLIC)
                || scope == owner
                || (modifiers().has(Modifiers.PROTECTED) && owner.isRelatedTo(scope));
    }

    /** The borrowed value, if nothing has to run to find it. */
    public @Nullable Value known() {
        return !isCase() && declaration.value() instanceof Initializer.Literal literal ? literal.value() : computed;
    }

    /** The borrowed value. */
    public Value value(Vm vm) {
        if (known() == null) {
            Value value = declaration.value() == null ? null : Invoker.evaluate(vm, declaration.value(), owner);
            if (computed != null) {
                // The expression ran an autoloader, which used the constant and so evaluated it first.
                vm.heap().release(value);
            } else {
                computed = isCase() ? Enums.newCase(vm, owner, name(), value) : checked(vm, value);
                owner.values().freeExpression(declaration.value(), isCase());
            }
        }
        return known();
    }

    /** As {@link #value}, from a constant expression: {@code zend_get_class_constant_ex} refuses a cycle. */
    public Value valueForConstant(Vm vm, String spelling) {
        if (computing && known() == null) {
            throw vm.error("Cannot declare self-referencing constant " + spelling + "::" + name());
        }
        computing = true;
        try {
            return value(vm);
        } finally {
            computing = false;
        }
    }

    private Value checked(Vm vm, Value owned) {
        DeclaredType type = declaration.type();
        if (type == null || TypeCheck.accepts(vm, type, owned, owner, owner)) {
            return owned;
        }
        Value widened = Coercion.coerce(vm, type, owned, true);
        String given = TypeNames.ofType(owned);
        vm.heap().release(owned);
        if (widened == null) {
            throw vm.typeError("Cannot assign " + given + " to class constant " + owner.displayName() + "::" + name()
                    + " of type " + type.text());
        }
        return widened;
    }

    void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.CONSTANT, PhpString.permanent(owner.displayName() + "::" + name()), computed);
    }
}
