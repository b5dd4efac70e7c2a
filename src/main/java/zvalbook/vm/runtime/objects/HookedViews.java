package zvalbook.vm.runtime.objects;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** An object with hooks as get_object_vars(), json_encode() and var_export() see it: through its get hooks. */
final class HookedViews {
    private HookedViews() {}

    /** The properties that can be read, those of the oldest ancestor first. */
    static List<PropertyInfo> readable(PhpClass type) {
        Deque<PhpClass> line = new ArrayDeque<>();
        for (PhpClass ancestor = type; ancestor != null; ancestor = ancestor.parent()) {
            line.push(ancestor);
        }
        Set<PropertyInfo> found = new LinkedHashSet<>();
        for (PhpClass ancestor : line) {
            for (PropertyInfo declared : ancestor.properties()) {
                PropertyInfo property = declared.isPrivate() ? declared : type.property(declared.name());
                if (!property.isStatic() && (!property.isVirtual() || property.getter() != null)) {
                    found.add(property);
                }
            }
        }
        return new ArrayList<>(found);
    }

    /** Whether a scope reaches the property by its name. */
    static boolean isSeen(PhpObject object, PropertyInfo property, @Nullable PhpClass scope) {
        return property.isVisibleFrom(scope)
                && PropertyAccess.lookUp(PhpClass.of(object), property.name(), scope) == property;
    }

    /** The owned value, which may be a reference, or null if the property is uninitialised. */
    static @Nullable Value read(Vm vm, PhpObject object, PropertyInfo property) {
        if (property.getter() != null) {
            return vm.handlersOf(object)
                    .property(property.name(), property.owner())
                    .read(PropertyAccess.Mode.READ);
        }
        Value value = object.valueAt(property.slot());
        return value == null ? null : value.retainAsElement();
    }

    /**
     * {@code zend_hooked_object_build_properties}: an owned table of the chosen declared properties and all dynamic
     * ones.
     */
    static PhpArray table(ObjectHandlers handlers, Predicate<PropertyInfo> chosen, boolean mangled) {
        Vm vm = handlers.vm();
        PhpObject object = handlers.object();
        PhpArray table = vm.heap().newHashedArray(object.layout().slotCount());
        try {
            for (PropertyInfo property : readable(PhpClass.of(object))) {
                Value value = chosen.test(property) ? read(vm, object, property) : null;
                if (value != null) {
                    table.put(mangled ? property.mangledName() : property.name(), value);
                }
            }
        } catch (PhpThrow thrown) {
            vm.heap().releaseTemporary(table);
            throw thrown;
        }
        PhpArray own = handlers.usesPropertyTable() ? handlers.properties() : PhpArray.EMPTY;
        for (int at = own.firstFrom(0); at != PhpArray.NONE; at = own.firstFrom(at + 1)) {
            if (!(own.rawAt(at) instanceof Indirect)) {
                table.put(
                        mangled ? own.keyAt(at) : ArrayKeys.normalize(own.nameAt(at)),
                        own.valueAt(at).retainAsElement());
            }
        }
        return table;
    }
}
