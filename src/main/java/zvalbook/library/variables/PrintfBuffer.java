package zvalbook.library.variables;

import zvalbook.heap.PhpString;

/** The block into which the engine's own spprintf writes: a smart_string, which has no header and grows by pages. */
final class PrintfBuffer {
    private static final int PAGE_BYTES = 4096;

    private PrintfBuffer() {}

    static long bytesFor(long length) {
        return length < PhpString.BUILDER_BYTES ? PhpString.BUILDER_BYTES : (length + PAGE_BYTES) & -PAGE_BYTES;
    }
}
