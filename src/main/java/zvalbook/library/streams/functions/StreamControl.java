package zvalbook.library.streams.functions;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.library.streams.devices.StandardStreams;
import zvalbook.library.streams.wrappers.WrapperFunctions;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that ask about an open stream, set it up, lock it or truncate it. */
public final class StreamControl {
    @BuiltinConstant
    static final int LOCK_SH = 1;

    @BuiltinConstant
    public static final int LOCK_EX = 2;

    @BuiltinConstant
    static final int LOCK_UN = 3;

    @BuiltinConstant
    static final int LOCK_NB = 4;

    private static final int MICROS_PER_SECOND = 1_000_000;

    private StreamControl() {}

    @Builtin("fstat($stream): array|false")
    static Value fstat(Call call, Value stream) {
        return statusOf(Stream.of(call, 1, stream));
    }

    /** Owned. */
    public static Value statusOf(Stream stream) {
        Stat stat = stream.whilePinned(stream.device()::stat);
        return stat == null ? Tag.FALSE : Metadata.of(stream.vm().heap(), stat);
    }

    @Builtin("stream_get_meta_data($stream): array")
    static PhpArray streamGetMetaData(Call call, Value argument) {
        Stream stream = Stream.of(call, 1, argument);
        Metadata metadata = new Metadata(call.heap(), call.hold(call.heap().newArray(0)));
        stream.device().describe(stream, metadata);
        if (stream.wrapper() != null) {
            metadata.put("wrapper_type", stream.wrapper());
        }
        metadata.put("stream_type", stream.device().kind().label());
        metadata.put("mode", stream.mode());
        metadata.put("unread_bytes", PhpInt.of(stream.unreadBytes()));
        metadata.put("seekable", Tag.of(stream.device().isSeekable()));
        if (stream.uri() != null) {
            metadata.put("uri", stream.uri());
        }
        return metadata.array().retain();
    }

    @Builtin("ftruncate($stream, int $size): bool")
    static boolean ftruncate(Call call, Value stream, long size) {
        Stream target = Stream.of(call, 1, stream);
        if (size < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        if (!target.device().canTruncate()) {
            call.warn("Can't truncate this stream!");
            return false;
        }
        return target.whilePinned(() -> target.device().truncate(size));
    }

    @Builtin("flock($stream, int $operation, &$would_block = null): bool")
    static boolean flock(Call call, Value stream, long operation, @Nullable Ref wouldBlock) {
        return lock(call, Stream.of(call, 1, stream), 2, operation, wouldBlock);
    }

    /** The operation is the argument at a position. */
    public static boolean lock(Call call, Stream stream, int position, long operation, @Nullable Ref wouldBlock) {
        Lock lock =
                switch ((int) operation & LOCK_UN) {
                    case LOCK_SH -> Lock.SHARED;
                    case LOCK_EX -> Lock.EXCLUSIVE;
                    case LOCK_UN -> Lock.NONE;
                    default -> throw call.valueError(position, "must be one of LOCK_SH, LOCK_EX, or LOCK_UN");
                };
        Device.Reply reply = stream.whilePinned(() -> stream.device().lock(lock, (operation & LOCK_NB) == 0));
        if (wouldBlock != null) {
            call.assign(wouldBlock, PhpInt.of(reply == Device.Reply.REJECTED ? 1 : 0));
        }
        return reply == Device.Reply.ACCEPTED;
    }

    @Builtin("stream_supports_lock($stream): bool")
    static boolean streamSupportsLock(Call call, Value stream) {
        return Stream.of(call, 1, stream).device().canLock();
    }

    @Builtin("fsync($stream): bool")
    static boolean fsync(Call call, Value stream) {
        return sync(call, Stream.of(call, 1, stream), true);
    }

    @Builtin("fdatasync($stream): bool")
    static boolean fdatasync(Call call, Value stream) {
        return sync(call, Stream.of(call, 1, stream), false);
    }

    private static boolean sync(Call call, Stream stream, boolean withMetadata) {
        if (stream.device() instanceof FileDevice file) {
            return file.sync(withMetadata);
        }
        if (!(stream.device() instanceof StandardStreams.Pipe)) {
            call.warn("Can't fsync this stream!");
        }
        return false;
    }

    /** The console is never a terminal, so that output is the same wherever it goes. */
    @Builtin("stream_isatty($stream): bool")
    static boolean streamIsatty(Call call, Value stream) {
        Stream.of(call, 1, stream).device().askForDescriptor();
        return false;
    }

    @Builtin("stream_set_blocking($stream, bool $enable): bool")
    static boolean streamSetBlocking(Call call, Value stream, boolean enable) {
        return set(Stream.of(call, 1, stream), Device.Option.BLOCKING, enable ? 1 : 0, null) != Device.Reply.REJECTED;
    }

    @Builtin("stream_set_timeout($stream, int $seconds, int $microseconds = 0): bool")
    static boolean streamSetTimeout(Call call, Value stream, long seconds, long microseconds) {
        return set(
                        Stream.of(call, 1, stream),
                        Device.Option.READ_TIMEOUT,
                        seconds + microseconds / MICROS_PER_SECOND,
                        microseconds % MICROS_PER_SECOND)
                == Device.Reply.ACCEPTED;
    }

    @Builtin("stream_set_write_buffer($stream, int $size): int")
    static long streamSetWriteBuffer(Call call, Value stream, long size) {
        return setBuffer(Stream.of(call, 1, stream), Device.Option.WRITE_BUFFER, size) == Device.Reply.ACCEPTED
                ? 0
                : -1;
    }

    @Builtin("stream_set_read_buffer($stream, int $size): int")
    static long streamSetReadBuffer(Call call, Value argument, long size) {
        Stream stream = Stream.of(call, 1, argument);
        Device.Reply reply = setBuffer(stream, Device.Option.READ_BUFFER, size);
        if (reply == Device.Reply.UNKNOWN) {
            stream.setBuffered(size != 0);
        }
        return reply == Device.Reply.REJECTED ? -1 : 0;
    }

    private static Device.Reply setBuffer(Stream stream, Device.Option buffer, long size) {
        return size == 0
                ? set(stream, buffer, WrapperFunctions.STREAM_BUFFER_NONE, (long) Stream.CHUNK_BYTES)
                : set(stream, buffer, WrapperFunctions.STREAM_BUFFER_FULL, size);
    }

    private static Device.Reply set(Stream stream, Device.Option option, long value, @Nullable Long detail) {
        return stream.whilePinned(() -> stream.device().setOption(option, value, detail));
    }

    @Builtin("stream_set_chunk_size($stream, int $size): int")
    static long streamSetChunkSize(Call call, Value argument, long size) {
        Stream stream = Stream.of(call, 1, argument);
        if (size <= 0 || size > Integer.MAX_VALUE) {
            throw call.valueError(2, size <= 0 ? "must be greater than 0" : "is too large");
        }
        int old = stream.chunkBytes();
        stream.setChunkBytes((int) size);
        return old;
    }
}
