package zvalbook.vm.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Profile;
import zvalbook.syntax.Modifiers;
import zvalbook.vm.FatalError;
import zvalbook.vm.Vm;
import zvalbook.vm.bind.Bindings;
import zvalbook.vm.calls.PhpFunction;

/** Makes a class of a declaration: lays out its properties, and merges in what its parent and interfaces give it. */
public final class Linker {
    private final Vm vm;
    private final ClassDeclaration declaration;
    private final PhpClass type;
    private final InheritanceRules rules;

    private Linker(Vm vm, ClassDeclaration declaration, @Nullable PhpClass parent, boolean builtin) {
        this.vm = vm;
        this.declaration = declaration;
        type = new PhpClass(vm, declaration, parent, builtin);
        rules = new InheritanceRules(vm, type);
    }

    /** Links and registers a class whose declaration is being executed. What it needs is autoloaded. */
    static PhpClass link(Vm vm, ClassDeclaration declaration) {
        if (!declaration.traits().isEmpty()) {
            throw new FatalError("zvalbook does not support traits yet", declaration.file(), declaration.line());
        }
        PhpClass parent = declaration.parent() == null ? null : vm.classes().require(declaration.parent());
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(vm.classes().require(name, "Interface"));
        }
        Linker linker = new Linker(vm, declaration, parent, false);
        linker.merge(interfaces, null);
        if (vm.classes().autoloaders().isEmpty()) {
            // A class that is refused must not replace one that works.
            linker.rules.checkSignatures(true);
        }
        PhpClass type = linker.complete();
        // The classes that its signatures name may extend it, so it must exist before they are autoloaded.
        vm.classes().register(declaration.name().toString(), type);
        linker.rules.checkSignatures(true);
        return type;
    }

    /** Links at compile time, or returns null if that needs a class that does not exist yet. */
    static @Nullable PhpClass linkEarly(Vm vm, ClassDeclaration declaration) {
        PhpClass parent = declaration.parent() == null ? null : vm.classes().find(declaration.parent());
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(vm.classes().find(name));
        }
        if ((parent == null && declaration.parent() != null)
                || interfaces.contains(null)
                || !declaration.traits().isEmpty()) {
            return null;
        }
        Linker linker = new Linker(vm, declaration, parent, false);
        linker.merge(interfaces, null);
        return linker.rules.checkSignatures(false) ? linker.complete() : null;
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
        type.values().inherit();
        for (PhpFunction method : type.methods()) {
            if (method.scope() != type) {
                vm.code().keep(method.name());
            }
        }
        vm.classes().linked(type);
        return type;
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
        declareProperties(parent);
        declareMethods(bindings);
        for (ClassDeclaration.Constant constant : declaration.constants()) {
            type.constants.put(constant.name().toString(), new ClassConstant(type, constant));
        }
        if (parent != null) {
            inheritMembers(parent);
        }
        rules.checkInterfaces(interfaces);
        for (PhpClass contract : interfaces) {
            inheritMembers(contract);
        }
        type.finish();
        rules.checkWhole();
    }

    /** In the order that class_implements() shows. */
    private void collectInterfaces(@Nullable PhpClass parent, List<PhpClass> declared) {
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
    private void declareProperties(@Nullable PhpClass parent) {
        List<PropertyInfo> slots = new ArrayList<>(parent == null ? List.of() : Arrays.asList(parent.slots));
        type.staticCount = parent == null ? 0 : parent.staticCount;
        for (ClassDeclaration.Property declared : declaration.properties()) {
            PropertyInfo inherited = parent == null ? null : parent.property(declared.name());
            PropertyInfo overridden = inherited == null || inherited.isPrivate() ? null : inherited;
            boolean isStatic = declared.modifiers().has(Modifiers.STATIC);
            int slot = isStatic ? type.staticCount++ : overridden == null ? slots.size() : overridden.slot();
            PropertyInfo property = new PropertyInfo(vm.heap(), type, declared, slot, overridden);
            type.properties.put(declared.name(), property);
            if (overridden != null) {
                rules.checkProperty(property, overridden);
            }
            if (!isStatic && overridden == null) {
                slots.add(property);
            } else if (!isStatic) {
                slots.set(slot, property);
                type.holes += type.isBuiltin() ? 0 : 1;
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
                            : PhpFunction.of(vm, codes.get(i), type));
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
