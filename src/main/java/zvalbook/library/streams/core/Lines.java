package zvalbook.library.streams.core;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;

/** Reading up to a delimiter, which goes through the stream's buffer even if other reads do not. */
public final class Lines {
    private static final byte[] NEWLINE = {'\n'};

    private Lines() {}

    /** A line of at most so many bytes, for which the caller has taken room. */
    public static String read(Stream stream, long maxLength) {
        return read(stream, maxLength, null);
    }

    /** A line of any length, with which a block grows by each piece and a NUL. */
    public static String read(Stream stream, Scratch block) {
        return read(stream, Long.MAX_VALUE, block);
    }

    /** _php_stream_get_line: the next line with its end, or its first bytes, in Latin-1; empty if there is none. */
    private static String read(Stream stream, long maxLength, @Nullable Scratch growing) {
        ReadBuffer buffer = stream.buffer;
        StringBuilder line = new StringBuilder();
        long grownBytes = 0;
        int end = -1;
        while (end < 0 && line.length() < maxLength) {
            long room = maxLength - line.length();
            if (buffer.available() == 0 && !stream.hasReachedEnd()) {
                stream.fill(Math.min(room, stream.chunkBytes()));
            }
            if (buffer.available() == 0) {
                break;
            }
            end = buffer.indexOf(NEWLINE, 0, room);
            int count = end < 0 ? (int) Math.min(room, buffer.available()) : end + 1;
            if (growing != null) {
                grownBytes += count + 1;
                growing.resize(grownBytes);
            }
            line.append(buffer.take(count));
            stream.setPosition(stream.position() + count);
        }
        stream.vm().pollInterrupt();
        return line.toString();
    }

    /** php_stream_get_record: the owned text before a delimiter, which may be empty, or null if there is none yet. */
    public static @Nullable PhpString readRecord(Stream stream, long maxLength, byte[] delimiter) {
        ReadBuffer buffer = stream.buffer;
        int found = delimiter.length == 0 ? -1 : buffer.indexOf(delimiter, 0, maxLength);
        while (found < 0 && buffer.available() < maxLength) {
            int before = buffer.available();
            stream.fill(2L * before + Math.min(maxLength - before, stream.chunkBytes()));
            if (buffer.available() <= before) {
                break;
            }
            if (delimiter.length > 0) {
                found = buffer.indexOf(delimiter, Math.max(0, before - delimiter.length + 1), maxLength);
            }
        }
        if (found < 0 && (buffer.available() == 0 || (buffer.available() < maxLength && !stream.hasReachedEnd()))) {
            return null;
        }
        PhpString text = stream.vm().heap().allocateString(found < 0 ? Math.min(maxLength, buffer.available()) : found);
        int dropped = found < 0 ? 0 : delimiter.length;
        buffer.take(text.bytes(), 0, text.length());
        buffer.skip(dropped);
        stream.setPosition(stream.position() + text.length() + dropped);
        return text;
    }
}
