package zvalbook.heap.alloc;

/** The free blocks of one bin. The block freed last is the first to be used again. */
final class FreeList extends IntStack {
    final int bin;
    final int blockBytes;

    FreeList(int bin) {
        this.bin = bin;
        blockBytes = Bins.size(bin);
    }
}
