package zvalbook.library.reflection;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.LazyObjects;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Checks the arguments of Reflection's methods for lazy objects, and passes the work on to {@link LazyObjects}. */
final class LazyReflection {
    private static final int SKIP_INITIALIZATION_ON_SERIALIZE = 8;
    private static final int SKIP_DESTRUCTOR = 16;

    private LazyReflection() {}

    /** {@code reflection_class_new_lazy} for a new object, which is owned. */
    static PhpObject create(
            Call call, PhpClass type, LazyObject.Strategy strategy, Callback initializer, long options) {
        LazyObjects.Plan plan = plan(call, 1, strategy, initializer, options);
        if ((options & SKIP_DESTRUCTOR) != 0) {
            throw Lookups.badArgument(call, 2, "does not accept ReflectionClass::SKIP_DESTRUCTOR");
        }
        return LazyObjects.of(call.vm()).create(type, plan);
    }

    /** {@code reflection_class_new_lazy} for an existing object. */
    static void reset(
            Call call,
            PhpClass type,
            LazyObject.Strategy strategy,
            PhpObject object,
            Callback initializer,
            long options) {
        boolean isLazy = uninitialized(call, type, object) != null;
        LazyObjects.Plan plan = plan(call, 2, strategy, initializer, options);
        if (isLazy) {
            throw Lookups.failure(call.vm(), "Object is already lazy");
        }
        LazyObjects.of(call.vm()).reset(object, type, plan, (options & SKIP_DESTRUCTOR) != 0);
    }

    /** The initializer is the argument at a position from 1, and the options follow it. */
    private static LazyObjects.Plan plan(
            Call call, int position, LazyObject.Strategy strategy, Callback initializer, long options) {
        if ((options & ~(SKIP_INITIALIZATION_ON_SERIALIZE | SKIP_DESTRUCTOR)) != 0) {
            throw Lookups.badArgument(call, position + 1, "contains invalid flags");
        }
        return new LazyObjects.Plan(
                strategy,
                call.frame().argument(position - 1),
                initializer,
                (options & SKIP_INITIALIZATION_ON_SERIALIZE) != 0);
    }

    /** The laziness of the first argument, which must be of a class, if it still awaits its initializer. */
    static @Nullable LazyObject uninitialized(Call call, PhpClass type, PhpObject object) {
        requireInstance(call, type, object);
        LazyObject lazy = LazyObject.of(object);
        return lazy != null && lazy.isUninitialized() ? lazy : null;
    }

    /** The owned instance of a proxy that forwards, or else the object itself. */
    static PhpObject instanceOf(PhpObject object) {
        LazyObject lazy = LazyObject.of(object);
        return (lazy == null || lazy.instance() == null ? object : lazy.instance()).retain();
    }

    static void requireInstance(Call call, PhpClass type, PhpObject object) {
        if (!PhpClass.of(object).isA(type)) {
            throw call.wrongType(1, type.displayName(), object);
        }
    }

    /** {@code reflection_property_check_lazy_compatible}: the slot of a property that can be lazy. */
    static int slotOf(Call call, PhpObject object, @Nullable PropertyInfo property, String fullName) {
        String obstacle;
        if (property == null) {
            obstacle = "dynamic property " + fullName;
        } else if (property.isStatic() || property.isVirtual()) {
            obstacle = (property.isStatic() ? "static" : "virtual") + " property " + property.fullName();
        } else if (LazyObjects.builtinAncestor(PhpClass.of(object)) != null && hasOwnWrites(call, object, property)) {
            obstacle = "internal class " + object.layout().displayName();
        } else {
            return property.slot();
        }
        throw Lookups.failure(call.vm(), "Can not use " + call.frame().function.name() + " on " + obstacle);
    }

    private static boolean hasOwnWrites(Call call, PhpObject object, PropertyInfo property) {
        return call.handlersOf(object)
                        .property(property.name(), property.owner())
                        .getClass()
                != PropertyAccess.class;
    }
}
