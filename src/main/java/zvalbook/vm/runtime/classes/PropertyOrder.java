package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.heap.PhpString;

/** The order of properties before PHP 8.1, when {@code rebuild_object_properties} followed {@code properties_info}. */
final class PropertyOrder {
    private PropertyOrder() {}

    /** The private properties that a subclass has hidden by its own of the same name come last. */
    static int[] slotsOf(PhpClass type) {
        Set<Integer> slots = new LinkedHashSet<>();
        for (PhpClass owner = type; owner != null; owner = owner.parent()) {
            for (PhpString name : namesOf(owner)) {
                PropertyInfo property = owner.property(name);
                if (!property.isStatic() && !property.isVirtual()) {
                    slots.add(property.slot());
                }
            }
        }
        return slots.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Its own, then those of its parent, then those of its traits. */
    private static List<PhpString> namesOf(PhpClass type) {
        Set<PhpString> names = new LinkedHashSet<>();
        for (ClassDeclaration.Property declared : type.declaration().properties()) {
            names.add(declared.name());
        }
        if (type.parent() != null) {
            names.addAll(namesOf(type.parent()));
        }
        names.addAll(type.properties.keySet());
        return new ArrayList<>(names);
    }
}
