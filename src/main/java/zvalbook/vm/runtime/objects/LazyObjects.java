package zvalbook.vm.runtime.objects;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.LazyObject.Stage;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Makes objects lazy, and takes single properties out of their laziness. Arguments are borrowed. */
public final class LazyObjects implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("table of lazy objects");

    private final Vm vm;

    /** Takes the memory of {@code EG(lazy_objects_store)}, which is keyed by handle and never shrinks. */
    private final PhpArray store;

    /** What a lazy object is to be: {@code callable} is its initializer as it was given. */
    public record Plan(LazyObject.Strategy strategy, Value callable, Callback initializer, boolean serializesAsItIs) {}

    private LazyObjects(Vm vm) {
        this.vm = vm;
        store = vm.heap().newEmbeddedArray(0);
    }

    public static LazyObjects of(Vm vm) {
        return vm.state(LazyObjects.class, () -> new LazyObjects(vm));
    }

    /** The nearest class in the line of a class that is written in Java and so rules laziness out, if there is one. */
    public static @Nullable PhpClass builtinAncestor(PhpClass type) {
        PhpClass ancestor = type;
        while (ancestor != null
                && (!ancestor.isBuiltin() || ancestor.displayName().equals("stdClass"))) {
            ancestor = ancestor.parent();
        }
        return ancestor;
    }

    /** {@code zend_object_make_lazy} for a new object, which is owned. */
    public PhpObject create(PhpClass type, Plan plan) {
        requireUserClass(type);
        type.checkInstantiable();
        type.values().evaluate();
        PhpObject object = type.allocate();
        BitSet slots = new BitSet();
        slots.set(0, type.slotCount());
        attach(object, slots, plan);
        return object;
    }

    /** {@code zend_object_make_lazy} for an existing object. Only the properties that {@code type} has become lazy. */
    public void reset(PhpObject object, PhpClass type, Plan plan, boolean skipsDestructor) {
        requireUserClass(type);
        requireUserClass(PhpClass.of(object));
        if (object.handlers() instanceof LazyObject old) {
            if (old.stage == Stage.INITIALIZING) {
                throw vm.error("Can not reset an object while it is being initialized");
            }
            old.freeState();
        } else if (!skipsDestructor) {
            vm.heap().destructEarly(object);
            vm.pending().check();
        }
        object.rearmDestructor();
        removeDynamicProperties(object);
        PhpClass own = PhpClass.of(object);
        BitSet slots = new BitSet();
        for (int slot = 0; slot < type.slotCount(); slot++) {
            if (object.rawAt(slot) == null || !isFixed(object, own.propertyAt(slot))) {
                slots.set(slot);
                object.setUnset(slot, false);
                vm.heap().release(PropertyBackup.takeFrom(object, slot));
            }
        }
        attach(object, slots, plan);
    }

    /** A readonly property that no subclass could have given a hook keeps its value. */
    private boolean isFixed(PhpObject object, PropertyInfo property) {
        return property.isReadonly()
                && !vm.guards().isRaised(object, property.mangledName(), Guards.Kind.REINITIALIZE)
                && (PhpClass.of(object).declaration().modifiers().has(Modifiers.FINAL)
                        || property.modifiers().has(Modifiers.FINAL));
    }

    private void removeDynamicProperties(PhpObject object) {
        if (object.propertyTable() == null) {
            return;
        }
        PhpArray table = object.writablePropertyTable(vm.heap());
        try (ValueScope scope = new ValueScope(vm)) {
            // The destructor of a value may give the object another table.
            scope.hold(table.retain());
            for (int at = table.lastBefore(table.used());
                    at >= 0 && !(table.rawAt(at) instanceof Indirect);
                    at = table.lastBefore(Math.min(at, table.used()))) {
                table.removeAt(at);
            }
        }
    }

    /** An object with no property to be lazy about is an ordinary one from the start. */
    private void attach(PhpObject object, BitSet slots, Plan plan) {
        if (slots.isEmpty()) {
            return;
        }
        if (object.handlers() instanceof LazyObject meanwhile) {
            meanwhile.freeState();
        }
        new LazyObject(vm, object, plan.strategy(), plan.serializesAsItIs(), slots)
                .setInitializer(plan.callable(), plan.initializer());
    }

    private void requireUserClass(PhpClass type) {
        PhpClass builtin = builtinAncestor(type);
        if (builtin != null) {
            throw vm.error("Cannot make instance of internal class lazy: " + type.displayName()
                    + (builtin == type ? " is internal" : " inherits internal class " + builtin.displayName()));
        }
    }

    /** {@code zend_lazy_object_mark_as_initialized}: lazy properties get their defaults, and no initializer runs. */
    public static void markInitialized(PhpObject object) {
        if (object.handlers() instanceof LazyObject lazy && lazy.isUninitialized()) {
            lazy.takeDefaults();
            lazy.freeState();
        }
    }

    public static boolean isLazy(PhpObject object, int slot) {
        return object.handlers() instanceof LazyObject lazy && lazy.isLazy(slot);
    }

    /** Gives one lazy property its default. */
    public static void skip(PhpObject object, int slot) {
        if (object.handlers() instanceof LazyObject lazy && lazy.isLazy(slot)) {
            lazy.takeDefault(slot);
            endIfComplete(lazy);
        }
    }

    /** Runs a write to one property, which then starts no initialization. If it fails, the property is still lazy. */
    public static void setWithoutInitializing(PhpObject object, int slot, Runnable write) {
        if (!(object.handlers() instanceof LazyObject lazy) || !lazy.isLazy(slot)) {
            write.run();
            return;
        }
        int outer = lazy.slotBeingSet;
        lazy.lazySlots.clear(slot);
        lazy.slotBeingSet = slot;
        try {
            write.run();
        } finally {
            lazy.slotBeingSet = outer;
            if (object.rawAt(slot) == null && lazy.isLazy()) {
                lazy.lazySlots.set(slot);
            }
        }
        endIfComplete(lazy);
    }

    /** {@code zend_lazy_object_realize}: with its last lazy property, the object stops being lazy. */
    private static void endIfComplete(LazyObject lazy) {
        if (lazy.isUninitialized() && lazy.lazySlots.isEmpty()) {
            lazy.freeState();
        }
    }

    void register(PhpObject object) {
        store.put(PhpInt.of(object.handle()), Tag.NULL);
    }

    void unregister(PhpObject object) {
        store.remove(PhpInt.of(object.handle()));
    }

    @Override
    public String purpose() {
        return "table of lazy objects";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, LABEL, store);
    }
}
