package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.CompileError;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.expr.Part;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;

/** Attributes. Their arguments are checked, and so is where PHP's own ones stand. */
public final class Attributes extends Part<Unit> {
    /** What an attribute can be put on, in the order in which messages list them. */
    public enum Target {
        CLASS,
        FUNCTION,
        METHOD,
        PROPERTY,
        CLASS_CONSTANT,
        PARAMETER,
        CONSTANT;

        String label() {
            return Symbol.lowerCase(name()).replace('_', ' ');
        }
    }

    public Attributes(Unit unit) {
        super(unit);
    }

    /** A promoted parameter has two targets, and an attribute need suit only one. */
    public AttributeList compile(List<AttributeGroup> groups, Target... targets) {
        if (groups.isEmpty() || (!source.isStub() && source.evaluator.has(Behaviour.ATTRIBUTES_MEAN_NOTHING))) {
            return AttributeList.NONE;
        }
        Initializer deprecated = null;
        Initializer noDiscard = null;
        int line = source.line;
        List<String> names = new ArrayList<>();
        for (AttributeGroup group : groups) {
            for (AttributeGroup.Attribute attribute : group.attributes()) {
                source.line = attribute.line();
                names.add(source.names.resolve(Symbol.Kind.CLASS, attribute.name()));
                if (attribute.arguments() != null) {
                    checkArguments(attribute.arguments());
                    String name = names.get(names.size() - 1);
                    deprecated = name.equalsIgnoreCase("Deprecated") ? keepAsObject(attribute) : deprecated;
                    noDiscard = name.equalsIgnoreCase("NoDiscard") ? keepAsObject(attribute) : noDiscard;
                }
            }
        }
        source.line = line;
        for (int i = 0; i < names.size() && !source.isStub(); i++) {
            checkPlacement(names, i, targets);
        }
        return new AttributeList(List.copyOf(names), deprecated, noDiscard);
    }

    private Initializer keepAsObject(AttributeGroup.Attribute attribute) {
        Expr creation = new Expr.New(attribute.name(), attribute.arguments(), attribute.line());
        Initializer object = Initializers.compile(unit, creation, Initializers.Use.ATTRIBUTE);
        Initializers.retain(object);
        source.environment.keep(object);
        return object;
    }

    private void checkArguments(Arguments arguments) {
        if (arguments.firstClassCallable()) {
            throw error("Cannot create Closure as attribute argument");
        }
        Set<String> named = new HashSet<>();
        for (Argument argument : arguments.list()) {
            if (argument.unpack()) {
                throw error("Cannot use unpacking in attribute argument list");
            } else if (argument.name() == null && !named.isEmpty()) {
                throw error("Cannot use positional argument after named argument");
            } else if (argument.name() != null && !named.add(argument.name())) {
                throw error("Duplicate named parameter $" + argument.name());
            }
            Initializers.compile(unit, argument.value(), Initializers.Use.ATTRIBUTE);
        }
    }

    private void checkPlacement(List<String> names, int index, Target[] targets) {
        String name = names.get(index);
        List<Target> allowed = allowedTargets(Symbol.lowerCase(name));
        if (allowed.isEmpty()) {
            return;
        }
        if (Collections.disjoint(allowed, List.of(targets)) && !NameScope.includes(names, "DelayedTargetValidation")) {
            StringJoiner list = new StringJoiner(", ");
            for (Target target : allowed) {
                list.add(target.label());
            }
            throw error("Attribute \"" + name + "\" cannot target " + targets[0].label() + " (allowed targets: " + list
                    + ")");
        }
        if (NameScope.includes(names.subList(index + 1, names.size()), name)) {
            throw error("Attribute \"" + name + "\" must not be repeated");
        }
    }

    /** Empty for a user's attribute, which is not checked until Reflection asks for it. */
    private static List<Target> allowedTargets(String key) {
        return switch (key) {
            case "attribute", "allowdynamicproperties" -> List.of(Target.CLASS);
            case "returntypewillchange" -> List.of(Target.METHOD);
            case "sensitiveparameter" -> List.of(Target.PARAMETER);
            case "override" -> List.of(Target.METHOD, Target.PROPERTY);
            case "nodiscard" -> List.of(Target.FUNCTION, Target.METHOD);
            case "deprecated" ->
                List.of(Target.CLASS, Target.FUNCTION, Target.METHOD, Target.CLASS_CONSTANT, Target.CONSTANT);
            case "delayedtargetvalidation" -> List.of(Target.values());
            default -> List.of();
        };
    }

    /** Checks that PHP's own class attributes suit this kind of class. */
    void checkOnClass(AttributeList attributes, ClassScope type) {
        List<String> names = attributes.names();
        if (names.isEmpty() || source.isStub() || NameScope.includes(names, "DelayedTargetValidation")) {
            return;
        }
        String kind = Symbol.lowerCase(type.kind.name());
        boolean isClass = type.kind == ClassDeclaration.Kind.CLASS;
        if (NameScope.includes(names, "AllowDynamicProperties")
                && (!isClass || type.modifiers.has(Modifiers.READONLY))) {
            throw misapplied("AllowDynamicProperties", isClass ? "readonly class" : kind, type);
        } else if (NameScope.includes(names, "Attribute") && (!isClass || type.modifiers.has(Modifiers.ABSTRACT))) {
            throw misapplied("Attribute", isClass ? "abstract class" : kind, type);
        } else if (NameScope.includes(names, "Deprecated") && type.kind != ClassDeclaration.Kind.TRAIT) {
            throw misapplied("Deprecated", kind, type);
        }
    }

    private CompileError misapplied(String attribute, String kind, ClassScope type) {
        return error("Cannot apply #[\\" + attribute + "] to " + kind + " " + type.displayName());
    }
}
