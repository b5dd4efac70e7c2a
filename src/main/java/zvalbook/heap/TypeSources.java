package zvalbook.heap;

import java.util.ArrayList;
import java.util.List;

/** The typed properties that hold one reference. The first fits in the reference; more need a list on the heap. */
final class TypeSources {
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
