package zvalbook.vm.runtime.objects;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.LazyObject.Stage;
import zvalbook.vm.runtime.ownership.ValueScope;

/** One run of a lazy object's initializer or factory. If it fails, the object is still lazy. */
final class LazyInitialization {
    private final LazyObject lazy;
    private final Vm vm;
    private final Heap heap;
    private final PhpObject object;
    private final PhpClass type;
    private final BitSet lazyBefore;

    LazyInitialization(LazyObject lazy) {
        this.lazy = lazy;
        vm = lazy.vm();
        heap = vm.heap();
        object = lazy.object();
        type = PhpClass.of(object);
        lazyBefore = (BitSet) lazy.lazySlots.clone();
    }

    void run() {
        PhpObject earlier = vm.pending().take();
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(earlier);
            scope.hold(object.retain());
            attempt();
            scope.handOver(object);
            if (object.refcount() == 1) {
                vm.pending()
                        .park(vm.error("Lazy object was released during initialization")
                                .exception());
            }
            heap.release(object);
            earlier = earlier == null ? null : scope.handOver(earlier);
        }
        PhpObject thrown = vm.pending().take();
        vm.pending().park(earlier);
        if (thrown != null) {
            throw new PhpThrow(thrown);
        }
    }

    /** Leaves an exception parked. */
    private void attempt() {
        lazy.stage = Stage.INITIALIZING;
        try {
            vm.pending().attempt(lazy.strategy() == LazyObject.Strategy.GHOST ? this::fillGhost : this::findInstance);
        } finally {
            if (lazy.backup != null) {
                // A fatal error or an interrupt: no destructor may run, and the recovery counts again.
                revert(false);
            }
            if (lazy.stage == Stage.INITIALIZING) {
                lazy.lazySlots.or(lazyBefore);
                lazy.stage = Stage.UNINITIALIZED;
            }
        }
    }

    /** A ghost gets back the properties that it had, if its initializer fails. */
    private void fillGhost() {
        lazy.backup = new PropertyBackup(heap, object);
        lazy.takeDefaults();
        Value result;
        try {
            result = lazy.initializer.callForReference(null, object);
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
            revert(true);
            return;
        }
        if (result != Tag.NULL) {
            revert(true);
            heap.release(result);
            throw vm.typeError("Lazy object initializer must return NULL or no value");
        }
        PropertyBackup backup = lazy.backup;
        lazy.backup = null;
        backup.discard();
        lazy.freeState();
    }

    private void revert(boolean releasing) {
        PropertyBackup backup = lazy.backup;
        lazy.backup = null;
        backup.restore(releasing);
    }

    /** {@code zend_lazy_object_init_proxy}. What a factory that fails has written to the proxy stays there. */
    private void findInstance() {
        Value result = lazy.initializer.call(object);
        PhpThrow refusal = refusalOf(result);
        if (refusal != null) {
            heap.release(result);
            throw refusal;
        }
        PhpObject instance = (PhpObject) result;
        int slots = instance.layout().slotCount();
        lazy.forwardTo(instance);
        PhpArray table = object.propertyTable();
        object.setPropertyTable(null);
        heap.releaseTemporary(table);
        for (int slot = 0; slot < slots; slot++) {
            object.setUnset(slot, false);
            heap.release(PropertyBackup.takeFrom(object, slot));
        }
    }

    private @Nullable PhpThrow refusalOf(Value result) {
        if (!(result instanceof PhpObject instance)) {
            return vm.error(
                    "TypeError",
                    "Lazy proxy factory must return an instance of a class compatible with " + type.displayName() + ", "
                            + TypeNames.ofValue(result) + " returned");
        }
        if (!canStandFor(PhpClass.of(instance))) {
            return vm.error(
                    "TypeError",
                    "The real instance class " + instance.layout().displayName()
                            + " is not compatible with the proxy class "
                            + type.displayName()
                            + ". The proxy must be a instance of the same class as the real instance, or a"
                            + " sub-class with no additional properties, and no overrides of the __destructor or __clone methods.");
        }
        return instance == object || LazyObject.of(instance) != null
                ? vm.error("Lazy proxy factory must return a non-lazy object")
                : null;
    }

    /** {@code zend_lazy_object_compatible}. */
    private boolean canStandFor(PhpClass real) {
        return type.isA(real)
                && type.properties().size() == real.properties().size()
                && type.magic().destructor() == real.magic().destructor()
                && type.magic().cloner() == real.magic().cloner();
    }
}
