package zvalbook.library.reflection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.code.TraitUse;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.PropertyAccess;

/**
 * Makes the owned reflectors and lists of a class's members. A filter lets through the members that have any of its
 * modifiers, and null lets all through.
 *
 * @param object the one whose dynamic properties count too, if any
 */
record MemberReflectors(Vm vm, PhpClass type, @Nullable PhpObject object) {
    private static boolean passes(Modifiers modifiers, @Nullable Long filter) {
        return filter == null || (modifiers.bits() & filter) != 0;
    }

    PhpObject method(Call call, String name) {
        PhpFunction method = FunctionModel.isInvoke(type, name)
                ? invokeMethod(call)
                : FunctionModel.requireMethod(vm, type, null, name);
        return ReflectionMethod.of(vm, type, method, null);
    }

    PhpArray methods(Call call, @Nullable Long filter) {
        List<PhpFunction> methods = ClassModel.methods(vm, type).stream()
                .filter(method -> passes(method.modifiers(), filter))
                .toList();
        PhpArray list =
                ReflectorObject.listOf(vm.heap(), methods, method -> ReflectionMethod.of(vm, type, method, null));
        if (FunctionModel.isClosureClass(type) && passes(new Modifiers(Modifiers.PUBLIC), filter)) {
            list.append(ReflectionMethod.of(vm, type, invokeMethod(call), null));
        }
        return list;
    }

    /** With no closure at hand the engine asks an empty one, which takes a handle meanwhile. */
    private PhpFunction invokeMethod(Call call) {
        if (object == null) {
            call.hold(type.allocate());
        }
        return FunctionModel.invokeOf(vm, type, object);
    }

    boolean hasProperty(PhpString name, @Nullable PhpClass scope) {
        PropertyInfo property = type.property(name);
        if (property != null) {
            return ClassModel.isListed(type, property);
        }
        return object != null && vm.handlersOf(object).property(name, scope).has(PropertyAccess.Test.EXISTS);
    }

    /** The name may be that of an ancestor's property, as {@code Ancestor::name}. */
    PhpObject property(Call call, PhpString name) {
        PropertyInfo property = type.property(name);
        if (property != null
                ? ClassModel.isListed(type, property)
                : object != null && ClassModel.tableOf(vm, object).find(name) != PhpArray.NONE) {
            return ReflectionProperty.of(vm, type, name, property);
        }
        String text = name.toString();
        int colons = text.indexOf("::");
        if (colons < 0) {
            throw Lookups.noProperty(vm, type, text);
        }
        PhpClass ancestor =
                Lookups.classNamed(vm, Symbol.lowerCase(text.substring(0, colons)), "Class", Lookups.CLASS_ERROR);
        PhpString bare = call.hold(vm.heap().newString(text.substring(colons + 2)));
        if (!type.isA(ancestor)) {
            throw Lookups.failure(
                    vm,
                    "Fully qualified property name " + ancestor.displayName() + "::$"
                            + PhpString.beforeNul(bare.toString()) + " does not specify a base class of "
                            + type.displayName(),
                    Lookups.CLASS_ERROR);
        }
        property = ancestor.property(bare);
        if (property == null || !ClassModel.isListed(ancestor, property)) {
            throw Lookups.noProperty(vm, ancestor, bare.toString());
        }
        return ReflectionProperty.of(vm, ancestor, bare, property);
    }

    PhpArray properties(Call call, @Nullable Long filter) {
        PhpArray list = call.hold(vm.heap().newArray(0));
        for (PropertyInfo property : ClassModel.properties(type)) {
            if (passes(ClassModel.modifiers(property), filter)) {
                list.append(ReflectionProperty.of(vm, property.owner(), property.name(), property));
            }
        }
        if (object != null && passes(new Modifiers(Modifiers.PUBLIC), filter)) {
            ClassModel.dynamicProperties(ClassModel.tableOf(vm, object))
                    .forEach(name -> list.append(ReflectionProperty.of(vm, type, name, null)));
        }
        return list.retain();
    }

    /** The defaults by name, those of the static properties first. */
    PhpArray defaults(Call call) {
        PhpArray defaults = call.hold(vm.heap().newArray(0));
        type.values().evaluate();
        List<PropertyInfo> properties = new ArrayList<>(ClassModel.properties(type));
        properties.sort(Comparator.comparing(property -> !property.isStatic()));
        for (PropertyInfo property : properties) {
            Initializer value = ClassModel.defaultOf(property);
            if (value != null) {
                defaults.put(property.name(), Invoker.evaluate(vm, value, property.owner()));
            }
        }
        return defaults.retain();
    }

    PhpArray constants(@Nullable Long filter) {
        List<ClassConstant> constants = ClassModel.constants(type).stream()
                .filter(constant -> passes(constant.modifiers(), filter))
                .toList();
        return ReflectorObject.listOf(
                vm.heap(),
                constants,
                constant -> ReflectionClassConstant.of(vm, ReflectionClassConstant.class, constant));
    }

    /** Evaluates even those that the filter leaves out. */
    PhpArray constantValues(Call call, @Nullable Long filter) {
        PhpArray values = call.hold(vm.heap().newArray(0));
        for (ClassConstant constant : ClassModel.constants(type)) {
            Value value = constant.value(vm);
            if (passes(constant.modifiers(), filter)) {
                values.put(constant.name(), value.retain());
            }
        }
        return values.retain();
    }

    /** By their names as they are written in the class. */
    PhpArray traits() {
        List<String> names = type.declaration().traits().names();
        PhpArray traits = names.isEmpty() ? PhpArray.EMPTY : vm.heap().newArray(0);
        for (String name : names) {
            PhpClass trait = type.traits().stream()
                    .filter(used -> Symbol.sameName(used.displayName(), name))
                    .findFirst()
                    .orElseGet(() -> vm.classes().require(name));
            traits.put(type.declaration().traits().string(vm.heap(), name), ReflectionClass.of(vm, trait));
        }
        return traits;
    }

    PhpArray traitAliases() {
        List<TraitUse.Alias> rules = type.declaration().traits().aliases();
        PhpArray aliases = rules.isEmpty() ? PhpArray.EMPTY : vm.heap().newArray(0);
        for (TraitUse.Alias rule : rules) {
            if (rule.alias() != null) {
                String trait = rule.trait() != null ? rule.trait() : traitWith(rule.method());
                aliases.put(
                        type.declaration().traits().string(vm.heap(), rule.alias()),
                        vm.heap().newString(trait + "::" + rule.method()));
            }
        }
        return aliases;
    }

    private String traitWith(String method) {
        return type.traits().stream()
                .filter(trait -> trait.method(method) != null)
                .findFirst()
                .orElseThrow()
                .displayName();
    }
}
