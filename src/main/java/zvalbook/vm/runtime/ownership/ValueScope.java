package zvalbook.vm.runtime.ownership;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Pending;

/**
 * Owns values for a while, and releases them when it closes, the last one first. Every call of a builtin has one, behind
 * {@code Call.hold}. Where PHP's function lets go sooner, open another:
 *
 * <pre>{@code
 * try (ValueScope scope = call.scope()) {
 *     PhpString name = scope.hold(Conversion.toString(call, key));
 *     ...
 * }
 * }</pre>
 *
 * <p>What it holds is borrowed from it, so {@code retain} a value that must outlive it.
 */
public final class ValueScope implements AutoCloseable {
    private record Entry(
            Value value, boolean mayBecomeRoot, @Nullable Entry earlier) {}

    private final Vm vm;
    private final ValueScope root;
    private final @Nullable ValueScope outer;
    private @Nullable Entry latest;

    /** In a root: the last scope that was opened from it and has not closed. */
    private ValueScope innermost = this;

    /** For code that has no {@code Call}. The running fiber lists its values if it is suspended meanwhile. */
    public ValueScope(Vm vm) {
        this(vm, vm.contexts().current().scopes());
    }

    private ValueScope(Vm vm, @Nullable ValueScope openedIn) {
        this.vm = vm;
        root = openedIn == null ? this : openedIn;
        outer = openedIn == null ? null : root.innermost;
        root.innermost = this;
    }

    /** A scope inside no other, whose owner lists it. */
    public static ValueScope root(Vm vm) {
        return new ValueScope(vm, null);
    }

    /** Opens a scope inside all that are open. */
    public ValueScope open() {
        return new ValueScope(vm, root);
    }

    /** Takes an owned value, or null, to end with {@link Heap#releaseTemporary}: the engine's zval_ptr_dtor_nogc(). */
    public <V extends @Nullable Value> V hold(V owned) {
        return add(owned, false);
    }

    /** As {@link #hold}, to end with {@link Heap#release}, which may make a possible root: zval_ptr_dtor(). */
    public <V extends @Nullable Value> V holdAsVariable(V owned) {
        return add(owned, true);
    }

    /** For the count that a dump or a sort takes on its array, which makes a possible root only in some versions of PHP. */
    public <V extends Value> V holdForTraversal(V owned) {
        return add(owned, !vm.has(Behaviour.LOOKING_MAKES_NO_ROOTS));
    }

    /** Gives back, owned, the last value that it took: for one that is to be released only if some work fails. */
    public <V extends Value> V handOver(V held) {
        if (held.isCounted()) {
            if (latest == null || latest.value != held) {
                throw new IllegalStateException("not the last value that the scope took");
            }
            latest = latest.earlier;
        }
        return held;
    }

    private <V extends @Nullable Value> V add(V owned, boolean mayBecomeRoot) {
        if (owned != null && owned.isCounted()) {
            latest = new Entry(owned, mayBecomeRoot, latest);
        }
        return owned;
    }

    /**
     * A destructor may end in a fatal error here, which try-with-resources would drop in favour of an exception that is
     * already on its way. So {@link Pending} is told of it too.
     */
    @Override
    public void close() {
        try {
            // After such an error the recovery frees what is left, and runs no more destructors.
            if (!vm.pending().hasFatal()) {
                releaseAll();
            }
        } catch (RuntimeException fatal) {
            vm.pending().insistOn(fatal);
            throw fatal;
        } finally {
            root.innermost = outer == null ? root : outer;
        }
    }

    /** Lists what a root, and each scope that is open inside it, holds. */
    public void listEdges(Edges edges) {
        for (ValueScope scope = innermost; scope != null; scope = scope.outer) {
            for (Entry entry = scope.latest; entry != null; entry = entry.earlier) {
                edges.addUntraced(Edges.Kind.TEMPORARY, null, 0, entry.value);
            }
        }
    }

    /** As {@link #close}, outside a try-with-resources statement. The scope can be used again. */
    public void releaseAll() {
        while (latest != null) {
            Entry entry = latest;
            latest = entry.earlier;
            if (entry.mayBecomeRoot) {
                vm.heap().release(entry.value);
            } else {
                vm.heap().releaseTemporary(entry.value);
            }
        }
    }
}
