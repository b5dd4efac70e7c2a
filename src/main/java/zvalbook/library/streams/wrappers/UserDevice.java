package zvalbook.library.streams.wrappers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Whence;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A file of a {@link UserWrapper}: each operation is a call to one of its object's {@code stream_*} methods. */
final class UserDevice extends UserObjectDevice {
    private static final int LOCK_WITHOUT_WAITING = 4;

    private final @Nullable String openedPath;
    private boolean isSeekable = true;

    UserDevice(UserWrapper wrapper, PhpObject object, @Nullable String openedPath) {
        super(wrapper, object, "stream_close");
        this.openedPath = openedPath;
    }

    /** The name that stream_open() gave it for an include. */
    @Nullable
    String openedPath() {
        return openedPath;
    }

    @Override
    public Kind kind() {
        return new Kind("user-space", STATE_BYTES, true);
    }

    private @Nullable Value call(Stream stream, String method, Value... arguments) {
        return stream.whilePinned(() -> call(method, arguments));
    }

    @Override
    public int read(Stream stream, byte[] buffer, int offset, int length) {
        int count;
        try (ValueScope scope = new ValueScope(vm)) {
            Value result = scope.hold(call(stream, "stream_read", PhpInt.of(length)));
            if (result == null || result == Tag.FALSE) {
                return REFUSED;
            }
            PhpString text = scope.hold(Conversion.toString(vm, result));
            count = Math.min(text.length(), length);
            if (count < text.length()) {
                stream.streams()
                        .warn(wrapper.className() + "::stream_read - read " + (text.length() - length)
                                + " bytes more data than requested (" + text.length() + " read, " + length
                                + " max) - excess data will be lost");
            }
            System.arraycopy(text.bytes(), 0, buffer, offset, count);
        }
        Value atEnd = call(stream, "stream_eof");
        if (atEnd == null) {
            wrapper.warnMissing("stream_eof", " Assuming EOF");
        }
        boolean failed = atEnd == null || vm.pending().exception() != null;
        if ((atEnd != null && Conversion.consumeAsBool(vm, atEnd)) || failed) {
            stream.markEnd();
        }
        return failed ? REFUSED : count;
    }

    @Override
    public boolean isAtEnd(Stream stream) {
        Value result = call(stream, "stream_eof");
        if (result == null) {
            wrapper.warnMissing("stream_eof", " Assuming EOF");
            return true;
        }
        return consumeBoolean("stream_eof", result, true) || vm.pending().exception() != null;
    }

    /** Warns of an owned result that is no boolean, and gives another in its place. */
    private boolean consumeBoolean(String method, Value result, boolean otherwise) {
        if (result == Tag.TRUE || result == Tag.FALSE) {
            return result == Tag.TRUE;
        }
        try (ValueScope scope = new ValueScope(vm)) {
            wrapper.streams()
                    .warn(wrapper.className() + "::" + method + " value must be of type bool, "
                            + TypeNames.given(scope.hold(result)).value() + " given");
            return otherwise;
        }
    }

    /** A chunk at a time, since the object's copy counts towards the memory limit. */
    @Override
    public int write(Stream stream, byte[] bytes, int offset, int wanted) {
        int length = Math.min(wanted, stream.chunkBytes());
        try (ValueScope scope = new ValueScope(vm)) {
            PhpString data = scope.hold(vm.heap().newString(bytes, offset, offset + length));
            Value result = scope.hold(stream.whilePinned(() -> require("stream_write", data)));
            long count = result == Tag.FALSE ? REFUSED : Conversion.toLong(vm, result);
            if (count > length) {
                stream.streams()
                        .warn(wrapper.className() + "::stream_write wrote " + (count - length)
                                + " bytes more data than requested (" + count + " written, " + length + " max)");
            }
            return (int) Math.max(Math.min(count, length), REFUSED);
        }
    }

    @Override
    public boolean flush(Stream stream) {
        Value result = call(stream, "stream_flush");
        return result != null && Conversion.consumeAsBool(vm, result);
    }

    @Override
    public boolean isSeekable() {
        return isSeekable;
    }

    @Override
    public boolean seek(Stream stream, long offset, Whence whence) {
        Value moved = call(stream, "stream_seek", PhpInt.of(offset), PhpInt.of(whence.ordinal()));
        isSeekable = moved != null;
        if (moved == null || !Conversion.consumeAsBool(vm, moved)) {
            return false;
        }
        Value position = stream.whilePinned(() -> require("stream_tell"));
        vm.heap().release(position);
        if (position instanceof PhpInt number) {
            stream.setPosition(number.value());
        }
        return position instanceof PhpInt;
    }

    @Override
    public @Nullable Stat stat() {
        try (ValueScope scope = new ValueScope(vm)) {
            return wrapper.statFrom(scope.hold(require("stream_stat")));
        }
    }

    @Override
    public boolean canTruncate() {
        return has("stream_truncate");
    }

    @Override
    public boolean truncate(long size) {
        return consumeBoolean("stream_truncate", require("stream_truncate", PhpInt.of(size)), false);
    }

    @Override
    public boolean canLock() {
        Value result = call("stream_lock", PhpInt.of(0));
        vm.heap().release(result);
        return result != Tag.FALSE;
    }

    @Override
    public Reply lock(Lock lock, boolean waits) {
        Value result = require("stream_lock", PhpInt.of((lock.ordinal() + 1) | (waits ? 0 : LOCK_WITHOUT_WAITING)));
        return consumeBoolean("stream_lock", result, false) ? Reply.ACCEPTED : Reply.UNKNOWN;
    }

    @Override
    public Reply setOption(Option option, long value, @Nullable Long detail) {
        Value result = require(
                "stream_set_option",
                PhpInt.of(option.number),
                PhpInt.of(value),
                detail == null ? Tag.NULL : PhpInt.of(detail));
        return Conversion.consumeAsBool(vm, result) ? Reply.ACCEPTED : Reply.REJECTED;
    }

    /** PHP asks the object for a descriptor, in two ways. No stream that it could give is a terminal. */
    @Override
    public void askForDescriptor() {
        for (int kind : new int[] {WrapperFunctions.STREAM_CAST_FOR_SELECT, WrapperFunctions.STREAM_CAST_AS_STREAM}) {
            vm.heap().release(call("stream_cast", PhpInt.of(kind)));
        }
    }
}
