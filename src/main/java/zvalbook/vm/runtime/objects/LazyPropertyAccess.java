package zvalbook.vm.runtime.objects;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * One use of a property of a lazy object. Hooks and magic methods come first. Where the standard handlers would then find
 * no value, the object is initialized, and the use is repeated on whichever object has the properties.
 */
final class LazyPropertyAccess extends PropertyAccess {
    private final LazyObject lazy;
    private final PhpString name;
    private final @Nullable PhpClass scope;

    LazyPropertyAccess(LazyObject lazy, PhpString name, @Nullable PhpClass scope) {
        super(lazy.vm(), lazy.object(), name, scope);
        this.lazy = lazy;
        this.name = name;
        this.scope = scope;
    }

    @Override
    public Value read(Mode mode) {
        boolean refused = mode != Mode.READ && mode != Mode.QUIET && declared() != null && !isModifiable();
        Guards.Kind kind = mode == Mode.QUIET && magic(Guards.Kind.ISSET) != null ? Guards.Kind.ISSET : Guards.Kind.GET;
        if (refused
                || goesToGetHook()
                || !isMissing(mode == Mode.QUIET)
                || reaches(kind)
                || reaches(Guards.Kind.GET)
                || isSkipped()) {
            return super.read(mode);
        }
        return forward(kind, real -> real.read(mode));
    }

    @Override
    public @Nullable Indirect place(Mode mode) {
        if (goesToHooks() || !isMissing() || reaches(Guards.Kind.GET) || (declared() != null && !isLazySlot())) {
            return super.place(mode);
        }
        return forward(Guards.Kind.GET, real -> real.place(mode));
    }

    @Override
    public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
        if (goesToSetHook()
                || !isMissing()
                || reaches(Guards.Kind.SET)
                || (declared() != null
                        && (!declared().isSettableFrom(scope) || (isUninitialized() && !isLazySlot())))) {
            return super.write(value, strict, wantsResult);
        }
        // The initializer may change the variable that the value is borrowed from.
        try (ValueScope held = new ValueScope(lazy.vm())) {
            held.holdAsVariable(value.retain());
            return forward(Guards.Kind.SET, real -> real.write(value, strict, wantsResult));
        }
    }

    @Override
    public boolean has(Test test) {
        boolean isMagic = magic(Guards.Kind.ISSET) != null
                && !isUninitialized()
                && (test == Test.EXISTS || reaches(Guards.Kind.ISSET));
        if ((test != Test.EXISTS && goesToGetHook())
                || !isMissing(true)
                || isMagic
                || (declared() != null && !isLazySlot())) {
            return super.has(test);
        }
        return forward(Guards.Kind.ISSET, real -> real.has(test));
    }

    @Override
    public void unset() {
        if (!isMissing()
                || reaches(Guards.Kind.UNSET)
                || (declared() != null
                        && (declared().isHooked()
                                || !declared().isSettableFrom(scope)
                                || (isUninitialized() && !isLazySlot())))) {
            super.unset();
            return;
        }
        forward(Guards.Kind.UNSET, real -> {
            real.unset();
            return null;
        });
    }

    @Override
    boolean isUninitialized() {
        return super.isUninitialized()
                || isLazySlot()
                || (declared() != null && declared().slot() == lazy.slotBeingSet);
    }

    private boolean isLazySlot() {
        return declared() != null
                && !declared().isVirtual()
                && lazy.isLazy(declared().slot());
    }

    /** Whether it is a typed property that has been left out of the initialization, and so merely has no value. */
    private boolean isSkipped() {
        return typed() != null && !isLazySlot();
    }

    private boolean isMissing() {
        return isMissing(false);
    }

    /** To a quiet use, a property that it may not see is missing too. */
    private boolean isMissing(boolean quiet) {
        return lazy.isLazy()
                && (quiet || !isForbidden())
                && (declared() == null || !declared().isVirtual())
                && stored() == null;
    }

    /** A magic method that is running for the proxy is not called again for its instance. */
    private <T extends @Nullable Object> T forward(Guards.Kind kind, Function<PropertyAccess, T> use) {
        Vm vm = lazy.vm();
        boolean guarded = magic(kind) != null && vm.guards().isRaised(lazy.object(), name, kind);
        try (ValueScope held = new ValueScope(vm)) {
            held.hold(name.retain());
            PhpObject real = LazyObject.initialized(lazy.object());
            if (!guarded || vm.guards().isRaised(real, name, kind)) {
                return use.apply(vm.handlersOf(real).property(name, scope));
            }
            vm.guards().raise(real, name, kind);
            try {
                return use.apply(vm.handlersOf(real).property(name, scope));
            } finally {
                vm.guards().lower(real, name, kind);
            }
        }
    }

    /** The engine's lazy objects have the standard handlers, and only a property without a value makes them act. */
    @Override
    public boolean mayBeCached() {
        return true;
    }
}
