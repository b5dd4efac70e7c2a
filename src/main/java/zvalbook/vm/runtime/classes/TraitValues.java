package zvalbook.vm.runtime.classes;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.runtime.calls.Invoker;

/** Copies the constants and properties of traits. Two of one name must be declared alike. */
final class TraitValues {
    private static final int COMPARED_MODIFIERS = Modifiers.VISIBILITY | Modifiers.STATIC | Modifiers.READONLY;
    private static final String DIFFERS = "However, the definition differs and is considered incompatible";

    private final Vm vm;
    private final PhpClass type;
    private final InheritanceRules rules;

    TraitValues(Vm vm, PhpClass type, InheritanceRules rules) {
        this.vm = vm;
        this.type = type;
        this.rules = rules;
    }

    void copyConstants() {
        Map<String, PhpClass> sources = new HashMap<>();
        for (PhpClass trait : type.traits) {
            for (ClassConstant constant : trait.constants.values()) {
                ClassDeclaration.Constant offered = constant.declaration();
                String name = offered.name().toString();
                ClassConstant existing = type.constants.putIfAbsent(name, new ClassConstant(type, offered));
                if (existing == null) {
                    sources.put(name, trait);
                    hold(offered.value(), Edges.Kind.CONSTANT, name);
                } else if (!existing.modifiers().equals(offered.modifiers())
                        || !isSame(existing.type(), offered.type())
                        || !isSame(existing.declaration().value(), offered.value())) {
                    throw conflict(sources.getOrDefault(name, type), trait, "constant (" + name + ")", DIFFERS);
                }
            }
        }
    }

    /** The class's own properties, and then those that the traits add. */
    Collection<ClassDeclaration.Property> allProperties() {
        Map<PhpString, ClassDeclaration.Property> all = new LinkedHashMap<>();
        for (ClassDeclaration.Property own : type.declaration().properties()) {
            all.put(own.name(), own);
        }
        Map<PhpString, PhpClass> sources = new HashMap<>();
        for (PhpClass trait : type.traits) {
            for (PropertyInfo property : trait.properties()) {
                ClassDeclaration.Property offered = property.declaration();
                ClassDeclaration.Property existing = all.putIfAbsent(offered.name(), offered);
                if (existing != null) {
                    checkAlike(existing, offered, sources.getOrDefault(offered.name(), type), trait);
                } else {
                    checkMayTake(property);
                    sources.put(offered.name(), trait);
                    hold(offered.defaultValue(), Edges.Kind.DEFAULT, "$" + offered.name());
                }
            }
        }
        return all.values();
    }

    private void checkMayTake(PropertyInfo property) {
        if (type.isEnum()) {
            throw rules.breach("Enum " + type.displayName() + " cannot include properties");
        }
        if (type.declaration().modifiers().has(Modifiers.READONLY) && !property.isReadonly()) {
            throw rules.breach("Readonly class " + type.displayName()
                    + " cannot use trait with a non-readonly property " + property.fullName());
        }
    }

    private void checkAlike(
            ClassDeclaration.Property existing, ClassDeclaration.Property offered, PhpClass first, PhpClass second) {
        String what = "property ($" + offered.name() + ")";
        if (existing.hooks() != null || offered.hooks() != null) {
            throw conflict(
                    first,
                    second,
                    "hooked " + what,
                    "Conflict resolution between hooked properties is currently not supported");
        }
        if (((existing.modifiers().bits() ^ offered.modifiers().bits()) & COMPARED_MODIFIERS) != 0
                || !isSame(existing.type(), offered.type())
                || !isSame(PropertyInfo.defaultOf(existing), PropertyInfo.defaultOf(offered))) {
            throw conflict(first, second, what, DIFFERS);
        }
    }

    private boolean isSame(@Nullable DeclaredType one, @Nullable DeclaredType other) {
        return new Variance(vm.classes(), type, false).isSame(one, type, other, type);
    }

    private boolean isSame(@Nullable Initializer one, @Nullable Initializer other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        Value first = Invoker.evaluate(vm, one, type);
        Value second = null;
        try {
            second = Invoker.evaluate(vm, other, type);
            return Comparison.identical(vm, first, second);
        } finally {
            vm.heap().releaseTemporary(first);
            vm.heap().releaseTemporary(second);
        }
    }

    /** Each class that uses the trait has a count of its own on a literal or an expression. */
    private void hold(@Nullable Initializer value, Edges.Kind kind, String member) {
        if (value instanceof Initializer.Literal literal && literal.value().isCounted()) {
            literal.value().retain();
            vm.code().keep(type, literal, kind, type.displayName() + "::" + member);
        } else if (value instanceof Initializer.Computed computed) {
            computed.share();
        }
    }

    private FatalError conflict(PhpClass first, PhpClass second, String what, String why) {
        return rules.breach(first.displayName() + " and " + second.displayName() + " define the same " + what
                + " in the composition of " + type.displayName() + ". " + why + ". Class was composed");
    }
}
