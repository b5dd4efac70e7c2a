package zvalbook.heap.alloc;

/**
 * Passes each request on to the allocator, and tells a listener the outcome. It steps aside meanwhile, since a request
 * may make others, as a block that moves does, and those are not news.
 */
final class AllocatorTap {
    private final Allocator allocator;
    private final AllocationListener listener;

    AllocatorTap(Allocator allocator, AllocationListener listener) {
        this.allocator = allocator;
        this.listener = listener;
    }

    int allocate(long bytes, boolean isCode) {
        int address;
        allocator.tap = null;
        try {
            address = allocator.allocate(bytes);
        } finally {
            allocator.tap = this;
        }
        listener.allocated(address, allocator.usedBy(address), isCode);
        return address;
    }

    void free(int address) {
        long bytes = allocator.usedBy(address);
        allocator.tap = null;
        try {
            allocator.free(address);
        } finally {
            allocator.tap = this;
        }
        listener.freed(address, bytes);
    }

    int reallocate(int oldAddress, long bytes) {
        long oldBytes = allocator.usedBy(oldAddress);
        int address;
        allocator.tap = null;
        try {
            address = allocator.reallocate(oldAddress, bytes);
        } finally {
            allocator.tap = this;
        }
        listener.resized(oldAddress, oldBytes, address, allocator.usedBy(address));
        return address;
    }

    void baselineChanged(long bytes) {
        listener.baselineChanged(bytes);
    }
}
