package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.code.TraitUse;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.KnownDeclarations;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.expr.Part;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;

/** The body of one class: its constants, cases, methods and traits. */
final class ClassMembers extends Part<Unit> {
    final List<FunctionCode> methods = new ArrayList<>();
    private final List<String> traits = new ArrayList<>();
    private final List<TraitUse.Precedence> precedences = new ArrayList<>();
    private final List<TraitUse.Alias> aliases = new ArrayList<>();

    private final Map<String, CodeString> strings = new LinkedHashMap<>();
    private final ClassScope owner;
    private final boolean isBacked;

    ClassMembers(Unit unit, boolean isBacked) {
        super(unit);
        this.owner = unit.scope.owner();
        this.isBacked = isBacked;
    }

    void compile(Member member) {
        source.line = member.line();
        if (member instanceof Member.Method method) {
            method(method);
        } else if (member instanceof Member.Properties properties) {
            new Properties(unit).declare(properties);
        } else if (member instanceof Member.Constants constants) {
            for (Constant constant : constants.constants()) {
                constant(constant, constants);
            }
        } else if (member instanceof Member.EnumCase enumCase) {
            enumCase(enumCase);
        } else {
            traits((Member.TraitUse) member);
        }
    }

    private boolean isInterface() {
        return owner.kind == ClassDeclaration.Kind.INTERFACE;
    }

    private void method(Member.Method method) {
        Modifiers modifiers = Properties.withVisibility(method.modifiers());
        String label = owner.displayName() + "::" + method.name() + "()";
        if (modifiers.has(Modifiers.PRIVATE)
                && modifiers.has(Modifiers.FINAL)
                && !Symbol.sameName(method.name(), "__construct")) {
            source.report(DeclarationMessages.finalPrivateMethod());
        }
        if (modifiers.has(Modifiers.ABSTRACT)) {
            checkMayBeAbstract(method.name(), label);
        }
        if (isInterface()) {
            if (!modifiers.has(Modifiers.PUBLIC)) {
                throw error("Access type for interface method " + label + " must be public");
            } else if (modifiers.has(Modifiers.FINAL)) {
                throw error("Interface method " + label + " must not be final");
            }
            modifiers = new Modifiers(modifiers.bits() | Modifiers.ABSTRACT);
        }
        checkBody(method, modifiers, label);
        if (owner.methods.containsKey(Symbol.lowerCase(method.name()))) {
            throw error("Cannot redeclare " + label);
        }
        Scope scope = new Scope(FunctionCode.Kind.METHOD, method.name(), owner, !modifiers.has(Modifiers.STATIC));
        FunctionSource written = new FunctionSource(
                scope, modifiers, method.signature(), method.body(), List.of(), method.line(), method.endLine());
        methods.add(new FunctionBody(source, written).compile());
    }

    private void checkMayBeAbstract(String name, String label) {
        if (owner.modifiers.has(Modifiers.ABSTRACT) || owner.kind == ClassDeclaration.Kind.TRAIT) {
            return;
        }
        if (owner.isAnonymous()) {
            throw error("Anonymous class method " + name + "() must not be abstract");
        } else if (owner.kind != ClassDeclaration.Kind.CLASS) {
            throw error((isInterface() ? "Interface" : "Enum") + " method " + label + " must not be abstract");
        }
        throw error("Class " + owner.name + " declares abstract method " + name
                + "() and must therefore be declared abstract");
    }

    private void checkBody(Member.Method method, Modifiers modifiers, String label) {
        if (modifiers.has(Modifiers.ABSTRACT)) {
            String what = (isInterface() ? "Interface" : "Abstract") + " function " + label;
            if (modifiers.has(Modifiers.PRIVATE) && owner.kind != ClassDeclaration.Kind.TRAIT) {
                throw error(what + " cannot be declared private");
            } else if (method.body() != null) {
                throw error(what + " cannot contain body");
            }
        } else if (method.body() == null && !source.isStub()) {
            throw error("Non-abstract method " + label + " must contain body");
        }
    }

    private void constant(Constant constant, Member.Constants group) {
        String label = owner.displayName() + "::" + constant.name();
        Modifiers modifiers = Properties.withVisibility(group.modifiers());
        DeclaredType type = group.type() == null ? null : new TypeCompiler(unit).compile(group.type());
        if (type != null && type.has(DeclaredType.VOID | DeclaredType.NEVER | DeclaredType.CALLABLE)) {
            throw error("Class constant " + label + " cannot have type " + type.text());
        } else if (modifiers.has(Modifiers.PRIVATE) && modifiers.has(Modifiers.FINAL)) {
            throw error("Private constant " + label + " cannot be final as it is not visible to other classes");
        }
        Initializer value = Initializers.compile(unit, constant.value(), Initializers.Use.MEMBER);
        if (type != null && value instanceof Initializer.Literal literal) {
            value = Initializers.fit(literal, type);
            if (value == null) {
                throw error("Cannot use " + TypeNames.ofType(literal.value()) + " as value for class constant " + label
                        + " of type " + type.text());
            }
        }
        if (isInterface() && !modifiers.has(Modifiers.PUBLIC)) {
            throw error("Access type for interface constant " + label + " must be public");
        }
        AttributeList attributes = new Attributes(unit, group.attributes()).compile(Attribute.Target.CLASS_CONSTANT);
        add(new ClassDeclaration.Constant(
                source.heap.intern(constant.name()),
                modifiers,
                type,
                value,
                false,
                attributes,
                new CodeString(constant.docComment())));
        if (value instanceof Initializer.Literal literal
                && owner.kind != ClassDeclaration.Kind.TRAIT
                && !attributes.isDeprecated()) {
            owner.constantValues.put(constant.name(), KnownDeclarations.inlinable(literal.value()));
        }
    }

    private void enumCase(Member.EnumCase enumCase) {
        String name = enumCase.name();
        if (owner.kind != ClassDeclaration.Kind.ENUM) {
            throw error("Case can only be used in enums");
        } else if (isBacked && enumCase.value() == null) {
            throw error("Case " + name + " of backed enum " + owner.name + " must have a value");
        } else if (!isBacked && enumCase.value() != null) {
            throw error("Case " + name + " of non-backed enum " + owner.name + " must not have a value");
        }
        Initializer value = isBacked ? Initializers.compile(unit, enumCase.value(), Initializers.Use.ENUM_CASE) : null;
        AttributeList attributes = new Attributes(unit, enumCase.attributes()).compile(Attribute.Target.CLASS_CONSTANT);
        add(new ClassDeclaration.Constant(
                source.heap.intern(name),
                new Modifiers(Modifiers.PUBLIC),
                null,
                value,
                true,
                attributes,
                new CodeString(enumCase.docComment())));
    }

    private void add(ClassDeclaration.Constant constant) {
        String name = constant.name().toString();
        if (Symbol.sameName(name, "class")) {
            throw error("A class constant must not be called 'class'; it is reserved for class name fetching");
        } else if (owner.constants.putIfAbsent(name, constant) != null) {
            throw error("Cannot redefine class constant " + owner.displayName() + "::" + name);
        }
    }

    private void traits(Member.TraitUse use) {
        for (Name trait : use.traits()) {
            if (isInterface()) {
                throw error("Cannot use traits inside of interfaces. " + trait.text() + " is used in " + owner.name);
            }
            traits.add(traitName(trait));
            strings.put(traitName(trait), Attributes.keptName(source, trait));
        }
        for (Member.TraitAdaptation adaptation : use.adaptations()) {
            if (adaptation instanceof Member.TraitPrecedence rule) {
                List<String> losers =
                        rule.insteadOf().stream().map(this::traitName).toList();
                precedences.add(new TraitUse.Precedence(traitName(rule.trait()), rule.method(), losers));
            } else {
                alias((Member.TraitAlias) adaptation);
            }
        }
    }

    private void alias(Member.TraitAlias rule) {
        if (rule.modifiers().has(Modifiers.STATIC | Modifiers.ABSTRACT)) {
            String modifier = rule.modifiers().has(Modifiers.STATIC) ? "static" : "abstract";
            throw error("Cannot use \"" + modifier + "\" as method modifier in trait alias");
        }
        String trait = rule.trait() == null ? null : traitName(rule.trait());
        if (rule.alias() != null) {
            strings.putIfAbsent(rule.alias(), new CodeString(rule.alias()));
        }
        aliases.add(new TraitUse.Alias(trait, rule.method(), rule.modifiers(), rule.alias()));
    }

    private String traitName(Name name) {
        return unit.classNames.resolveAs(name, "trait name");
    }

    TraitUse traitUse() {
        return new TraitUse(
                List.copyOf(traits),
                List.copyOf(precedences),
                List.copyOf(aliases),
                strings.isEmpty() ? Map.of() : strings);
    }
}
