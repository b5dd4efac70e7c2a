package zvalbook.library.streams.wrappers;

import java.util.regex.Pattern;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.library.streams.devices.NameList;
import zvalbook.library.streams.devices.StandardStreams;

/** Tells the streams that lead out of the VM from those that any PHP has just as well: memory, output, STDOUT. */
public final class Outside {
    private static final int STANDARD_STREAMS = 3;

    private static final Pattern INNER_URL = Pattern.compile("(?is)php://(memory|input|output|temp.*)|data:.*");

    private Outside() {}

    public static boolean isStream(Value value) {
        return value instanceof Stream stream
                && stream.id() > STANDARD_STREAMS
                && (stream.device() instanceof FileDevice
                        || stream.device() instanceof StandardStreams.Pipe
                        || stream.device() instanceof NameList);
    }

    /** Whether to open the name takes a file descriptor. */
    public static boolean isName(String name) {
        String filtered = PhpStreams.filteredName(name);
        return filtered == null ? !INNER_URL.matcher(name).matches() : isName(filtered);
    }
}
