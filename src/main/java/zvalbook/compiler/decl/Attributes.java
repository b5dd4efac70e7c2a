package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.Attribute.Target;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.expr.Part;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;

/** Attributes. Their arguments are checked, and so is where PHP's own ones stand. */
public final class Attributes extends Part<Unit> {
    private static final int ANY_TARGET = (1 << Target.values().length) - 1;

    private final List<AttributeGroup.Attribute> written = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    public Attributes(Unit unit, List<AttributeGroup> groups) {
        super(unit);
        groups.forEach(group -> written.addAll(group.attributes()));
    }

    /** The result is borrowed from the compilation. */
    public AttributeList compile(Target target) {
        return compile(target, null);
    }

    /** A promoted parameter is compiled for two targets. One of PHP's own attributes goes only to those that it suits. */
    AttributeList compile(Target target, @Nullable Target sibling) {
        if (written.isEmpty() || (!source.isStub() && source.evaluator.has(Behaviour.ATTRIBUTES_MEAN_NOTHING))) {
            return AttributeList.NONE;
        }
        Initializer deprecated = null;
        Initializer noDiscard = null;
        int line = source.line;
        List<List<Attribute.Arg>> arguments = new ArrayList<>();
        for (AttributeGroup.Attribute attribute : written) {
            source.line = attribute.line();
            String name = source.names.resolve(Symbol.Kind.CLASS, attribute.name());
            names.add(name);
            arguments.add(
                    attribute.arguments() == null
                            ? List.of()
                            : arguments(asPhpWritesThem(name, attribute.arguments())));
            if (attribute.arguments() != null) {
                deprecated = name.equalsIgnoreCase("Deprecated") ? keepAsObject(attribute) : deprecated;
                noDiscard = name.equalsIgnoreCase("NoDiscard") ? keepAsObject(attribute) : noDiscard;
            }
        }
        source.line = line;
        List<Attribute> compiled = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            int allowed = allowedTargets(names.get(i));
            if (sibling == null || (allowed & target.bit()) != 0 || (allowed & sibling.bit()) == 0) {
                String misuse = allowed == 0 || source.isStub() ? null : check(i, target, allowed);
                compiled.add(new Attribute(
                        keptName(source, written.get(i).name()),
                        arguments.get(i),
                        written.get(i).line(),
                        source.strictTypes,
                        misuse));
            }
        }
        return new AttributeList(List.copyOf(compiled), deprecated, noDiscard);
    }

    /** A class name as a declaration keeps it, resolved. Only an imported one is interned. */
    static CodeString keptName(Compilation source, Name name) {
        String resolved = source.names.resolve(Symbol.Kind.CLASS, name);
        boolean isImported = name.kind() == Name.Kind.UNQUALIFIED
                && source.names.imported(Symbol.of(Symbol.Kind.CLASS, name.text())) != null;
        if (isImported || source.isStub()) {
            return new CodeString(source.heap.intern(resolved));
        }
        return resolved.equals(name.text()) ? source.stringOf(name, resolved) : new CodeString(resolved);
    }

    private Initializer keepAsObject(AttributeGroup.Attribute attribute) {
        Expr creation = new Expr.New(attribute.name(), attribute.arguments(), attribute.line());
        Initializer object = Initializers.compile(unit, creation, Initializers.Use.ATTRIBUTE);
        object.retain();
        source.environment.keep(object);
        return object;
    }

    /** PHP's stubs give the reasons of these two by name, with the version first, and Reflection shows them so. */
    private Arguments asPhpWritesThem(String attribute, Arguments arguments) {
        List<Argument> given = arguments.list();
        if (!source.isStub()
                || !(attribute.equals("Deprecated") || attribute.equals("NoDiscard"))
                || given.stream().anyMatch(argument -> argument.name() != null)) {
            return arguments;
        }
        List<Argument> named = new ArrayList<>();
        for (Argument argument : given) {
            named.add(0, new Argument(named.isEmpty() ? "message" : "since", argument.value(), false, argument.line()));
        }
        return new Arguments(named, false, arguments.endLine());
    }

    private List<Attribute.Arg> arguments(Arguments arguments) {
        if (arguments.firstClassCallable()) {
            throw error("Cannot create Closure as attribute argument");
        }
        List<Attribute.Arg> compiled = new ArrayList<>();
        Set<String> named = new HashSet<>();
        for (Argument argument : arguments.list()) {
            if (argument.unpack()) {
                throw error("Cannot use unpacking in attribute argument list");
            } else if (argument.name() == null && !named.isEmpty()) {
                throw error("Cannot use positional argument after named argument");
            } else if (argument.name() != null && !named.add(argument.name())) {
                throw error("Duplicate named parameter $" + argument.name());
            }
            CodeString name = argument.name() != null && source.isStub()
                    ? new CodeString(source.heap.intern(argument.name()))
                    : source.stringOf(argument, argument.name());
            Initializer value = Initializers.compile(unit, argument.value(), Initializers.Use.ATTRIBUTE);
            compiled.add(new Attribute.Arg(name, source.valueOf(argument.value(), value)));
        }
        return List.copyOf(compiled);
    }

    /** Checks one of PHP's own attributes. Returns the error that is put off, if there is one. */
    private @Nullable String check(int index, Target target, int allowed) {
        String name = names.get(index);
        boolean isDelayed = NameScope.includes(names, "DelayedTargetValidation");
        if ((allowed & target.bit()) == 0 && !isDelayed) {
            throw error(target.refusal(name, allowed));
        }
        if (NameScope.includes(names.subList(index + 1, names.size()), name)) {
            throw error("Attribute \"" + name + "\" must not be repeated");
        }
        String misuse = target == Target.CLASS ? misuseOnClass(Symbol.lowerCase(name), unit.scope.owner()) : null;
        if (target == Target.METHOD && unit.scope.hookedProperty() != null && name.equalsIgnoreCase("NoDiscard")) {
            misuse = "#[\\NoDiscard] is not supported for property hooks";
        }
        if (misuse != null && !isDelayed) {
            throw error(misuse);
        }
        return misuse;
    }

    /** None for a user's attribute, which is not checked until Reflection asks for it. */
    private static int allowedTargets(String name) {
        return switch (Symbol.lowerCase(name)) {
            case "attribute", "allowdynamicproperties" -> Target.CLASS.bit();
            case "returntypewillchange" -> Target.METHOD.bit();
            case "sensitiveparameter" -> Target.PARAMETER.bit();
            case "override" -> Target.METHOD.bit() | Target.PROPERTY.bit();
            case "nodiscard" -> Target.FUNCTION.bit() | Target.METHOD.bit();
            case "deprecated" -> ANY_TARGET & ~(Target.PROPERTY.bit() | Target.PARAMETER.bit());
            case "delayedtargetvalidation" -> ANY_TARGET;
            default -> 0;
        };
    }

    /** Why one of PHP's own class attributes does not suit this kind of class, or null if it does. */
    private static @Nullable String misuseOnClass(String key, ClassScope type) {
        String kind = Symbol.lowerCase(type.kind.name());
        boolean isClass = type.kind == ClassDeclaration.Kind.CLASS;
        if (key.equals("allowdynamicproperties") && (!isClass || type.modifiers.has(Modifiers.READONLY))) {
            return misapplied("AllowDynamicProperties", isClass ? "readonly class" : kind, type);
        } else if (key.equals("attribute") && (!isClass || type.modifiers.has(Modifiers.ABSTRACT))) {
            return misapplied("Attribute", isClass ? "abstract class" : kind, type);
        } else if (key.equals("deprecated") && type.kind != ClassDeclaration.Kind.TRAIT) {
            return misapplied("Deprecated", kind, type);
        }
        return null;
    }

    private static String misapplied(String attribute, String kind, ClassScope type) {
        return "Cannot apply #[\\" + attribute + "] to " + kind + " " + type.displayName();
    }
}
