package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Host;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** How the standard handlers show all of an object's properties at once. Returned tables are owned. */
public final class PropertyTables {
    private PropertyTables() {}

    /** Whether the declared properties are all that there is to show, so that a reader needs no table. */
    public static boolean isJustSlots(ObjectHandlers handlers) {
        return !handlers.usesPropertyTable()
                && !handlers.hidesProperties()
                && !handlers.vm().has(Behaviour.EXPORTS_BUILD_PROPERTY_TABLES);
    }

    /** {@code zend_std_get_properties_for}. */
    static PhpArray forPurpose(ObjectHandlers handlers, ObjectHandlers.Purpose purpose) {
        boolean hasHooks = PhpClass.of(handlers.object()).hasHooks();
        return switch (purpose) {
            case DEBUG -> forDebug(handlers);
            case SERIALIZE -> shown(handlers);
            case VAR_EXPORT -> hasHooks ? HookedViews.table(handlers, property -> true, true) : shown(handlers);
            case JSON -> hasHooks ? HookedViews.table(handlers, PropertyInfo::isPublic, true) : shown(handlers);
        };
    }

    private static PhpArray shown(ObjectHandlers handlers) {
        return handlers.hidesProperties()
                ? handlers.shownProperties()
                : handlers.properties().retain();
    }

    /** {@code zend_std_get_debug_info}. */
    private static PhpArray forDebug(ObjectHandlers handlers) {
        PhpFunction method = PhpClass.of(handlers.object()).magic().debugInfo();
        PhpArray info = method == null ? handlers.debugInfo() : callDebugInfo(handlers.vm(), method, handlers.object());
        return info != null ? info : shown(handlers);
    }

    private static PhpArray callDebugInfo(Vm vm, PhpFunction describer, PhpObject object) {
        Value described;
        object.retain();
        try {
            described = Callback.ofMethod(vm, describer, object).call();
        } finally {
            vm.heap().releaseTemporary(object);
        }
        if (described instanceof PhpArray table) {
            // The engine releases a shared result at once, which makes it a possible root.
            if (table.isShared()) {
                vm.heap().touch(table);
            }
            return table;
        }
        if (described != Tag.NULL) {
            throw vm.fatal("__debuginfo() must return an array");
        }
        vm.report(ObjectMessages.nullDebugInfo(object.layout().displayName()));
        return PhpArray.EMPTY;
    }

    /** The object's case of {@code ZEND_CAST} to an array. */
    static PhpArray forCast(ObjectHandlers handlers) {
        Heap heap = handlers.vm().heap();
        if (!handlers.hidesProperties()) {
            return isJustSlots(handlers) ? slotsAsArray(heap, handlers.object()) : mangled(handlers);
        }
        PhpArray shown = handlers.shownProperties();
        // spl_array_get_properties_for copies an ArrayObject's table, and the cast copies that once more.
        shown = shown.isCounted() ? heap.separate(shown) : shown;
        PhpArray array = ObjectCasts.withArrayKeys(heap, shown, shown.isCounted());
        heap.releaseTemporary(shown);
        return array;
    }

    /** {@code zend_std_build_object_properties_array}. */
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

    /** The real properties as an array, under their mangled names. Only a plain table of dynamic ones is shared. */
    public static PhpArray mangled(ObjectHandlers handlers) {
        PhpObject object = handlers.object();
        boolean mustCopy = object.layout().slotCount() > 0 || !object.hasStandardHandlers();
        return ObjectCasts.withArrayKeys(handlers.vm().heap(), withoutInitializing(handlers), mustCopy);
    }

    /** {@code zend_get_properties_no_lazy_init}: the table of real properties, which unlike the others is borrowed. */
    public static PhpArray withoutInitializing(ObjectHandlers handlers) {
        PhpObject object = handlers.object();
        return LazyObject.of(object) == null
                ? handlers.properties()
                : LazyObject.behind(object).buildPropertyTable(handlers.vm().heap());
    }

    static PhpArray visibleFrom(ObjectHandlers handlers, @Nullable PhpClass scope) {
        PhpObject object = handlers.object();
        if (PhpClass.of(object).hasHooks()) {
            return HookedViews.table(handlers, property -> HookedViews.isSeen(object, property, scope), false);
        }
        if (object.layout().slotCount() == 0) {
            return mangled(handlers);
        }
        Heap heap = handlers.vm().heap();
        PhpArray table = handlers.properties();
        PhpArray visible = heap.newArray(table.count());
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            Value value = table.resolvedAt(at);
            PhpString name = value == null ? null : visibleName(object, table, at, scope);
            if (name != null) {
                // The name of a declared property that is not public is cut from its mangled name, into a new string.
                PhpString stored = table.nameAt(at);
                boolean isCut = table.rawAt(at) instanceof Indirect && !name.contentEquals(stored);
                PhpString key = isCut ? heap.newString(name.toString()) : stored.retain();
                visible.put(ArrayKeys.normalize(key), value.retainAsElement());
                heap.release(key);
            }
        }
        return visible;
    }

    /** The name under which a scope sees an entry of the table, or null if {@code zend_check_property_access} hides it. */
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
    public static Ref referenceTo(Host host, Indirect place) {
        PropertyInfo typed = place.owner() instanceof PhpObject object && !(place.get() instanceof Ref)
                ? PhpClass.of(object).slotType(place.index())
                : null;
        if (typed != null && typed.isReadonly()) {
            throw host.error("Cannot acquire reference to readonly property " + typed.fullName());
        }
        Ref ref = host.heap().makeRef(place);
        if (typed != null) {
            ref.addTypeSource(host.heap(), typed);
        }
        return ref;
    }
}
