package zvalbook.library.streams;

import java.util.regex.Pattern;
import zvalbook.heap.Value;

/** Tells the streams that lead out of the VM from those that any PHP has just as well: memory, output, STDOUT. */
public final class Outside {
    private static final int STANDARD_STREAMS = 3;

    private static final Pattern INNER_URL = Pattern.compile("(?is)php://(memory|output|temp.*)");

    private Outside() {}

    public static boolean isStream(Value value) {
        return value instanceof Stream stream
                && stream.id() > STANDARD_STREAMS
                && (stream.device() instanceof FileDevice
                        || stream.device() instanceof StandardStreams.Descriptor
                        || stream.device() instanceof StandardStreams.Input);
    }

    /** Whether to open the name takes a file descriptor. */
    public static boolean isName(String name) {
        Wrapper wrapper = Wrapper.of(name);
        return wrapper == Wrapper.PHP ? !INNER_URL.matcher(name).matches() : wrapper != Wrapper.DATA;
    }
}
