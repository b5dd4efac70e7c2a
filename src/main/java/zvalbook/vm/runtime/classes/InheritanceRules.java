package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpString;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.runtime.calls.PhpFunction;

/** What PHP demands of a class that extends or implements others. A breach is a fatal error, in PHP's words. */
final class InheritanceRules {
    /** Marks a builtin method whose return type a user's method may still leave out. */
    private static final String TENTATIVE = "Tentative";

    private static final int ABSTRACT_METHODS_NAMED = 3;

    /** A signature still to be checked. The names are for messages, which call a trait's abstract method by its trait. */
    private record Overriding(PhpFunction own, String ownName, PhpFunction inherited, String inheritedName) {}

    private final Vm vm;
    private final PhpClass type;
    private final List<Overriding> unchecked = new ArrayList<>();
    private final Set<PhpFunction> overriding = new HashSet<>();
    private final List<PhpFunction> unmetHooks = new ArrayList<>();

    InheritanceRules(Vm vm, PhpClass type) {
        this.vm = vm;
        this.type = type;
    }

    void checkParent(PhpClass parent) {
        String start = "Class " + type.displayName() + " cannot extend ";
        Modifiers modifiers = parent.declaration().modifiers();
        if (parent.declaration().kind() != ClassDeclaration.Kind.CLASS) {
            throw breach(start + parent.kindName() + " " + parent.displayName());
        }
        if (modifiers.has(Modifiers.FINAL)) {
            throw breach(start + "final class " + parent.displayName());
        }
        boolean readonly = type.declaration().modifiers().has(Modifiers.READONLY);
        if (readonly != modifiers.has(Modifiers.READONLY)) {
            throw breach((readonly ? "Readonly class " : "Non-readonly class ") + type.displayName() + " cannot extend "
                    + (readonly ? "non-readonly class " : "readonly class ") + parent.displayName());
        }
    }

    void checkInterfaces(List<PhpClass> interfaces) {
        Set<PhpClass> seen = new HashSet<>();
        for (PhpClass contract : interfaces) {
            if (!contract.isInterface()) {
                throw breach(type.displayName() + " cannot implement " + contract.displayName()
                        + " - it is not an interface");
            }
            if (!seen.add(contract)) {
                throw breach(
                        subject() + " cannot implement previously implemented interface " + contract.displayName());
            }
        }
    }

    void checkConstant(ClassConstant own, ClassConstant inherited) {
        String name = type.displayName() + "::" + own.name();
        String inheritedName = inherited.owner().displayName() + "::" + own.name();
        if (Visibility.isNarrower(own.modifiers(), inherited.modifiers())) {
            String demand = Visibility.demand(inherited.modifiers(), inherited.owner());
            throw breach("Access level to " + name
                    + (inherited.owner().isInterface() ? demand.replace("in class", "in interface") : demand));
        }
        if (inherited.modifiers().has(Modifiers.FINAL)) {
            throw breach(
                    own.owner().displayName() + "::" + own.name() + " cannot override final constant " + inheritedName);
        }
        if (own.owner() != type && !own.owner().isA(inherited.owner())) {
            throw breach(subject() + " inherits both " + own.owner().displayName() + "::" + own.name() + " and "
                    + inheritedName + ", which is ambiguous");
        }
        if (inherited.type() != null
                && (own.type() == null
                        || !new Variance(vm.classes(), type, false)
                                .isSubtype(own.type(), own.owner(), inherited.type(), inherited.owner()))) {
            throw breach("Type of " + name + " must be compatible with " + inheritedName + " of type "
                    + inherited.type().text());
        }
    }

    void checkNotDeclared(PhpFunction generated) {
        if (type.method(generated.name().toString()) != null) {
            throw breach("Cannot redeclare " + type.displayName() + "::"
                    + Symbol.lowerCase(generated.name().toString()) + "()");
        }
    }

    void checkMethod(PhpFunction own, PhpFunction inherited) {
        boolean constructor = inherited.name().toString().equalsIgnoreCase("__construct");
        if (inherited.isPrivate() && !inherited.isAbstract() && !constructor) {
            return;
        }
        checkModifiers(own, inherited);
        // do_inheritance_check_on_method compares a constructor only with an abstract one.
        if (constructor && !inherited.isAbstract()) {
            return;
        }
        noteOverriding(own);
        if (own.scope() == type) {
            own.override(inherited);
        }
        if (Visibility.isNarrower(own.modifiers(), inherited.modifiers())) {
            throw breach(
                    "Access level to " + own.fullName() + "()"
                            + Visibility.demand(inherited.modifiers(), inherited.scope()),
                    own);
        }
        if (!type.isBuiltin() && !own.isBuiltin()) {
            unchecked.add(new Overriding(own, own.fullName(), inherited, inherited.fullName()));
        }
    }

    /** Checks a method against a trait's abstract one. As in {@code zend_add_trait_method}, visibility is ignored. */
    void checkAgainstTrait(PhpFunction own, PhpFunction ownAsNamed, PhpFunction demand, PhpFunction inTrait) {
        checkModifiers(own, inTrait);
        noteOverriding(own);
        unchecked.add(new Overriding(own, ownAsNamed.fullName(), demand, inTrait.fullName()));
    }

    private void checkModifiers(PhpFunction own, PhpFunction inherited) {
        String inClass = " in class " + own.scope().displayName();
        String method = inherited.scope().displayName() + "::" + own.name() + "()";
        if (inherited.modifiers().has(Modifiers.FINAL)) {
            throw breach("Cannot override final method " + inherited.fullName() + "()", own);
        }
        if (own.isStatic() != inherited.isStatic()) {
            throw breach(
                    (own.isStatic()
                                    ? "Cannot make non static method " + method + " static"
                                    : "Cannot make static method " + method + " non static")
                            + inClass,
                    own);
        }
        if (own.isAbstract() && !inherited.isAbstract()) {
            throw breach("Cannot make non abstract method " + method + " abstract" + inClass, own);
        }
    }

    void noteOverriding(PhpFunction own) {
        overriding.add(own);
    }

    /** An interface's hook that an inherited property does not provide. */
    void noteUnmet(PhpFunction hook) {
        unmetHooks.add(hook);
    }

    /** Checks the overriding methods' signatures. A missing class is an error if {@code isFinal}, and else gives false. */
    boolean checkSignatures(boolean isFinal) {
        List<Diagnostic> deprecations = new ArrayList<>();
        boolean decided = true;
        for (Overriding pair : unchecked) {
            Variance variance = new Variance(vm.classes(), type, isFinal);
            boolean parameters = variance.parametersFit(pair.own(), pair.inherited());
            boolean result = variance.resultFits(pair.own(), pair.inherited());
            if (parameters && result && variance.missingClass() == null) {
                continue;
            }
            String own = pair.own().signature(pair.ownName());
            String inherited = pair.inherited().signature(pair.inheritedName());
            if (variance.missingClass() != null && parameters && result) {
                if (!isFinal) {
                    decided = false;
                    continue;
                }
                throw breach(
                        "Could not check compatibility between " + own + " and " + inherited + ", because class "
                                + variance.missingClass() + " is not available",
                        pair.own());
            }
            if (!parameters || (!result && !pair.inherited().attributes().has(TENTATIVE))) {
                throw breach("Declaration of " + own + " must be compatible with " + inherited, pair.own());
            }
            FunctionCode.Header header = pair.own().header();
            if (!result && !header.attributes().has("ReturnTypeWillChange")) {
                vm.diagnostics()
                        .at(
                                DeclarationMessages.tentativeReturnType(own, inherited),
                                header.file().toString(),
                                header.line())
                        .ifPresent(deprecations::add);
            }
        }
        if (!decided) {
            return false;
        }
        unchecked.clear();
        for (Diagnostic deprecation : deprecations) {
            vm.diagnostics().report(deprecation);
        }
        return true;
    }

    /** The checks that need all members and interfaces in place. */
    void checkWhole() {
        if (type.isBuiltin() || type.isTrait()) {
            return;
        }
        if (!type.isInterface()) {
            checkClass();
        }
        for (PhpFunction method : type.ownFunctions()) {
            if (method.attributes().has("Override") && !overriding.contains(method)) {
                throw breach(
                        method.fullName() + "() has #[\\Override] attribute, but no matching parent method exists",
                        method);
            }
        }
    }

    private void checkClass() {
        for (String name : type.isEnum() ? ClassDeclaration.FORBIDDEN_IN_ENUMS : List.<String>of()) {
            if (type.method(name) != null) {
                throw breach("Enum " + type.displayName() + " cannot include magic method " + name);
            }
        }
        Set<String> contracts = new HashSet<>();
        for (PhpClass contract : type.interfaces) {
            contracts.add(contract.displayName());
        }
        boolean isAbstract = type.declaration().modifiers().has(Modifiers.ABSTRACT);
        checkEngineInterfaces(contracts, isAbstract);
        checkNothingAbstract(isAbstract);
    }

    private void checkEngineInterfaces(Set<String> contracts, boolean isAbstract) {
        String name = type.displayName();
        boolean iterator = contracts.contains("Iterator");
        boolean aggregate = contracts.contains("IteratorAggregate");
        if (iterator && aggregate) {
            throw breach("Class " + name + " cannot implement both Iterator and IteratorAggregate");
        }
        if (contracts.contains("Traversable") && !iterator && !aggregate && !isAbstract) {
            throw new FatalError(
                    subject() + " must implement interface Traversable as part of either Iterator or IteratorAggregate",
                    PhpString.permanent("Unknown"),
                    0);
        }
        if (contracts.contains("Throwable")
                && (type.parent() == null || !type.parent().isA(vm.classes().require("Throwable")))) {
            throw breach(subject() + " cannot implement interface Throwable, extend Exception or Error instead");
        }
        if (contracts.contains("DateTimeInterface")
                && !type.isBuiltin()
                && (type.parent() == null || !type.parent().isA(vm.classes().require("DateTimeInterface")))) {
            throw breach("DateTimeInterface can't be implemented by user classes");
        }
        for (String contract : List.of("BackedEnum", "UnitEnum")) {
            if (contracts.contains(contract) && !type.isEnum()) {
                throw breach("Non-enum class " + name + " cannot implement interface " + contract);
            }
        }
        if (contracts.contains("BackedEnum") && type.declaration().backingType() == null) {
            throw breach("Non-backed enum " + name + " cannot implement interface BackedEnum");
        }
        boolean hasNewFormat = type.method("__serialize") != null && type.method("__unserialize") != null;
        if (contracts.contains("Serializable") && !isAbstract && !hasNewFormat) {
            vm.report(DeclarationMessages.onlySerializable(name));
        }
    }

    /** {@code zend_verify_abstract_class}. Even an abstract class must implement private methods, as no subclass can. */
    private void checkNothingAbstract(boolean isAbstract) {
        List<PhpFunction> functions = new ArrayList<>(type.methods());
        for (PropertyInfo property : type.properties()) {
            functions.addAll(property.hooks());
        }
        functions.addAll(unmetHooks);
        List<String> missing = new ArrayList<>();
        for (PhpFunction method : functions) {
            if (method.isAbstract() && (!isAbstract || method.isPrivate())) {
                missing.add(method.fullName());
            }
        }
        if (missing.isEmpty()) {
            return;
        }
        String methods = missing.size() == 1 ? "method" : "methods";
        String list = " (" + String.join(", ", missing.subList(0, Math.min(missing.size(), ABSTRACT_METHODS_NAMED)))
                + (missing.size() > ABSTRACT_METHODS_NAMED ? ", ...)" : ")");
        boolean couldBeAbstract = !isAbstract
                && !type.isEnum()
                && type.displayName().length() == type.name().length();
        throw breach(
                couldBeAbstract
                        ? subject() + " contains " + missing.size() + " abstract " + methods
                                + " and must therefore be declared abstract or implement the remaining " + methods
                                + list
                        : subject() + " must implement " + missing.size() + " abstract " + methods + list);
    }

    private String subject() {
        String kind = type.kindName();
        return Character.toUpperCase(kind.charAt(0)) + kind.substring(1) + " " + type.displayName();
    }

    FatalError breach(String message) {
        return new FatalError(
                message, type.declaration().file(), type.declaration().line());
    }

    private FatalError breach(String message, PhpFunction method) {
        return method.isBuiltin()
                ? breach(message)
                : new FatalError(
                        message, method.header().file(), method.header().line());
    }
}
