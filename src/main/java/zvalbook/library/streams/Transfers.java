package zvalbook.library.streams;

import java.io.IOException;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.profile.Severity;
import zvalbook.vm.files.Errno;
import zvalbook.vm.runtime.bind.Call;

/** Reading, writing and seeking as the functions do it: a failure is a notice and a result that says so. */
final class Transfers {
    static final long UNLIMITED = Long.MAX_VALUE;

    /** Below this limit php_stream_copy_to_mem() allocates all at once; above, it grows a buffer and trims that. */
    private static final int SMALL_LIMIT = 4 * Stream.CHUNK_BYTES;

    /** That buffer grows when no more than this is left of it. */
    private static final int LEAST_ROOM = Stream.CHUNK_BYTES / 4;

    private static final int LARGEST_PIECE = 4 << 20;

    private Transfers() {}

    /** Returns the number of bytes read, or {@link Device#REFUSED}. */
    static int read(Call call, Stream stream, byte[] target, int length) {
        try {
            int count = stream.read(target, length);
            call.pollInterrupt();
            return count;
        } catch (IOException e) {
            notice(call, "Read", Stream.CHUNK_BYTES, e);
            return Device.REFUSED;
        }
    }

    /** A line of at most so many bytes, for which the caller has taken room. */
    static String readLine(Call call, Stream stream, long maxLength) {
        return readLine(call, stream, maxLength, null);
    }

    /** A line of any length, with which a block grows. */
    static String readLine(Call call, Stream stream, Scratch block) {
        return readLine(call, stream, UNLIMITED, block);
    }

    private static String readLine(Call call, Stream stream, long maxLength, @Nullable Scratch growing) {
        try {
            String line = stream.readLine(maxLength, growing);
            call.pollInterrupt();
            return line;
        } catch (IOException e) {
            notice(call, "Read", Stream.CHUNK_BYTES, e);
            return "";
        }
    }

    /** The rest of the stream, up to a limit, as an owned string: _php_stream_copy_to_mem. */
    static PhpString readAll(Call call, Stream stream, long limit) {
        if (limit == 0) {
            return PhpString.EMPTY;
        }
        boolean isSmall = limit < SMALL_LIMIT;
        long capacity = isSmall ? limit : Math.min(limit, stream.sizeLeft() + Stream.CHUNK_BYTES);
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(capacity))) {
            text.reserve(Math.min(capacity, stream.sizeLeft()));
            byte[] chunk = new byte[Stream.CHUNK_BYTES];
            while (text.length() < limit && !stream.isAtEnd()) {
                int count = read(call, stream, chunk, (int) Math.min(chunk.length, capacity - text.length()));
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

    /** Cuts a new string to what was read into it. Its spare room is given back only if that is more than half. */
    static PhpString shorten(Heap heap, PhpString string, int length) {
        if (length < string.length() / 2 || length == string.length()) {
            return heap.resize(string, length);
        }
        heap.release(string);
        PhpString shorter = heap.allocateString(length, string.askedBytes());
        System.arraycopy(string.bytes(), 0, shorter.bytes(), 0, length);
        return shorter;
    }

    static boolean write(Call call, Stream stream, byte[] bytes, int length) {
        if (length > 0 && stream.device().isSealed()) {
            call.report(Severity.NOTICE, call.functionName() + "(): Stream is not writable");
            return false;
        }
        try {
            // A __toString may have closed the stream since it was checked.
            return length == 0 || (!stream.isClosed() && stream.write(bytes, length));
        } catch (IOException e) {
            notice(call, "Write", length, e);
            return false;
        }
    }

    /** As {@link #copy}, where the engine maps a file into memory and passes it on whole, without the stream's buffer. */
    static long copyMapped(Call call, Stream source, BiPredicate<byte[], Integer> sink) {
        long size = source.device() instanceof FileDevice ? source.sizeLeft() : 0;
        if (size == 0) {
            return copy(call, source, sink);
        }
        source.bypassBuffer(true);
        try {
            return copy(call, source, new byte[(int) Math.min(size, LARGEST_PIECE)], sink);
        } finally {
            source.bypassBuffer(false);
        }
    }

    /** Moves the rest of a stream elsewhere, and returns the bytes moved, or {@link Device#REFUSED}. */
    static long copy(Call call, Stream source, BiPredicate<byte[], Integer> sink) {
        return copy(call, source, new byte[Stream.CHUNK_BYTES], sink);
    }

    private static long copy(Call call, Stream source, byte[] chunk, BiPredicate<byte[], Integer> sink) {
        long total = 0;
        for (int count = read(call, source, chunk, chunk.length);
                count != 0;
                count = read(call, source, chunk, chunk.length)) {
            if (count < 0 || !sink.test(chunk, count)) {
                return Device.REFUSED;
            }
            total += count;
        }
        return total;
    }

    static boolean seek(Call call, Stream stream, long offset, long whence) {
        if (!(stream.device() instanceof Device.Seekable device)) {
            call.warn("Stream does not support seeking");
            return false;
        }
        try {
            long target =
                    switch ((int) whence) {
                        case StreamFunctions.SEEK_SET -> offset;
                        case StreamFunctions.SEEK_CUR -> stream.position() + offset;
                        case StreamFunctions.SEEK_END -> device.size() + offset;
                        default -> -1;
                    };
            if (target >= 0) {
                stream.seek(target);
            }
            return target >= 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Seeks to where a function was told to start reading, and warns if it cannot. */
    static boolean seekToStart(Call call, Stream stream, long offset) {
        boolean moved = seek(call, stream, offset, offset < 0 ? StreamFunctions.SEEK_END : StreamFunctions.SEEK_SET);
        if (!moved) {
            call.warn("Failed to seek to position " + offset + " in the stream");
        }
        return moved;
    }

    private static void notice(Call call, String action, int bytes, IOException failure) {
        call.report(
                Severity.NOTICE,
                call.functionName() + "(): " + action + " of " + bytes + " bytes failed with errno="
                        + Errno.of(failure).number() + " " + Errno.describe(failure));
    }
}
