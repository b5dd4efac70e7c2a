package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** Objects as arrays and arrays as objects. Arguments are borrowed, and results are owned. */
public final class ObjectViews {
    private ObjectViews() {}

    /** Whether the declared properties are all that there is, so that a reader needs no table. */
    public static boolean isJustSlots(Vm vm, PhpObject object) {
        return object.propertyTable() == null
                && !vm.has(Behaviour.EXPORTS_BUILD_PROPERTY_TABLES)
                && !(object instanceof BuiltinObject special && special.hidesProperties());
    }

    /** The object's own table, which is built for the purpose and stays. */
    public static PhpArray forExport(Vm vm, PhpObject object) {
        return object instanceof BuiltinObject special && special.hidesProperties()
                ? special.shownProperties()
                : object.buildPropertyTable(vm.heap()).retain();
    }

    /** What var_dump() and print_r() show. */
    public static PhpArray forDebug(Vm vm, PhpObject object) {
        PhpFunction describer = PhpClass.of(object).magic().debugInfo();
        if (describer == null) {
            PhpArray special = object instanceof BuiltinObject builtin ? builtin.debugInfo() : null;
            return special != null ? special : forExport(vm, object);
        }
        Value described;
        object.retain();
        try {
            described = Callback.ofMethod(vm, describer, object).call();
        } finally {
            vm.heap().releaseTemporary(object);
        }
        if (described instanceof PhpArray table) {
            // The engine lets go of a result that has other holders at once, which makes it a possible root.
            if (table.isShared()) {
                vm.heap().touch(table);
            }
            return table;
        }
        if (described != Tag.NULL) {
            throw vm.fatal("__debuginfo() must return an array");
        }
        vm.deprecated("Returning null from " + object.layout().displayName()
                + "::__debugInfo() is deprecated, return an empty array instead");
        return PhpArray.EMPTY;
    }

    /** The cast {@code (array)}. */
    public static PhpArray toArray(Vm vm, Value value) {
        if (value instanceof PhpArray array) {
            return array.retain();
        }
        if (value instanceof BuiltinObject special && special.hidesProperties()) {
            PhpArray shown = special.shownProperties();
            // The engine's handler gives a copy of an ArrayObject's table, and the cast copies that once more.
            shown = shown.isCounted() ? vm.heap().separate(shown) : shown;
            PhpArray array = withArrayKeys(vm.heap(), shown, shown.isCounted());
            vm.heap().releaseTemporary(shown);
            return array;
        }
        if (value instanceof PhpObject object && !(object instanceof Closure)) {
            return isJustSlots(vm, object)
                    ? slotsAsArray(vm.heap(), object)
                    : withArrayKeys(
                            vm.heap(),
                            object.buildPropertyTable(vm.heap()),
                            object.layout().slotCount() > 0 || object instanceof BuiltinObject);
        }
        if (value == Tag.NULL) {
            return PhpArray.EMPTY;
        }
        if (value instanceof PhpFloat number) {
            Conversion.warnIfNan(vm, number.value(), "array");
        }
        return inArray(vm, value);
    }

    /** An owned array with a borrowed value as its one element. */
    public static PhpArray inArray(Vm vm, Value value) {
        PhpArray single = vm.heap().newArray(1);
        single.push(value.retain());
        return single;
    }

    private static PhpArray slotsAsArray(Heap heap, PhpObject object) {
        int count = object.layout().slotCount();
        PhpArray array = count == 0
                ? heap.newArray(0)
                : heap.newHashedArray(object.layout().zvalCount());
        for (int slot = 0; slot < count; slot++) {
            if (object.rawAt(slot) != null) {
                array.put(object.layout().slotName(slot), object.valueAt(slot).retainAsElement());
            }
        }
        return array;
    }

    /** A table of names as an array. It is shared, unless it must be copied or has a name that reads as a number. */
    public static PhpArray withArrayKeys(Heap heap, PhpArray table, boolean mustCopy) {
        boolean hasNumbers = false;
        for (PhpArray.Entry entry : table.entries()) {
            hasNumbers |= entry.key() instanceof PhpString name && ArrayKeys.normalize(name) != name;
        }
        if (!hasNumbers) {
            return mustCopy ? heap.duplicate(table) : table.retain();
        }
        PhpArray array = heap.newArray(table.count());
        for (PhpArray.Entry entry : table.entries()) {
            array.put(
                    entry.key() instanceof PhpString name ? ArrayKeys.normalize(name) : entry.key(),
                    entry.value().retainAsElement());
        }
        return array;
    }

    /** The cast {@code (object)}. */
    public static PhpObject toObject(Vm vm, Value value) {
        if (value instanceof PhpObject object) {
            return object.retain();
        }
        PhpObject object =
                value instanceof PhpArray || value == Tag.NULL ? vm.newObject("stdClass") : inObject(vm, value);
        if (value instanceof PhpArray array) {
            object.setPropertyTable(arrayAsTable(vm.heap(), array));
        }
        if (value instanceof PhpFloat number) {
            Conversion.warnIfNan(vm, number.value(), "object");
        }
        return object;
    }

    /** An owned stdClass with a borrowed value as its property {@code scalar}. */
    public static PhpObject inObject(Vm vm, Value value) {
        PhpObject object = vm.newObject("stdClass");
        object.buildPropertyTable(vm.heap()).put(vm.heap().intern("scalar"), value.retain());
        return object;
    }

    private static PhpArray arrayAsTable(Heap heap, PhpArray array) {
        boolean hasNumbers = array.isPacked();
        for (int at = array.firstFrom(0); at != PhpArray.NONE && !hasNumbers; at = array.firstFrom(at + 1)) {
            hasNumbers = array.nameAt(at) == null;
        }
        if (!hasNumbers) {
            return array.isCounted() ? array.retain() : heap.duplicate(array);
        }
        PhpArray table = heap.newArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            PhpString name = entry.key() instanceof PhpInt index
                    ? Conversion.fromLong(heap, index.value())
                    : (PhpString) entry.key().retain();
            table.put(name, entry.value().retainAsElement());
            heap.release(name);
        }
        return table;
    }

    /** The name under which a scope sees an entry of an object's table, or null if it is hidden from that scope. */
    public static @Nullable PhpString visibleName(
            PhpObject object, PhpArray table, int position, @Nullable PhpClass scope) {
        if (!(table.rawAt(position) instanceof Indirect link)) {
            PropertyInfo hiding = PropertyAccess.lookUp(PhpClass.of(object), table.nameAt(position), scope);
            return (hiding != null && !hiding.isStatic() && hiding.isPrivate())
                    ? null
                    : unmangled(table.nameAt(position));
        }
        PhpClass type = PhpClass.of(object);
        PropertyInfo property = type.propertyAt(link.index());
        boolean visible =
                property.isVisibleFrom(scope) && PropertyAccess.lookUp(type, property.name(), scope) == property;
        return visible ? property.name() : null;
    }

    /** A cast can give a dynamic property the name of a private or protected one, which is shown without its prefix. */
    private static PhpString unmangled(PhpString name) {
        int end = name.isEmpty() || name.byteAt(0) != 0 ? -1 : name.toString().indexOf('\0', 1);
        return end < 0 ? name : PhpString.permanent(name.toString().substring(end + 1));
    }

    /** Makes a property a reference, for a foreach. The result is borrowed. */
    public static Ref referenceTo(Vm vm, PhpObject object, Indirect place) {
        PropertyInfo typed = place.owner() == object && !(place.get() instanceof Ref)
                ? PhpClass.of(object).slotType(place.index())
                : null;
        if (typed != null && typed.isReadonly()) {
            throw vm.error("Cannot acquire reference to readonly property " + typed.fullName());
        }
        Ref ref = vm.heap().makeRef(place);
        if (typed != null) {
            ref.addTypeSource(vm.heap(), typed);
        }
        return ref;
    }
}
