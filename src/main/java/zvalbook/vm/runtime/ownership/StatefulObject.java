package zvalbook.vm.runtime.ownership;

import java.util.Arrays;
import java.util.function.Consumer;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/**
 * An object with state besides its properties. A subclass declares each thing that it owns once:
 *
 * <pre>{@code
 * private final OwnedField<PhpObject> inner = field(INNER);
 * private final FixedStorage elements = own(new FixedStorage(vm.heap()));
 * }</pre>
 *
 * <p>The parts are listed and freed in the order of their declarations, a superclass's first. That order shows in the
 * order of destructors, so follow the engine's {@code get_gc} and {@code free_obj} handlers.
 */
public abstract class StatefulObject extends PhpObject {
    private static final StatePart[] NO_PARTS = {};
    private static final int USUAL_PARTS = 4;

    protected final Vm vm;
    private StatePart[] parts = NO_PARTS;
    private int partCount;

    protected StatefulObject(Vm vm, ObjectLayout layout) {
        super(vm.heap(), layout);
        this.vm = vm;
    }

    /** Declares a field whose value ends with {@link Heap#release}. The views show the label. */
    protected final <V extends Value> OwnedField<V> field(PhpString label) {
        return own(new OwnedField<V>(vm.heap(), label, true));
    }

    /** As {@link #field}, to end with {@link Heap#releaseTemporary}, as an iterator does in zend_iterator_dtor(). */
    protected final <V extends Value> OwnedField<V> temporaryField(PhpString label) {
        return own(new OwnedField<V>(vm.heap(), label, false));
    }

    /** Declares a part with a structure of its own. */
    protected final <P extends StatePart> P own(P part) {
        if (partCount == parts.length) {
            parts = partCount == 0 ? new StatePart[USUAL_PARTS] : Arrays.copyOf(parts, 2 * partCount);
        }
        parts[partCount++] = part;
        return part;
    }

    /** Declares something that is no {@link StatePart} by both halves of one. */
    protected final void own(Consumer<Edges> listing, Runnable freeing) {
        own(new StatePart() {
            @Override
            public void listEdges(Edges edges) {
                listing.accept(edges);
            }

            @Override
            public void free() {
                freeing.run();
            }
        });
    }

    /** Lists the state that needs no freeing, such as positions and modes, so that the table sees it change. */
    protected void listPlainState(Edges edges) {}

    /** Runs before the parts are freed, for what the engine's {@code free_obj} does out of their order. */
    protected void beforeFree() {}

    @Override
    protected void listState(Edges edges) {
        for (int i = 0; i < partCount; i++) {
            parts[i].listEdges(edges);
        }
        listPlainState(edges);
    }

    @Override
    protected void freeState(Heap heap) {
        beforeFree();
        for (int i = 0; i < partCount; i++) {
            parts[i].free();
        }
    }
}
