package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.ObjectLayout.TypeSource;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Access by key to the table of an {@link ArrayWrapper}, past any methods that a subclass overrides. */
record WrappedElements(Vm vm, ArrayWrapper wrapper) {
    /** The borrowed element, if there is one. */
    @Nullable
    Value find(Value offset) {
        return valueOf(keyOf(offset, PropertyAccess.Mode.QUIET));
    }

    /** See {@link ObjectHandlers#readElement}. */
    Value read(@Nullable Value offset, PropertyAccess.Mode mode) {
        if (offset == null) {
            return Tag.NULL;
        }
        if (mode != PropertyAccess.Mode.READ && mode != PropertyAccess.Mode.QUIET) {
            Indirect place = place(offset, mode);
            return place == null ? Tag.NULL : ObjectHandlers.elementForWriting(vm.heap(), place);
        }
        Value value = valueOf(checkedKey(offset, mode));
        return value == null ? Tag.NULL : value.retain();
    }

    /** The element's own zval, made if need be; null for a missing one that is only to be unset. */
    @Nullable
    Indirect place(Value offset, PropertyAccess.Mode mode) {
        if (mode != PropertyAccess.Mode.UNSET) {
            wrapper.checkNotSorting();
        }
        Value key = checkedKey(offset, mode);
        return mode == PropertyAccess.Mode.UNSET && valueOf(key) == null ? null : placeOf(key);
    }

    private Value checkedKey(Value offset, PropertyAccess.Mode mode) {
        Value key = keyOf(offset, mode);
        if (valueOf(key) == null && (mode == PropertyAccess.Mode.READ || mode == PropertyAccess.Mode.UPDATE)) {
            vm.report(
                    key instanceof PhpInt index
                            ? ElementMessages.undefinedIndex(index.value())
                            : ElementMessages.undefinedKey(key.toString()));
        }
        return key;
    }

    /** An offset of null appends. */
    void write(Value offset, Value value) {
        wrapper.checkNotSorting();
        if (offset != Tag.NULL) {
            Indirect place = placeOf(keyOf(offset, PropertyAccess.Mode.WRITE));
            Value old = place.get();
            place.set(value.retain());
            forgetType(place, old);
            vm.heap().release(old);
        } else if (wrapper.backingObject() != null) {
            write(PhpInt.of(Math.max(wrapper.table().nextIndex(), 0)), value);
        } else if (!wrapper.table().append(value.retain())) {
            vm.heap().release(value);
        }
    }

    void unset(Value offset) {
        wrapper.checkNotSorting();
        Value key = keyOf(offset, PropertyAccess.Mode.UNSET);
        PhpArray table = wrapper.table();
        if (table.get(key) != null && table.rawAt(table.find(key)) instanceof Indirect property) {
            Value old = property.get();
            property.set(null);
            forgetType(property, old);
            vm.heap().release(old);
        } else {
            table.remove(key);
        }
    }

    private static void forgetType(Indirect place, @Nullable Value old) {
        if (old instanceof Ref ref && place.owner() instanceof PhpObject object) {
            TypeSource source = object.layout().slotType(place.index());
            if (source != null) {
                ref.removeTypeSource(source);
            }
        }
    }

    private @Nullable Value valueOf(Value key) {
        PhpArray table = wrapper.table();
        int position = table.find(key);
        return position == PhpArray.NONE ? null : table.resolvedAt(position);
    }

    private Indirect placeOf(Value key) {
        PhpArray table = wrapper.table();
        Indirect place = table.placeAt(table.findOrAdd(key));
        if (place.get() == null) {
            place.set(Tag.NULL);
        }
        return place;
    }

    private Value keyOf(Value offset, PropertyAccess.Mode mode) {
        Value key = Conversion.toArrayKey(vm, offset);
        if (key == null) {
            String type = TypeNames.ofType(offset);
            String container = wrapper.layout().displayName();
            throw vm.error(
                    switch (mode) {
                        case QUIET -> ElementMessages.illegalKeyInIsset(type);
                        case UNSET -> ElementMessages.illegalKeyInUnset(type, container);
                        default -> ElementMessages.illegalKey(type, container);
                    });
        }
        return key instanceof PhpInt && wrapper.backingObject() != null
                ? vm.heap().intern(key.toString())
                : key;
    }
}
