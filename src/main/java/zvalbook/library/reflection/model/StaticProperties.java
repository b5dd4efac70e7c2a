package zvalbook.library.reflection.model;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.types.Assignment;
import zvalbook.vm.runtime.types.TypedProperties;

/** The static properties of a class, as code inside that class would reach them. */
public final class StaticProperties {
    private StaticProperties() {}

    /** {@code zend_std_get_static_property}: where one lives, or null if the class sees none of this name. */
    public static @Nullable Indirect place(Vm vm, PhpClass type, PhpString name) {
        type.values().prepareStatics();
        PropertyInfo property = type.property(name);
        if (property == null || !property.isStatic() || !property.isVisibleFrom(type)) {
            return null;
        }
        if (type.isTrait()) {
            vm.report(ObjectMessages.staticPropertyOfTrait(type.displayName() + "::$" + name));
        }
        return property.owner().values().staticPlace(property);
    }

    /** Assigns a borrowed value to one that {@link #place} has found. */
    public static void assign(Vm vm, PropertyInfo property, Indirect place, Value value, boolean strict) {
        Assignment.store(vm, place, TypedProperties.check(vm, property, value.retain(), strict), strict);
    }

    /** The owned values by name, without those that have none yet. */
    public static PhpArray values(Heap heap, PhpClass type) {
        type.values().prepareStatics();
        PhpArray values = heap.newArray(0);
        for (PropertyInfo property : ClassModel.properties(type)) {
            Value value = property.isStatic()
                    ? property.owner().values().staticPlace(property).get()
                    : null;
            if (value != null) {
                values.put(property.name(), value.deref().retain());
            }
        }
        return values;
    }
}
