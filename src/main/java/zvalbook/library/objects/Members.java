package zvalbook.library.objects;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.MethodOrder;
import zvalbook.library.strings.Casing;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.objects.PropertyTables;

/** The properties and methods of objects and classes, as the calling code may see them. */
final class Members {
    private Members() {}

    @Builtin("get_object_vars(object $object): array")
    static PhpArray getObjectVars(Call call, PhpObject object) {
        return call.handlersOf(object).visibleProperties(call.callerScope());
    }

    @Builtin("get_mangled_object_vars(object $object): array")
    static PhpArray getMangledObjectVars(Call call, PhpObject object) {
        return PropertyTables.mangled(call.handlersOf(object));
    }

    @Builtin("get_class_vars(#[Unchecked] string $class): array")
    static PhpArray getClassVars(Call call, Value className) {
        PhpString name = call.hold(Conversion.toString(call, className));
        PhpClass type = Lineage.classOf(call, name);
        if (type == null) {
            throw call.typeError(1, "must be a valid class name, " + PhpString.beforeNul(name.toString()) + " given");
        }
        ZvalRow defaults = type.values().defaults();
        PhpArray variables = call.hold(call.heap().newArray(0));
        List<PropertyInfo> statics = new ArrayList<>();
        for (PropertyInfo property : type.properties()) {
            if (!property.isVisibleFrom(call.callerScope()) || property.isVirtual()) {
                continue;
            }
            if (property.isStatic()) {
                statics.add(property);
            } else {
                Value value = defaults.valueAt(property.slot());
                variables.put(property.name(), value == null ? Tag.NULL : value.retain());
            }
        }
        for (PropertyInfo property : statics) {
            Initializer initializer = property.defaultValue();
            variables.put(
                    property.name(),
                    initializer == null ? Tag.NULL : Invoker.evaluate(call.vm(), initializer, property.owner()));
        }
        return variables.retain();
    }

    @Builtin("get_class_methods(#[Unchecked] object|string $object_or_class): array")
    static PhpArray getClassMethods(Call call, Value subject) {
        PhpClass type = Lineage.requireClassOf(call, subject);
        PhpArray names = call.heap().newArray(0);
        for (PhpFunction method : MethodOrder.arrange(call.vm(), List.copyOf(type.methods()))) {
            if (method.isCallableFrom(call.callerScope())) {
                names.push(method.name().retain());
            }
        }
        return names;
    }

    @Builtin("method_exists($object_or_class, string $method): bool")
    static boolean methodExists(Call call, Value subject, PhpString name) {
        Lineage.checkObjectOrString(call, subject);
        PhpClass type = Lineage.classOf(call, subject);
        if (type == null) {
            return false;
        }
        PhpString key = call.hold(Casing.strtolower(call.heap(), name));
        PhpFunction method = type.method(key.toString());
        if (method == null) {
            PhpObject receiver =
                    subject instanceof PhpObject object ? Methods.receiver(call.vm(), object, name.toString()) : null;
            return (receiver != null && PhpClass.of(receiver).method(name.toString()) != null)
                    || (type.isNamed("Closure")
                            && Symbol.lowerCase(name.toString()).equals("__invoke"));
        }
        // An ancestor's private method counts for an object, though not for its class.
        return subject instanceof PhpObject || !method.isPrivate() || method.scope() == type;
    }

    @Builtin("property_exists($object_or_class, string $property): bool")
    static boolean propertyExists(Call call, Value subject, PhpString name) {
        Lineage.checkObjectOrString(call, subject);
        PhpClass type = Lineage.classOf(call, subject);
        PropertyInfo property = type == null ? null : type.property(name);
        if (property != null && (!property.isPrivate() || property.owner() == type)) {
            return true;
        }
        return subject instanceof PhpObject object
                && call.handlersOf(object).property(name, call.callerScope()).has(PropertyAccess.Test.EXISTS);
    }
}
