package zvalbook.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.IntStack;

/** Every live object by handle. The handle freed last is the first to be used again. */
public final class ObjectStore {
    private static final int FIRST_CAPACITY = 1024;
    private static final int POINTER_BYTES = 8;

    private final Allocator allocator;
    private final IntStack freeHandles = new IntStack();
    private PhpObject[] objects = new PhpObject[FIRST_CAPACITY];
    private int address;
    private int top = 1;

    ObjectStore(Allocator allocator) {
        this.allocator = allocator;
        address = allocator.allocate((long) FIRST_CAPACITY * POINTER_BYTES);
    }

    /** One more than the highest handle ever given. */
    public int top() {
        return top;
    }

    public int liveCount() {
        return top - 1 - freeHandles.size();
    }

    public @Nullable PhpObject get(int handle) {
        return objects[handle];
    }

    /** What the table takes. It doubles when it is full, and never shrinks. */
    public long bytes() {
        return allocator.usedBy(address);
    }

    int address() {
        return address;
    }

    int add(PhpObject object) {
        int handle = freeHandles.isEmpty() ? newHandle() : freeHandles.pop();
        objects[handle] = object;
        return handle;
    }

    void remove(PhpObject object) {
        objects[object.handle()] = null;
        freeHandles.push(object.handle());
    }

    private int newHandle() {
        if (top == objects.length) {
            address = allocator.reallocate(address, 2L * top * POINTER_BYTES);
            objects = Arrays.copyOf(objects, 2 * top);
        }
        return top++;
    }
}
