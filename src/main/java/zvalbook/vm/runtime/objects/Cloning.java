package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;

/** The {@code clone} operator: a shallow copy, then __clone(), then any changed properties. */
public final class Cloning {
    private Cloning() {}

    /** Returns the owned copy. {@code changes} are properties to assign afterwards, readonly ones included. */
    public static PhpObject of(Vm vm, Value value, PhpArray changes, @Nullable PhpClass scope) {
        if (!(value instanceof PhpObject original)) {
            throw vm.error(ObjectMessages.scalarCloned(TypeNames.given(value)));
        }
        PhpClass type = PhpClass.of(original);
        PhpFunction cloner = type.magic().cloner();
        if (cloner != null && !cloner.isBuiltin() && !cloner.isCallableFrom(scope)) {
            throw vm.error(CallMessages.hiddenMethod(
                    Visibility.of(cloner.modifiers()),
                    cloner.scope().displayName() + "::__clone",
                    Visibility.nameOf(scope)));
        }
        PhpObject copy = vm.handlersOf(original).cloneObject();
        if (copy == null) {
            throw vm.error("Trying to clone an uncloneable object of class " + type.displayName());
        }

        if (cloner != null || !changes.isEmpty()) {
            adjust(vm, LazyObject.behind(copy), changes, scope);
        }
        return copy;
    }

    /** {@code zend_objects_clone_members}, short of the call to __clone(). */
    static void copyProperties(Heap heap, PhpObject original, PhpObject copy) {
        PhpClass type = PhpClass.of(original);
        for (int slot = 0; slot < type.slotCount(); slot++) {
            if (original.rawAt(slot) != null) {
                copy.copyElement(slot, original, slot);
            } else if (original.wasUnset(slot)) {
                copy.markUnset(slot);
            }
            if (copy.rawAt(slot) instanceof Ref ref && type.slotType(slot) != null) {
                ref.addTypeSource(heap, type.slotType(slot));
            }
        }
        PhpArray table = original.propertyTable();
        if (table != null && type.slotCount() == 0 && type.magic().cloner() == null && original.hasStandardHandlers()) {
            // With dynamic properties alone, the table is shared until either object writes.
            copy.setPropertyTable(table.retain());
        } else if (table != null && !table.isEmpty()) {
            PhpArray own = heap.newHashedArray(table.count());
            copy.setPropertyTable(own);
            for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
                Value value = table.valueAt(at);
                own.put(
                        table.keyAt(at),
                        value instanceof Indirect link ? new Indirect(copy, link.index()) : value.retainAsElement());
            }
        }
    }

    private static void adjust(Vm vm, PhpObject copy, PhpArray changes, @Nullable PhpClass scope) {
        PhpFunction cloner = PhpClass.of(copy).magic().cloner();
        try {
            if (cloner != null) {
                unlockReadonly(vm, copy, true);
                vm.heap().release(Callback.ofMethod(vm, cloner, copy).call());
            }
            unlockReadonly(vm, copy, !changes.isEmpty());
            for (PhpArray.Entry change : changes.entries()) {
                if (change.value() instanceof Ref && change.value().refcount() > 1) {
                    throw vm.error("Cannot assign by reference when cloning with updated properties");
                }
                PhpString name = vm.heap().intern(change.key().toString());
                vm.handlersOf(copy).property(name, scope).write(change.value().deref(), false, false);
            }
        } catch (PhpThrow thrown) {
            // The copy is still the result, and so outlives a temporary original.
            vm.pending().park(thrown.exception());
        } finally {
            unlockReadonly(vm, copy, false);
        }
    }

    private static void unlockReadonly(Vm vm, PhpObject copy, boolean unlocked) {
        PhpClass type = PhpClass.of(copy);
        for (int slot = 0; slot < type.slotCount(); slot++) {
            if (unlocked && type.propertyAt(slot).isReadonly() && copy.rawAt(slot) != null) {
                vm.guards().raise(copy, type.slotName(slot), Guards.Kind.REINITIALIZE);
            } else if (type.propertyAt(slot).isReadonly()) {
                vm.guards().lower(copy, type.slotName(slot), Guards.Kind.REINITIALIZE);
            }
        }
    }
}
