package zvalbook.heap;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A zend_object: a handle, a slot for each declared property, and a table of properties by name that is built only
 * when something needs it. A builtin class with state of its own extends {@code StatefulObject}, which
 * implements {@link #listState} and {@link #freeState} from the fields that it declares.
 */
public non-sealed class PhpObject extends Container {
    /** The header without the one zval that the C struct has built in. */
    public static final int HEADER_BYTES = 40;

    /** Open to compiled code. */
    public final ObjectLayout layout;

    private final int handle;
    private @Nullable Handlers handlers;
    private @Nullable PhpArray propertyTable;
    private @Nullable BitSet unsetSlots;
    boolean destructorCalled;
    boolean weaklyHeld;

    /** An object's handlers, as far as the heap knows them. They are the VM's {@code ObjectHandlers}. */
    public interface Handlers {}

    /** Handlers that own values, as those of a lazy object do. They are listed and freed before its properties. */
    public interface OwningHandlers extends Handlers {
        void listState(Edges edges);

        /** As {@link PhpObject#freeState}. */
        void freeState();

        boolean skipsDestructor();
    }

    /** An object whose value lies in hidden state, and can be put in a few words without running PHP code: a date. */
    public interface Summarized {
        /** Latin-1 text, or null while it has no value. */
        @Nullable
        String summary();
    }

    /** Allocates an object whose declared properties are all UNDEF. */
    @SuppressWarnings("this-escape")
    public PhpObject(Heap heap, ObjectLayout layout) {
        super(
                Type.OBJECT,
                1,
                heap.allocator().allocate(layout.objectBytes()),
                layout.slotCount() == 0 ? NO_VALUES : new Value[layout.slotCount()]);
        this.layout = layout;
        this.handle = heap.objects().add(this);
        heap.announce(this);
    }

    @Override
    public final PhpObject retain() {
        refcount++;
        return this;
    }

    public final ObjectLayout layout() {
        return layout;
    }

    public final int handle() {
        return handle;
    }

    /** Null for the standard ones. */
    public final @Nullable Handlers handlers() {
        return handlers;
    }

    /** Changes how this one object behaves from now on. Null makes it an ordinary object again. */
    public final void setHandlers(@Nullable Handlers newHandlers) {
        handlers = newHandlers;
    }

    public final boolean hasStandardHandlers() {
        return handlers == null;
    }

    /** The table of properties by name, if it has been built. Looking does not build it. */
    public final @Nullable PhpArray propertyTable() {
        return propertyTable;
    }

    /** Gives a new object its table, owned. */
    public final void setPropertyTable(@Nullable PhpArray table) {
        propertyTable = table;
    }

    /** The table, built if need be with a link to each declared property. Other code goes through the handlers. */
    public final PhpArray buildPropertyTable(Heap heap) {
        if (propertyTable == null) {
            PhpArray table = values.length == 0 ? heap.newArray(0) : heap.newHashedArray(layout.zvalCount());
            for (int position = 0; position < values.length; position++) {
                int slot = layout.slotInTableAt(position);
                table.setAt(table.findOrAdd(layout.slotName(slot)), new Indirect(this, slot));
            }
            propertyTable = table;
        }
        return propertyTable;
    }

    /** As {@link #buildPropertyTable}, and separated from any array that a cast left sharing it. */
    public final PhpArray writablePropertyTable(Heap heap) {
        propertyTable = heap.separate(buildPropertyTable(heap));
        return propertyTable;
    }

    /** Whether unset() has emptied a slot. A typed property that was merely never assigned does not reach __get. */
    public final boolean wasUnset(int slot) {
        return unsetSlots != null && unsetSlots.get(slot);
    }

    public final void markUnset(int slot) {
        if (unsetSlots == null) {
            unsetSlots = new BitSet();
        }
        unsetSlots.set(slot);
    }

    public final void setUnset(int slot, boolean unset) {
        if (unset) {
            markUnset(slot);
        } else if (unsetSlots != null) {
            unsetSlots.clear(slot);
        }
    }

    /** Whether its destructor has run, or never will. */
    public final boolean wasDestructed() {
        return destructorCalled;
    }

    public final boolean isWeaklyHeld() {
        return weaklyHeld;
    }

    /** For an object whose constructor failed. */
    public final void skipDestructor() {
        destructorCalled = true;
    }

    /** For an object that starts a new life. */
    public final void rearmDestructor() {
        destructorCalled = false;
    }

    /** For an object that can never be part of a cycle. */
    public final void excludeFromCollection() {
        rootIndex = NEVER_BUFFERED;
    }

    /** Whether freeing it would start with a destructor. */
    public final boolean awaitsDestructor() {
        return !destructorCalled && hasDestructor();
    }

    protected boolean hasDestructor() {
        return layout.hasDestructor();
    }

    protected void destruct() {
        if (!(handlers instanceof OwningHandlers owning && owning.skipsDestructor())) {
            layout.destruct(this);
        }
    }

    /** Whether the engine's collector builds its property table, merely to look into it. */
    public boolean getsTableFromCollector() {
        return false;
    }

    /** Lists what a builtin class holds besides properties. */
    protected void listState(Edges edges) {}

    /**
     * Releases what {@link #listState} lists. Stop listing a value before releasing it: its destructor may end in a fatal
     * error, and then {@code Recovery} lists the state and frees it again.
     */
    protected void freeState(Heap heap) {}

    @Override
    public final void listEdges(Edges edges) {
        listState(edges);
        if (handlers instanceof OwningHandlers owning) {
            owning.listState(edges);
        }
        for (int slot = 0; slot < values.length; slot++) {
            if (values[slot] != null && values[slot].isCounted()) {
                edges.add(Edges.Kind.PROPERTY, layout.slotName(slot), slot, values[slot]);
            }
        }
        if (propertyTable != null) {
            edges.addTable(Edges.Kind.PROPERTY_TABLE, null, propertyTable);
        }
    }

    @Override
    final void freeContents(Heap heap) {
        if (weaklyHeld) {
            heap.weakHolders().notifyFreed(this);
        }
        if (handlers instanceof OwningHandlers owning) {
            owning.freeState();
        }
        PhpArray table = propertyTable;
        propertyTable = null;
        heap.releaseTemporary(table);
        for (int slot = 0; slot < values.length; slot++) {
            Value value = values[slot];
            values[slot] = null;
            if (value instanceof Ref ref && ref.isTyped() && layout.slotType(slot) != null) {
                ref.removeTypeSource(layout.slotType(slot));
            }
            heap.release(value);
        }
        freeState(heap);
    }
}
