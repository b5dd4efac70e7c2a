package zvalbook.library.streams.files;

import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.library.streams.functions.StreamControl;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.library.strings.Hashes;
import zvalbook.operators.Conversion;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Functions that open a file, read or write all of it, and close it. */
public final class WholeFiles {
    @BuiltinConstant
    static final int FILE_USE_INCLUDE_PATH = 1;

    @BuiltinConstant
    static final int FILE_IGNORE_NEW_LINES = 2;

    @BuiltinConstant
    static final int FILE_SKIP_EMPTY_LINES = 4;

    @BuiltinConstant
    static final int FILE_APPEND = 8;

    @BuiltinConstant
    static final int FILE_NO_DEFAULT_CONTEXT = 16;

    @BuiltinConstant(deprecated = "since 8.1, as the constant has no effect")
    static final int FILE_TEXT = 0;

    @BuiltinConstant(deprecated = "since 8.1, as the constant has no effect")
    static final int FILE_BINARY = 0;

    private static final int FLAGS_OF_FILE =
            FILE_USE_INCLUDE_PATH | FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES | FILE_NO_DEFAULT_CONTEXT;

    private WholeFiles() {}

    private static @Nullable Stream open(
            Call call, PhpString filename, boolean useIncludePath, int contextPosition, Value context, OpenMode mode) {
        String name = FileNames.checked(call, 1, filename);
        return Opener.open(
                call, name, mode, useIncludePath, Streams.of(call.vm()).context(call, contextPosition, context));
    }

    @Builtin("file_get_contents(string $filename, bool $use_include_path = false, $context = null, int $offset = 0, "
            + "?int $length = null): string|false")
    static Value fileGetContents(
            Call call, PhpString filename, boolean useIncludePath, Value context, long offset, @Nullable Long length) {
        if (length != null && length < 0) {
            throw call.valueError(5, "must be greater than or equal to 0");
        }
        Stream file = open(call, filename, useIncludePath, 3, context, OpenMode.READ);
        if (file == null
                || (offset != 0 && !Transfers.seekToStart(file, offset, offset < 0 ? Whence.END : Whence.START))) {
            return Tag.FALSE;
        }
        if (file.device() instanceof FileDevice) {
            file.setBuffered(false);
        }
        return Transfers.readAll(file, length == null ? Transfers.UNLIMITED : length);
    }

    @Builtin("file(string $filename, int $flags = 0, $context = null): array|false")
    static Value file(Call call, PhpString filename, long flags, Value context) {
        if ((flags & ~FLAGS_OF_FILE) != 0) {
            throw call.valueError(2, "must be a valid flag value");
        }
        boolean usesIncludePath = (flags & FILE_USE_INCLUDE_PATH) != 0;
        Stream file = context == Tag.NULL && (flags & FILE_NO_DEFAULT_CONTEXT) != 0
                ? Opener.open(call, FileNames.checked(call, 1, filename), OpenMode.READ, usesIncludePath, null)
                : open(call, filename, usesIncludePath, 3, context, OpenMode.READ);
        if (file == null) {
            return Tag.FALSE;
        }
        PhpArray lines = call.hold(call.heap().newArray(0));
        PhpString text = call.hold(Transfers.readAll(file, Transfers.UNLIMITED));
        for (int start = 0, next = 0; start < text.length(); start = next) {
            call.pollInterrupt();
            boolean isComplete = false;
            while (!isComplete && next < text.length()) {
                isComplete = text.byteAt(next++) == '\n';
            }
            int end = next;
            if (isComplete && (flags & FILE_IGNORE_NEW_LINES) != 0) {
                end -= next - start > 1 && text.byteAt(next - 2) == '\r' ? 2 : 1;
            }
            if (end > start || (flags & FILE_SKIP_EMPTY_LINES) == 0) {
                lines.push(call.heap().newString(text.bytes(), start, end));
            }
        }
        return lines.retain();
    }

    @Builtin("md5_file(string $filename, bool $binary = false): string|false")
    static Value md5File(Call call, PhpString filename, boolean binary) {
        return digest(call, filename, "MD5", binary);
    }

    @Builtin("sha1_file(string $filename, bool $binary = false): string|false")
    static Value sha1File(Call call, PhpString filename, boolean binary) {
        return digest(call, filename, "SHA-1", binary);
    }

    private static Value digest(Call call, PhpString filename, String algorithm, boolean binary) {
        Stream file = Opener.open(call, FileNames.checked(call, 1, filename), OpenMode.READ);
        if (file == null) {
            return Tag.FALSE;
        }
        MessageDigest digest = Hashes.newDigest(algorithm);
        Transfers.drain(file, Transfers.UNLIMITED, (chunk, length) -> {
            digest.update(chunk, 0, length);
            return true;
        });
        boolean isWhole = !algorithm.equals("MD5") || file.isAtEnd();
        file.shut();
        return !isWhole ? Tag.FALSE : Hashes.result(call.heap(), digest.digest(), binary);
    }

    @Builtin("readfile(string $filename, bool $use_include_path = false, $context = null): int|false")
    static Value readfile(Call call, PhpString filename, boolean useIncludePath, Value context) {
        Stream file = open(call, filename, useIncludePath, 3, context, OpenMode.READ);
        return file == null ? Tag.FALSE : PhpInt.of(Transfers.print(file));
    }

    @Builtin("file_put_contents(string $filename, mixed $data, int $flags = 0, $context = null): int|false")
    static Value filePutContents(Call call, PhpString filename, Value data, long flags, Value context) {
        Stream source = data instanceof PhpResource ? Stream.of(call, 2, data) : null;
        boolean appends = (flags & FILE_APPEND) != 0;
        boolean locks = (flags & StreamControl.LOCK_EX) != 0;
        String name = FileNames.checked(call, 1, filename);
        if (locks && !appends && name.contains("://") && !ProcessFiles.isLocalUrl(name)) {
            call.warn("Exclusive locks may only be set for regular files");
            return Tag.FALSE;
        }
        // A file that is to be locked may be emptied only once the lock is ours.
        OpenMode mode = appends ? OpenMode.APPEND : locks ? OpenMode.KEEP : OpenMode.WRITE;
        Stream file = open(call, filename, (flags & FILE_USE_INCLUDE_PATH) != 0, 4, context, mode);
        if (file == null || (locks && !lock(call, file, appends))) {
            return Tag.FALSE;
        }
        long written =
                source == null ? writeValue(call, file, data) : Transfers.copy(source, file, Transfers.UNLIMITED);
        file.shut();
        return written == Device.REFUSED ? Tag.FALSE : PhpInt.of(written);
    }

    /** Adds text to the end of a file, for a builtin that keeps a log. */
    public static boolean append(Call call, int position, PhpString filename, PhpString text) {
        Stream file = Opener.open(call, FileNames.checked(call, position, filename), OpenMode.APPEND);
        return file != null && file.write(text) != Device.REFUSED;
    }

    private static boolean lock(Call call, Stream file, boolean appends) {
        Device device = file.device();
        if (!device.canLock() || device.lock(Lock.EXCLUSIVE, true) != Device.Reply.ACCEPTED) {
            call.warn("Exclusive locks are not supported for this stream");
            return false;
        }
        if (!appends) {
            device.truncate(0);
        }
        return true;
    }

    private static long writeValue(Call call, Stream file, Value data) {
        if (data instanceof PhpObject && !call.vm().instanceOf(data, "Stringable")) {
            return Device.REFUSED;
        }
        if (!(data instanceof PhpArray parts)) {
            return writeAsString(call, file, data, false);
        }
        long total = 0;
        for (PhpArray.Entry part : parts.entries()) {
            long count = writeAsString(call, file, part.value(), true);
            if (count == Device.REFUSED) {
                return count;
            }
            total += count;
        }
        return total;
    }

    private static long writeAsString(Call call, Stream file, Value value, boolean isPart) {
        try (ValueScope scope = call.scope()) {
            PhpString text = scope.hold(Conversion.toString(call, value));
            long count = file.write(text);
            if (count == text.length()) {
                return count;
            }
            if (count >= 0) {
                call.warn("Only " + count + " of " + text.length()
                        + (isPart
                                ? " bytes written to " + file.uri()
                                : " bytes written, possibly out of free disk space"));
            } else if (isPart) {
                call.warn("Failed to write " + text.length() + " bytes to " + file.uri());
            }
            return Device.REFUSED;
        }
    }
}
