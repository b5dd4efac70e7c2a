package zvalbook.library.streams;

import java.io.IOException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Hashes;
import zvalbook.operators.Conversion;
import zvalbook.vm.files.FileStatus;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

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

    @BuiltinConstant
    static final int LOCK_EX = 2;

    private static final int FLAGS_OF_FILE =
            FILE_USE_INCLUDE_PATH | FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES | FILE_NO_DEFAULT_CONTEXT;

    private WholeFiles() {}

    private static @Nullable Stream open(
            Call call, PhpString filename, boolean useIncludePath, int contextPosition, Value context, OpenMode mode) {
        String name = FileNames.checked(call, 1, filename);
        Streams.of(call.vm()).useContext(call, contextPosition, context);
        return Opener.open(call, FileNames.search(call, name, useIncludePath), mode);
    }

    @Builtin("file_get_contents(string $filename, bool $use_include_path = false, $context = null, int $offset = 0, "
            + "?int $length = null): string|false")
    static Value fileGetContents(
            Call call, PhpString filename, boolean useIncludePath, Value context, long offset, @Nullable Long length) {
        if (length != null && length < 0) {
            throw call.valueError(5, "must be greater than or equal to 0");
        }
        Stream file = open(call, filename, useIncludePath, 3, context, OpenMode.READ);
        if (file == null || (offset != 0 && !Transfers.seekToStart(call, file, offset))) {
            return Tag.FALSE;
        }
        file.bypassBuffer(true);
        return Transfers.readAll(call, file, length == null ? Transfers.UNLIMITED : length);
    }

    @Builtin("file(string $filename, int $flags = 0, $context = null): array|false")
    static Value file(Call call, PhpString filename, long flags, Value context) {
        if ((flags & ~FLAGS_OF_FILE) != 0) {
            throw call.valueError(2, "must be a valid flag value");
        }
        Stream file = open(call, filename, (flags & FILE_USE_INCLUDE_PATH) != 0, 3, context, OpenMode.READ);
        if (file == null) {
            return Tag.FALSE;
        }
        PhpArray lines = call.hold(call.heap().newArray(0));
        PhpString text = call.hold(Transfers.readAll(call, file, Transfers.UNLIMITED));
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
        Transfers.copy(call, file, (chunk, length) -> {
            digest.update(chunk, 0, length);
            return true;
        });
        file.close(call.heap());
        return Hashes.result(call.heap(), digest.digest(), binary);
    }

    @Builtin("readfile(string $filename, bool $use_include_path = false, $context = null): int|false")
    static Value readfile(Call call, PhpString filename, boolean useIncludePath, Value context) {
        Stream file = open(call, filename, useIncludePath, 3, context, OpenMode.READ);
        return file == null
                ? Tag.FALSE
                : PhpInt.of(Transfers.copyMapped(call, file, new StandardStreams.Echo(call.vm())::write));
    }

    @Builtin("file_put_contents(string $filename, mixed $data, int $flags = 0, $context = null): int|false")
    static Value filePutContents(Call call, PhpString filename, Value data, long flags, Value context) {
        Stream source = data instanceof PhpResource ? Stream.of(call, 2, data) : null;
        boolean appends = (flags & FILE_APPEND) != 0;
        boolean locks = (flags & LOCK_EX) != 0;
        // A file that is to be locked may be emptied only once the lock is ours.
        OpenMode mode = appends ? OpenMode.APPEND : locks ? OpenMode.KEEP : OpenMode.WRITE;
        Stream file = open(call, filename, (flags & FILE_USE_INCLUDE_PATH) != 0, 4, context, mode);
        if (file == null || (locks && !lock(call, file, appends))) {
            return Tag.FALSE;
        }
        long written = source == null ? writeValue(call, file, data) : copyStream(call, source, file);
        return written == Device.REFUSED ? Tag.FALSE : PhpInt.of(written);
    }

    /** Adds text to the end of a file, for a builtin that keeps a log. */
    public static boolean append(Call call, int position, PhpString filename, PhpString text) {
        Stream file = Opener.open(call, FileNames.checked(call, position, filename), OpenMode.APPEND);
        return file != null && Transfers.write(call, file, text.bytes(), text.length());
    }

    private static boolean lock(Call call, Stream file, boolean appends) {
        if (!(file.device() instanceof FileDevice device)) {
            call.warn(
                    file.device().isSealed()
                            ? "Exclusive locks are not supported for this stream"
                            : "Exclusive locks may only be set for regular files");
            return false;
        }
        try {
            device.lock();
            if (!appends && device.size() > 0) {
                device.truncate(0);
            }
            return true;
        } catch (IOException e) {
            call.warn("Exclusive locks are not supported for this stream");
            return false;
        }
    }

    private static long writeValue(Call call, Stream file, Value data) {
        if (data instanceof PhpObject && !call.vm().instanceOf(data, "Stringable")) {
            return Device.REFUSED;
        }
        if (!(data instanceof PhpArray parts)) {
            return writeAsString(call, file, data) ? file.position() : Device.REFUSED;
        }
        for (PhpArray.Entry part : parts.entries()) {
            if (!writeAsString(call, file, part.value())) {
                return Device.REFUSED;
            }
        }
        return file.position();
    }

    private static boolean writeAsString(Call call, Stream file, Value value) {
        PhpString text = Conversion.toString(call, value);
        boolean written = Transfers.write(call, file, text.bytes(), text.length());
        call.heap().release(text);
        return written;
    }

    @Builtin("copy(string $from, string $to, $context = null): bool")
    static boolean copy(Call call, PhpString from, PhpString to, Value context) {
        String sourceName = FileNames.checked(call, 1, from);
        String targetName = FileNames.checked(call, 2, to);
        Streams.of(call.vm()).useContext(call, 3, context);
        return copyFile(call, sourceName, targetName);
    }

    /** php_copy_file_ctx. Opening the target empties it, so a file is never copied onto itself. */
    static boolean copyFile(Call call, String sourceName, String targetName) {
        FileStatus from = call.vm().files().find(sourceName);
        FileStatus to = call.vm().files().find(targetName);
        if (from != null && (from.isDirectory() || (to != null && to.isDirectory()))) {
            call.warn("The " + (from.isDirectory() ? "first" : "second")
                    + " argument to copy() function cannot be a directory");
            return false;
        }
        if (from != null && to != null && from.identity().equals(to.identity())) {
            return false;
        }
        Stream source = Opener.open(call, sourceName, OpenMode.READ);
        Stream target = source == null ? null : Opener.open(call, targetName, OpenMode.WRITE);
        return target != null && copyStream(call, source, target) != Device.REFUSED;
    }

    private static long copyStream(Call call, Stream source, Stream target) {
        return Transfers.copyMapped(call, source, (chunk, length) -> Transfers.write(call, target, chunk, length));
    }
}
