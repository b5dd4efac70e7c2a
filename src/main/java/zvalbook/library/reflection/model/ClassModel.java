package zvalbook.library.reflection.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** The members of a class that Reflection lists, in the order of the engine's tables, and the flags that it derives. */
public final class ClassModel {
    private ClassModel() {}

    /** Without the private methods of ancestors. */
    public static List<PhpFunction> methods(Vm vm, PhpClass type) {
        return MethodOrder.arrange(
                vm,
                type.methods().stream()
                        .filter(method -> !method.isPrivate() || method.scope() == type)
                        .toList());
    }

    /** Without the private properties of ancestors. */
    public static List<PropertyInfo> properties(PhpClass type) {
        return inTableOrder(type, type.properties(), PropertyInfo::owner).stream()
                .filter(property -> isListed(type, property))
                .toList();
    }

    public static boolean isListed(PhpClass type, PropertyInfo property) {
        return !property.isPrivate() || property.owner() == type;
    }

    public static List<ClassConstant> constants(PhpClass type) {
        return inTableOrder(
                type, type.constantNames().stream().map(type::constant).toList(), ClassConstant::owner);
    }

    /** PHP's own classes declare their values after they have inherited, so a builtin ancestor's come before theirs. */
    private static <M> List<M> inTableOrder(PhpClass type, Collection<M> members, Function<M, PhpClass> owner) {
        List<PhpClass> builtins = new ArrayList<>();
        for (PhpClass ancestor = type; ancestor != null; ancestor = ancestor.parent()) {
            if (ancestor.isBuiltin()) {
                builtins.add(0, ancestor);
            }
        }
        List<M> builtinMembers = members.stream()
                .filter(member -> builtins.contains(owner.apply(member)))
                .sorted(Comparator.comparingInt(member -> builtins.indexOf(owner.apply(member))))
                .toList();
        List<M> ordered = new ArrayList<>();
        int next = 0;
        for (M member : members) {
            ordered.add(builtins.contains(owner.apply(member)) ? builtinMembers.get(next++) : member);
        }
        return ordered;
    }

    /** The borrowed table of properties. A lazy object whose initializer throws has none, and that exception is parked. */
    public static PhpArray tableOf(Vm vm, PhpObject object) {
        return vm.pending().attempt(vm.handlersOf(object)::properties, PhpArray.EMPTY);
    }

    /** The borrowed names of the dynamic properties in an object's table. */
    public static List<PhpString> dynamicProperties(PhpArray table) {
        List<PhpString> names = new ArrayList<>();
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            if (table.nameAt(at) != null && !(table.rawAt(at) instanceof Indirect)) {
                names.add(table.nameAt(at));
            }
        }
        return names;
    }

    /** Whether it says so, or has an abstract method or hook: {@code ZEND_ACC_IMPLICIT_ABSTRACT_CLASS}. */
    public static boolean isAbstract(PhpClass type) {
        return type.declaration().modifiers().has(Modifiers.ABSTRACT)
                || type.methods().stream().anyMatch(PhpFunction::isAbstract)
                || type.properties().stream()
                        .anyMatch(property -> property.modifiers().has(Modifiers.ABSTRACT));
    }

    /** Whether {@code new} would get as far as its constructor. */
    public static boolean isConcrete(PhpClass type) {
        // Linking refuses a class with abstract members that does not say so.
        return type.declaration().kind() == ClassDeclaration.Kind.CLASS
                && !type.declaration().modifiers().has(Modifiers.ABSTRACT);
    }

    public static boolean isTraversable(Vm vm, PhpClass type) {
        return type.isA(vm.classes().require("Traversable"));
    }

    /** With the bits that {@code zend_declare_typed_property} adds to those that are written, or takes from them. */
    public static Modifiers modifiers(PropertyInfo property) {
        int bits = property.modifiers().bits() | (property.isReadonly() ? Modifiers.READONLY : 0);
        if (property.isPublic() && property.isReadonly() && (bits & Modifiers.SET_VISIBILITY) == 0) {
            bits |= Modifiers.PROTECTED_SET;
        } else if ((bits & Modifiers.SET_VISIBILITY) == (bits & Modifiers.VISIBILITY) * Modifiers.PUBLIC_SET) {
            bits &= ~Modifiers.SET_VISIBILITY;
        }
        return new Modifiers(bits
                | ((bits & Modifiers.PRIVATE_SET) != 0 ? Modifiers.FINAL : 0)
                | (property.isVirtual() ? ModifierNames.VIRTUAL : 0));
    }

    /** A property's default as its class has it now, borrowed: a literal once it has been worked out. Null without one. */
    public static @Nullable Initializer defaultOf(PropertyInfo property) {
        if (property.isVirtual()) {
            return null;
        }
        Value known = property.isStatic() ? null : property.owner().values().knownDefault(property);
        return known != null ? new Initializer.Literal(known) : property.defaultValue();
    }
}
