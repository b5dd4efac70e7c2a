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
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** Objects as arrays and arrays as objects. Arguments are borrowed, and results are owned. */
public final class ObjectViews {
    private ObjectViews() {}

    /** The cast {@code (array)}. */
    public static PhpArray toArray(Vm vm, Value value) {
        if (value instanceof PhpArray array) {
            return array.retain();
        }
        if (value instanceof PhpObject object) {
            return vm.handlersOf(object).castToArray();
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
