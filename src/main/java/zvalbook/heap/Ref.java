package zvalbook.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ObjectLayout.TypeSource;
import zvalbook.heap.alloc.Allocator;

/** A zend_reference: one zval on the heap that several variables, elements or properties share. */
public final class Ref extends Block implements Place, Slots {
    static final int BYTES = 32;

    private Value raw = Tag.NULL;
    private long bits;
    private @Nullable TypeSources typeSources;

    Ref(int address) {
        super(Type.REFERENCE, 1, address);
    }

    @Override
    public Ref retain() {
        refcount++;
        return this;
    }

    @Override
    public Place target() {
        return this;
    }

    @Override
    public Value get() {
        return Tag.box(raw, bits);
    }

    @Override
    public void set(@Nullable Value value) {
        setRaw(Tag.rawOf(Objects.requireNonNull(value, "a reference cannot hold UNDEF")), Tag.bitsOf(value));
    }

    /** See {@link Slots#rawAt}. */
    public Value raw() {
        return raw;
    }

    public long bits() {
        return bits;
    }

    public void setRaw(Value newRaw, long newBits) {
        // Storing the same tag again would still make the JVM's collector scan this object.
        if (raw != newRaw) {
            raw = newRaw;
        }
        bits = newBits;
    }

    /** A reference is a row of one zval, whatever the index, so that the fast paths for slots serve it too. */
    @Override
    public Value rawAt(int index) {
        return raw;
    }

    @Override
    public long bitsAt(int index) {
        return bits;
    }

    @Override
    public void setRawAt(int index, @Nullable Value newRaw, long newBits) {
        setRaw(newRaw, newBits);
    }

    @Override
    public void setBitsAt(int index, long newBits) {
        bits = newBits;
    }

    @Override
    public Value valueAt(int index) {
        return get();
    }

    @Override
    public void setAt(int index, @Nullable Value value) {
        set(value);
    }

    /** Whether a typed property holds this reference, so that every write must be checked. */
    public boolean isTyped() {
        return typeSources != null;
    }

    public List<TypeSource> typeSources() {
        return typeSources == null ? List.of() : typeSources.list();
    }

    /** Where the list of those properties is, if they have ever been more than one. */
    public int typeListAddress() {
        return typeSources == null ? Allocator.NOWHERE : typeSources.address();
    }

    public void addTypeSource(Heap heap, TypeSource source) {
        if (typeSources == null) {
            typeSources = new TypeSources(heap.allocator());
        }
        typeSources.add(source);
    }

    public void removeTypeSource(TypeSource source) {
        if (typeSources != null && typeSources.removeAndTestEmpty(source)) {
            typeSources = null;
        }
    }

    @Override
    public void listEdges(Edges edges) {
        edges.add(Edges.Kind.TARGET, null, 0, get());
        if (typeSources != null) {
            typeSources.listAllocation(edges);
        }
    }

    /** The typed properties that hold one reference. The first fits in the reference; more need a list on the heap. */
    static final class TypeSources {
        private static final int FIRST_CAPACITY = 4;

        private final Allocator allocator;
        private final List<TypeSource> sources = new ArrayList<>(2);
        private int address = Allocator.NOWHERE;
        private int capacity = 1;

        TypeSources(Allocator allocator) {
            this.allocator = allocator;
        }

        List<TypeSource> list() {
            return sources;
        }

        int address() {
            return address;
        }

        void add(TypeSource source) {
            if (sources.size() == capacity) {
                resize(Math.max(FIRST_CAPACITY, 2 * capacity));
            }
            sources.add(source);
        }

        boolean removeAndTestEmpty(TypeSource source) {
            int index = sources.indexOf(source);
            if (index >= 0) {
                sources.set(index, sources.get(sources.size() - 1));
                sources.remove(sources.size() - 1);
            }
            if (sources.isEmpty()) {
                allocator.freeIfAllocated(address);
            } else if (sources.size() >= FIRST_CAPACITY && 4 * sources.size() == capacity) {
                resize(capacity / 2);
            }
            return sources.isEmpty();
        }

        void listAllocation(Edges edges) {
            if (address != Allocator.NOWHERE) {
                edges.addAllocation(address);
            }
        }

        private void resize(int newCapacity) {
            address = allocator.reallocate(address, 8 + 8L * newCapacity);
            capacity = newCapacity;
        }
    }
}
