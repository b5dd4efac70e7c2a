package zvalbook.library.streams;

import zvalbook.heap.Value;

/** Tells the streams that lead out of the VM from those that any PHP has just as well: memory, output, STDOUT. */
public final class Outside {
    private static final int STANDARD_STREAMS = 3;

    private Outside() {}

    public static boolean isStream(Value value) {
        return value instanceof Stream stream
                && stream.id() > STANDARD_STREAMS
                && (stream.device() instanceof FileDevice
                        || stream.device() instanceof StandardStreams.Descriptor
                        || stream.device() instanceof StandardStreams.Input);
    }

    /** Whether to open the name may take a file descriptor. */
    public static boolean isName(String name) {
        return Wrapper.of(name) != Wrapper.DATA
                && !name.equalsIgnoreCase("php://memory")
                && !name.equalsIgnoreCase("php://output");
    }
}
