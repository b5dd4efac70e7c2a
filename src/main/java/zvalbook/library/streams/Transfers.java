package zvalbook.library.streams;

import java.io.IOException;
import java.util.function.BiPredicate;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.operators.Severity;
import zvalbook.vm.bind.Call;
import zvalbook.vm.files.Errno;

/** Reading, writing and seeking as the functions do it: a failure is a notice and a result that says so. */
final class Transfers {
    static final long UNLIMITED = Long.MAX_VALUE;

    /** Below this limit the engine allocates all of it at once; above, it grows a buffer and trims that. */
    private static final int SMALL_LIMIT = 4 * Stream.CHUNK_BYTES;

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

    static String readLine(Call call, Stream stream, long maxLength) {
        try {
            // A longer line could not become a string anyway, and /dev/zero has one without end.
            String line =
                    stream.readLine(Math.min(maxLength, call.heap().allocator().limit()));
            call.pollInterrupt();
            return line;
        } catch (IOException e) {
            notice(call, "Read", Stream.CHUNK_BYTES, e);
            return "";
        }
    }

    /** The rest of the stream, up to a limit, as an owned string. */
    static PhpString readAll(Call call, Stream stream, long limit) {
        Heap heap = call.heap();
        PhpString text = PhpString.EMPTY;
        int length = 0;
        byte[] chunk = new byte[Stream.CHUNK_BYTES];
        while (length < limit && !stream.isAtEnd()) {
            int count = read(call, stream, chunk, (int) Math.min(chunk.length, limit - length));
            if (count <= 0) {
                break;
            }
            if (length + count > text.length()) {
                text = heap.resize(text, limit < SMALL_LIMIT ? limit : length + roomFor(stream, count, limit - length));
            }
            System.arraycopy(chunk, 0, text.bytes(), length, count);
            length += count;
        }
        if (length == 0) {
            return text;
        }
        return limit < SMALL_LIMIT ? shorten(heap, text, length) : heap.resize(text, length);
    }

    private static long roomFor(Stream stream, int count, long wanted) {
        try {
            long rest = stream.device() instanceof Device.Seekable file ? file.size() - stream.position() : 0;
            return count + Math.min(wanted, Math.max(rest, 0)) + Stream.CHUNK_BYTES;
        } catch (IOException sizeUnknown) {
            return (long) count + Stream.CHUNK_BYTES;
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

    /** Moves the rest of a stream elsewhere, and returns the bytes moved, or {@link Device#REFUSED}. */
    static long copy(Call call, Stream source, BiPredicate<byte[], Integer> sink) {
        byte[] chunk = new byte[Stream.CHUNK_BYTES];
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
