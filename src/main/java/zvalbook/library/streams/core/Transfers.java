package zvalbook.library.streams.core;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.Vm;

/** Moving much of a stream at once: into a string, to the output or to another stream. */
public final class Transfers {
    public static final long UNLIMITED = Long.MAX_VALUE;

    /** Below this limit php_stream_copy_to_mem() allocates all at once; above, it grows a buffer and trims that. */
    private static final int SMALL_LIMIT = 4 * Stream.CHUNK_BYTES;

    /** That buffer grows when no more than this is left of it. */
    private static final int LEAST_ROOM = Stream.CHUNK_BYTES / 4;

    private static final int LARGEST_PIECE = 4 << 20;

    /** The system maps a file only from the start of a page. */
    private static final int PAGE_BYTES = 4096;

    /** Takes the first bytes of a chunk, and returns whether it wants more. */
    @FunctionalInterface
    public interface Sink {
        boolean take(byte[] chunk, int length);
    }

    private Transfers() {}

    /** One read into an owned string, or false: php_stream_read_to_str. */
    public static Value read(Stream stream, long length) {
        Heap heap = stream.vm().heap();
        PhpString text = heap.allocateString(Math.min(length, Long.MAX_VALUE / 2));
        int count = stream.read(text.bytes(), 0, text.length());
        if (count == Device.REFUSED) {
            heap.release(text);
            return Tag.FALSE;
        }
        return shorten(heap, text, count);
    }

    /** The next byte as a string, or false. */
    public static Value readByte(Stream stream) {
        byte[] one = new byte[1];
        return stream.read(one, 0, 1) == 1 ? PhpString.ofByte(one[0]) : Tag.FALSE;
    }

    /** The rest of the stream, up to a limit, as an owned string: _php_stream_copy_to_mem. */
    public static PhpString readAll(Stream stream, long limit) {
        if (limit == 0) {
            return PhpString.EMPTY;
        }
        boolean isSmall = limit < SMALL_LIMIT;
        long expected = isSmall ? 0 : sizeLeft(stream);
        long capacity = isSmall ? limit : Math.min(limit, Math.min(expected, UNLIMITED / 4) + Stream.CHUNK_BYTES);
        try (TextBuffer text = TextBuffer.inBlock(stream.vm(), PhpString.bytesFor(capacity))) {
            text.reserve(Math.min(capacity, expected));
            byte[] chunk = new byte[(int) Math.min(capacity, LARGEST_PIECE)];
            while (text.length() < limit && !(isSmall && stream.isAtEnd())) {
                int count = stream.read(chunk, 0, (int) Math.min(chunk.length, capacity - text.length()));
                if (count <= 0) {
                    break;
                }
                text.append(chunk, 0, count);
                if (capacity - text.length() <= LEAST_ROOM && capacity < limit) {
                    capacity = Math.min(limit, capacity + Stream.CHUNK_BYTES);
                    text.resizeBlock(PhpString.bytesFor(capacity));
                }
            }
            if (text.length() == 0) {
                return PhpString.EMPTY;
            }
            return isSmall && text.length() >= limit / 2 ? text.toBlock() : text.toExact();
        }
    }

    private static long sizeLeft(Stream stream) {
        return Math.max(stream.device().size() - Math.max(stream.position(), 0), 0);
    }

    /** Cuts a new string to what was read into it. Its spare room is given back only if that is more than half. */
    private static PhpString shorten(Heap heap, PhpString string, int length) {
        if (length < string.length() / 2 || length == string.length()) {
            return heap.resize(string, length);
        }
        heap.release(string);
        PhpString shorter = heap.allocateString(length, string.askedBytes());
        System.arraycopy(string.bytes(), 0, shorter.bytes(), 0, length);
        return shorter;
    }

    /** Prints the rest of a stream, and returns the bytes printed, or {@link Device#REFUSED}: _php_stream_passthru. */
    public static long print(Stream source) {
        Vm vm = source.vm();
        Sink output = (chunk, length) -> {
            vm.witness().printed(chunk, length, true);
            vm.output().write(chunk, 0, length);
            return true;
        };
        long mapped = mappableBytes(source);
        return mapped > 0 ? drainMapped(source, mapped, output) : drain(source, UNLIMITED, output);
    }

    /** Returns the bytes copied, or {@link Device#REFUSED}: _php_stream_copy_to_stream_ex. */
    public static long copy(Stream source, Stream target, long limit) {
        Sink sink = (chunk, length) -> {
            for (int done = 0; done < length; ) {
                long count = target.write(chunk, done, length - done);
                if (count <= 0) {
                    return false;
                }
                done += (int) Math.min(count, length - done);
            }
            return true;
        };
        long mapped = Math.min(mappableBytes(source), limit);
        return mapped > 0 ? drainMapped(source, mapped, sink) : drain(source, limit, sink);
    }

    private static long mappableBytes(Stream source) {
        boolean isPlain = source.readFilters().isEmpty()
                && source.writeFilters().isEmpty()
                && source.position() % PAGE_BYTES == 0;
        boolean reads = source.mode().startsWith("r") || source.mode().contains("+");
        return isPlain && reads && source.device().isMappable() ? sizeLeft(source) : 0;
    }

    /** Where the engine maps a file into memory and passes it on whole, without the stream's buffer. */
    private static long drainMapped(Stream source, long bytes, Sink sink) {
        boolean wasBuffered = source.isBuffered();
        source.setBuffered(false);
        try {
            long moved = drain(source, bytes, new byte[(int) Math.min(bytes, LARGEST_PIECE)], sink);
            if (!source.isClosed()) {
                source.seek(0, Whence.CURRENT);
            }
            return moved;
        } finally {
            source.setBuffered(wasBuffered);
        }
    }

    /** Gives a stream to a sink, up to a limit, and returns the bytes given, or {@link Device#REFUSED}. */
    public static long drain(Stream source, long limit, Sink sink) {
        return drain(source, limit, new byte[Stream.CHUNK_BYTES], sink);
    }

    private static long drain(Stream source, long limit, byte[] chunk, Sink sink) {
        long total = 0;
        while (total < limit && !source.isClosed()) {
            int count = source.read(chunk, 0, (int) Math.min(chunk.length, limit - total));
            if (count == 0) {
                break;
            }
            if (count < 0 || !sink.take(chunk, count)) {
                return Device.REFUSED;
            }
            total += count;
        }
        return total;
    }

    /** Seeks to where a function was told to start reading, and warns if it cannot. */
    public static boolean seekToStart(Stream stream, long offset, Whence whence) {
        boolean moved = whence == Whence.CURRENT
                ? stream.seek(offset - stream.position(), whence)
                : stream.seek(offset, whence);
        if (!moved) {
            stream.streams().warn("Failed to seek to position " + offset + " in the stream");
        }
        return moved;
    }
}
