package zvalbook.library.objects;

import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.support.DynamicProperties;
import zvalbook.library.variables.PropertyName;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * Gives a builtin container the properties that were serialized with it, as object_properties_load does. That writes
 * straight into the object: it calls no hook and no __set(), and checks no type.
 */
public final class SavedProperties {
    private final Call call;
    private final PhpObject object;
    private final PhpClass type;

    private SavedProperties(Call call, PhpObject object) {
        this.call = call;
        this.object = object;
        this.type = PhpClass.of(object);
    }

    public static void load(Call call, PhpObject object, PhpArray properties) {
        SavedProperties loader = new SavedProperties(call, object);
        for (PhpArray.Entry entry : properties.entries()) {
            call.pollInterrupt();
            try (ValueScope scope = call.scope()) {
                loader.load(scope.hold(Conversion.toString(call, entry.key())), entry.value());
            }
        }
    }

    private void load(PhpString key, Value value) {
        PropertyName name = PropertyName.of(key);
        PhpClass scope = name.owner() == null || name.owner().equals("*")
                ? null
                : call.vm().classes().load(name.owner());
        if (scope == null) {
            scope = call.frame().function.scope();
        }
        PropertyInfo property = PropertyAccess.lookUp(type, PhpString.permanent(name.name()), scope);
        if (property != null && !property.isVisibleFrom(scope)) {
            // object_properties_load() does not name a property that is hidden from the scope.
            addDynamic(key, "", value);
        } else if (property == null || property.isStatic()) {
            addDynamic(key, name.name(), value);
        } else {
            fillSlot(property, key, value);
        }
    }

    private void fillSlot(PropertyInfo property, PhpString key, Value value) {
        if (property.isVirtual()) {
            throw call.error("Cannot unserialize value for virtual property " + property.fullName());
        }
        Indirect slot = new Indirect(object, property.slot());
        Value old = slot.get();
        if (property.isReadonly() && old != null) {
            throw call.error("Cannot modify readonly property " + property.fullName());
        }
        if (old instanceof Ref ref && property.type() != null) {
            ref.removeTypeSource(property);
        }
        slot.set(value.retainAsElement());
        call.heap().release(old);
        if (call.handlersOf(object).usesPropertyTable()) {
            call.handlersOf(object).writableProperties().put(key, slot);
        }
    }

    private void addDynamic(PhpString key, String shownName, Value value) {
        DynamicProperties.admit(call, object, shownName);
        call.handlersOf(object).writableProperties().put(key, value.retainAsElement());
    }
}
