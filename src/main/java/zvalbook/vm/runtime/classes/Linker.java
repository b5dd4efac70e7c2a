package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.footprint.ClassFootprint;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.profile.Profile;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Makes a class of a declaration: lays out its properties, and merges in what its parent and interfaces give it. */
public final class Linker {
    private final Vm vm;
    private final ClassDeclaration declaration;
    private final PhpClass type;
    private final InheritanceRules rules;
    private final PropertyRules propertyRules;
    private List<PhpString> traitMethodNames = List.of();
    private boolean isChecked;

    private Linker(Vm vm, ClassDeclaration declaration, @Nullable PhpClass parent, boolean builtin) {
        this.vm = vm;
        this.declaration = declaration;
        type = new PhpClass(vm, declaration, parent, builtin);
        rules = new InheritanceRules(vm, type);
        propertyRules = new PropertyRules(vm.classes(), type, rules);
    }

    /** {@code zend_do_link_class}: links and registers a class at run time, and autoloads what it needs. */
    static PhpClass link(Vm vm, ClassDeclaration declaration) {
        List<PhpClass> traits = loadTraits(vm, declaration);
        PhpClass parent =
                declaration.parent() == null ? null : vm.classes().requireAncestor(declaration.parent(), "Class");
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(vm.classes().requireAncestor(name, "Interface"));
        }
        Linker linker = new Linker(vm, declaration, parent, false);
        linker.type.traits = traits;
        String name = declaration.name().toString();
        PhpClass earlier = vm.classes().find(name);
        boolean waits = vm.diagnostics().delayDuring(() -> {
            linker.merge(interfaces, null);
            // Without an autoloader a missing class stays missing, so the first check is the final one.
            linker.isChecked = linker.checkTypes(vm.classes().autoloaders().count() == 0);
            // The classes that its signatures name may extend it, so it must exist before they are autoloaded.
            vm.classes().register(name, linker.complete());
            return !linker.isChecked || !linker.waitingAncestors().isEmpty();
        });
        if (!waits) {
            vm.classes().forgetWanted();
            return linker.type;
        }
        vm.classes().nearlyLinked().put(linker.type, linker);
        try {
            vm.classes().loadWanted();
            linker.finishChecks();
        } catch (FatalError refusal) {
            vm.classes().undeclare(name, earlier);
            throw refusal;
        } finally {
            vm.classes().nearlyLinked().remove(linker.type);
        }
        return linker.type;
    }

    private List<Linker> waitingAncestors() {
        Map<PhpClass, Linker> waiting = vm.classes().nearlyLinked();
        return waiting.isEmpty()
                ? List.of()
                : Stream.concat(Stream.ofNullable(type.parent()), type.interfaces.stream())
                        .map(waiting::get)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** {@code resolve_delayed_variance_obligations}. A class that extends this one may have done it already. */
    private void finishChecks() {
        waitingAncestors().forEach(Linker::finishChecks);
        if (!isChecked) {
            isChecked = true;
            checkTypes(true);
        }
        vm.classes().nearlyLinked().remove(type);
    }

    private static List<PhpClass> loadTraits(Vm vm, ClassDeclaration declaration) {
        Set<PhpClass> traits = new LinkedHashSet<>();
        String user = PhpString.beforeNul(declaration.name().toString());
        for (String name : declaration.traits().names()) {
            PhpClass trait = vm.classes().require(name, "Trait");
            if (!trait.isTrait()) {
                throw vm.error(user + " cannot use " + trait.displayName() + " - it is not a trait");
            }
            AttributeList attributes = trait.declaration().attributes();
            if (attributes.isDeprecated()) {
                AttributeWarnings.deprecated(
                        vm, "Trait " + trait.displayName() + " used by " + user, attributes, trait, false);
                vm.pending().check();
            }
            traits.add(trait);
        }
        return List.copyOf(traits);
    }

    /** A missing class is an error if {@code isFinal}, and else gives false. */
    private boolean checkTypes(boolean isFinal) {
        return propertyRules.checkTypes(isFinal) && rules.checkSignatures(isFinal);
    }

    /** Links at compile time, or returns null if that needs a class that does not exist yet. */
    static @Nullable PhpClass linkEarly(Vm vm, ClassDeclaration declaration) {
        PhpClass parent = declaration.parent() == null ? null : vm.classes().findLinked(declaration.parent());
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(vm.classes().findLinked(name));
        }
        if ((parent == null && declaration.parent() != null)
                || interfaces.contains(null)
                || !declaration.traits().names().isEmpty()) {
            return null;
        }
        Linker linker = new Linker(vm, declaration, parent, false);
        linker.merge(interfaces, null);
        boolean decided = linker.checkTypes(false);
        if (!decided) {
            vm.classes().forgetWanted();
        }
        return decided ? linker.complete() : null;
    }

    /** Links one of PHP's own classes, with the Java side of it if it has one. */
    public static PhpClass linkBuiltin(Vm vm, ClassDeclaration stub, @Nullable Bindings bindings) {
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : stub.interfaces()) {
            interfaces.add(vm.classes().require(name));
        }
        Linker linker =
                new Linker(vm, stub, stub.parent() == null ? null : vm.classes().require(stub.parent()), true);
        linker.merge(interfaces, bindings);
        return linker.complete();
    }

    private PhpClass complete() {
        if (declaration.memory() != null) {
            ClassFootprint.ofLinking(vm.heap(), declaration.memory(), size());
        }
        type.values().inherit();
        for (PhpString name : traitMethodNames) {
            vm.code().keep(type, name);
        }
        for (PhpFunction method : type.methods()) {
            if (method.scope() != type) {
                vm.code().keep(type, method.name());
            }
            // An alias that is in lower case is also its own key in the table of methods.
            if (method.name() != method.header().name()
                    && type.methods.containsKey(method.name().toString())) {
                vm.code().keep(type, method.name());
            }
        }
        vm.classes().linked(type);
        return type;
    }

    private ClassFootprint.Linked size() {
        int builtinMethods = 0;
        for (PhpFunction method : type.methods()) {
            builtinMethods += method.isBuiltin() ? 1 : 0;
        }
        int traitValues = 0;
        for (PhpClass trait : type.traits) {
            traitValues += trait.properties.size() + trait.constants.size();
        }
        return new ClassFootprint.Linked(
                type.methods.size(),
                traitMethodNames.size(),
                builtinMethods,
                type.properties.size(),
                type.zvalCount(),
                type.staticCount,
                type.constants.size(),
                traitValues,
                type.interfaces.size(),
                implementsBuiltin("Traversable"),
                implementsBuiltin("ArrayAccess"));
    }

    private boolean implementsBuiltin(String name) {
        return type.interfaces.contains(vm.classes().find(name));
    }

    private void merge(List<PhpClass> interfaces, @Nullable Bindings bindings) {
        PhpClass parent = type.parent();
        if (parent != null) {
            rules.checkParent(parent);
            type.factory = parent.factory;
            type.stateBytes = parent.stateBytes;
            type.holes = parent.holes;
        }
        if (bindings != null && bindings.makesObjects()) {
            type.factory = bindings;
            type.stateBytes = stateBytes(bindings);
        }
        collectInterfaces(parent, interfaces);
        declareMethods(bindings);
        for (ClassDeclaration.Constant constant : declaration.constants()) {
            type.constants.put(constant.name().toString(), new ClassConstant(type, constant));
        }
        TraitMethods traitMethods =
                type.traits.isEmpty() ? null : new TraitMethods(vm.classes(), vm.heap(), type, rules);
        declareProperties(parent, traitMethods == null ? declaration.properties() : bindTraits(traitMethods));
        if (parent != null) {
            inheritMembers(parent);
        }
        if (traitMethods != null) {
            traitMethods.copy(true);
            traitMethodNames = traitMethods.copiedNames();
        }
        rules.checkInterfaces(interfaces);
        for (PhpClass contract : interfaces) {
            inheritMembers(contract);
            inheritProperties(contract);
        }
        type.finish();
        propertyRules.checkWhole();
        rules.checkWhole();
    }

    /** Returns the properties to declare, those of the traits included. */
    private Collection<ClassDeclaration.Property> bindTraits(TraitMethods methods) {
        methods.copy(false);
        if (!type.isTrait() && type.method("__tostring") != null) {
            type.interfaces.add(vm.classes().require("Stringable"));
        }
        TraitValues values = new TraitValues(vm, type, rules);
        values.copyConstants();
        return values.allProperties();
    }

    private void inheritProperties(PhpClass contract) {
        for (PropertyInfo demanded : contract.properties()) {
            PropertyInfo own = type.properties.putIfAbsent(demanded.name(), demanded);
            if (own != null && own != demanded) {
                propertyRules.inherit(own, demanded);
            }
        }
    }

    /** In the order that class_implements() shows. */
    private void collectInterfaces(@Nullable PhpClass parent, List<PhpClass> declared) {
        if (type.isBuiltin() && parent != null) {
            // The engine adds this one as it registers __toString(), before the class inherits anything.
            for (PhpClass contract : declared) {
                if (contract.displayName().equals("Stringable")) {
                    type.interfaces.add(contract);
                }
            }
        }
        if (declared.isEmpty() || type.isBuiltin()) {
            addInterfacesBackwards(parent);
        } else {
            if (parent != null) {
                type.interfaces.addAll(parent.interfaces);
            }
            type.interfaces.addAll(declared);
        }
        for (PhpClass contract : declared) {
            type.interfaces.add(contract);
            addInterfacesBackwards(contract);
        }
    }

    private void addInterfacesBackwards(@Nullable PhpClass source) {
        if (source != null) {
            List<PhpClass> inherited = new ArrayList<>(source.interfaces);
            Collections.reverse(inherited);
            type.interfaces.addAll(inherited);
        }
    }

    private int stateBytes(Bindings bindings) {
        Profile profile = vm.heap().profile();
        return switch (type.displayName()) {
            case "Closure" -> profile.closureBytes() - PhpObject.HEADER_BYTES;
            case "Generator" -> profile.generatorBytes() - PhpObject.HEADER_BYTES;
            default -> bindings.stateBytes();
        };
    }

    /** A property that is declared again keeps its slot, unless the parent's is private: then the object has both. */
    private void declareProperties(@Nullable PhpClass parent, Collection<ClassDeclaration.Property> properties) {
        List<PropertyInfo> slots = new ArrayList<>(parent == null ? List.of() : Arrays.asList(parent.slots));
        type.staticCount = parent == null ? 0 : parent.staticCount;
        for (ClassDeclaration.Property declared : properties) {
            PropertyInfo inherited = parent == null ? null : parent.property(declared.name());
            PropertyInfo overridden = inherited == null || inherited.isPrivate() ? null : inherited;
            boolean isStatic = declared.modifiers().has(Modifiers.STATIC);
            // A builtin class serves a property that is marked #[Virtual] from its handlers.
            boolean wantsZval = declared.hooks() == null
                    ? !(type.isBuiltin() && declared.attributes().has("Virtual"))
                    : !declared.hooks().isVirtual();
            boolean hasZval = overridden != null && !overridden.isVirtual();
            int newSlot = wantsZval ? slots.size() : PropertyInfo.VIRTUAL;
            int slot = isStatic ? type.staticCount++ : hasZval ? overridden.slot() : newSlot;
            PropertyInfo property = new PropertyInfo(vm, type, declared, slot, overridden);
            type.properties.put(declared.name(), property);
            if (overridden != null) {
                propertyRules.inherit(property, overridden);
            }
            if (!isStatic && hasZval) {
                slots.set(slot, property);
                // zend_declare_typed_property gave the child a zval, and do_inherit_property leaves one of the two
                // unused. Only virtual hooks without a default, on a property hooked already, leave none.
                boolean leavesOne = wantsZval || declared.defaultValue() != null || !overridden.isHooked();
                type.holes += leavesOne && !type.isBuiltin() ? 1 : 0;
            } else if (!isStatic && wantsZval) {
                slots.add(property);
            }
        }
        if (parent != null) {
            for (PropertyInfo inherited : parent.properties()) {
                type.properties.putIfAbsent(inherited.name(), inherited);
            }
        }
        type.slots = slots.toArray(new PropertyInfo[0]);
    }

    private void declareMethods(@Nullable Bindings bindings) {
        List<FunctionCode> codes = declaration.methods();
        int firstInJava = codes.size() - (bindings == null ? 0 : bindings.methodCount());
        for (int i = 0; i < codes.size(); i++) {
            addMethod(
                    i >= firstInJava
                            ? PhpFunction.builtin(vm, codes.get(i), type, bindings, i - firstInJava + 1)
                            : PhpFunction.of(vm.code(), codes.get(i), type));
        }
        if (type.isEnum()) {
            for (PhpFunction method : Enums.methodsOf(vm, type)) {
                rules.checkNotDeclared(method);
                addMethod(method);
            }
        }
    }

    private void addMethod(PhpFunction method) {
        type.methods.put(Symbol.lowerCase(method.name().toString()), method);
    }

    private void inheritMembers(PhpClass source) {
        for (Map.Entry<String, ClassConstant> entry : source.constants.entrySet()) {
            ClassConstant inherited = entry.getValue();
            if (!inherited.modifiers().has(Modifiers.PRIVATE)) {
                ClassConstant own = type.constants.putIfAbsent(entry.getKey(), inherited);
                if (own != null && own != inherited) {
                    rules.checkConstant(own, inherited);
                }
            }
        }
        for (Map.Entry<String, PhpFunction> entry : source.methods.entrySet()) {
            PhpFunction own = type.methods.putIfAbsent(entry.getKey(), entry.getValue());
            if (own != null && own != entry.getValue()) {
                rules.checkMethod(own, entry.getValue());
            }
        }
    }
}
