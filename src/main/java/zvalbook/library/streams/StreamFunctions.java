package zvalbook.library.streams;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.formats.Printf;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that open a stream or work on an open one. */
final class StreamFunctions {
    @BuiltinConstant
    static final int SEEK_SET = 0;

    @BuiltinConstant
    static final int SEEK_CUR = 1;

    @BuiltinConstant
    static final int SEEK_END = 2;

    private StreamFunctions() {}

    @Builtin("fopen(string $filename, string $mode, bool $use_include_path = false, $context = null)")
    static Value fopen(Call call, PhpString filename, PhpString mode, boolean useIncludePath, Value context) {
        String name = FileNames.checked(call, 1, filename);
        Streams.of(call.vm()).useContext(call, 4, context);
        Stream stream = Opener.open(call, FileNames.search(call, name, useIncludePath), new OpenMode(mode.toString()));
        return stream == null ? Tag.FALSE : stream.retain();
    }

    @Builtin("fclose($stream): bool")
    static boolean fclose(Call call, Value stream) {
        Stream.of(call, 1, stream).close(call.heap());
        return true;
    }

    @Builtin("fread($stream, int $length): string|false")
    static Value fread(Call call, Value stream, long length) {
        Stream source = Stream.of(call, 1, stream);
        if (length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        PhpString text = call.heap().allocateString(Math.min(length, Long.MAX_VALUE / 2));
        int count = Transfers.read(call, source, text.bytes(), text.length());
        if (count == Device.REFUSED) {
            call.heap().release(text);
            return Tag.FALSE;
        }
        return Transfers.shorten(call.heap(), text, count);
    }

    @Builtin("fgetc($stream): string|false")
    static Value fgetc(Call call, Value stream) {
        byte[] one = new byte[1];
        return Transfers.read(call, Stream.of(call, 1, stream), one, 1) == 1 ? PhpString.ofByte(one[0]) : Tag.FALSE;
    }

    @Builtin("fgets($stream, ?int $length = null): string|false")
    static Value fgets(Call call, Value stream, @Nullable Long length) {
        Stream source = Stream.of(call, 1, stream);
        if (length != null && length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        if (length == null) {
            try (Scratch block = call.heap().scratch()) {
                String line = Transfers.readLine(call, source, block);
                return line.isEmpty() ? Tag.FALSE : call.heap().newString(line);
            }
        }
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(Math.min(length, Long.MAX_VALUE / 2)))) {
            text.append(Transfers.readLine(call, source, length - 1));
            if (text.length() == 0) {
                return Tag.FALSE;
            }
            return text.length() < length / 2 ? text.toExact() : text.toBlock();
        }
    }

    @Builtin("stream_get_contents($stream, ?int $length = null, int $offset = -1): string|false")
    static Value streamGetContents(Call call, Value stream, @Nullable Long length, long offset) {
        Stream source = Stream.of(call, 1, stream);
        if (length != null && length < -1) {
            throw call.valueError(2, "must be greater than or equal to -1");
        }
        if (offset >= 0 && offset != source.position() && !Transfers.seekToStart(call, source, offset)) {
            return Tag.FALSE;
        }
        return Transfers.readAll(call, source, length == null || length == -1 ? Transfers.UNLIMITED : length);
    }

    @Builtin(value = "fwrite($stream, string $data, ?int $length = null): int|false", aliases = "fputs")
    static Value fwrite(Call call, Value stream, PhpString data, @Nullable Long length) {
        int count = (int) (length == null ? data.length() : Math.max(0, Math.min(length, data.length())));
        return Transfers.write(call, Stream.of(call, 1, stream), data.bytes(), count) ? PhpInt.of(count) : Tag.FALSE;
    }

    @Builtin("fprintf($stream, string $format, mixed ...$values): int")
    static long fprintf(Call call, Value stream, PhpString format, List<Value> values) {
        return print(call, Stream.of(call, 1, stream), Printf.format(call, format, values, 2));
    }

    @Builtin("vfprintf($stream, string $format, array $values): int")
    static long vfprintf(Call call, Value stream, PhpString format, PhpArray values) {
        return print(call, Stream.of(call, 1, stream), Printf.format(call, format, values));
    }

    private static long print(Call call, Stream stream, PhpString owned) {
        Transfers.write(call, stream, call.hold(owned).bytes(), owned.length());
        return owned.length();
    }

    /** Every write goes straight to its device, so nothing is ever left to flush. */
    @Builtin("fflush($stream): bool")
    static boolean fflush(Call call, Value stream) {
        Stream.of(call, 1, stream);
        return true;
    }

    @Builtin("feof($stream): bool")
    static boolean feof(Call call, Value stream) {
        return Stream.of(call, 1, stream).isAtEnd();
    }

    @Builtin("ftell($stream): int|false")
    static long ftell(Call call, Value stream) {
        return Stream.of(call, 1, stream).position();
    }

    @Builtin("fseek($stream, int $offset, int $whence = SEEK_SET): int")
    static long fseek(Call call, Value stream, long offset, long whence) {
        return Transfers.seek(call, Stream.of(call, 1, stream), offset, whence) ? 0 : -1;
    }

    @Builtin("rewind($stream): bool")
    static boolean rewind(Call call, Value stream) {
        return Transfers.seek(call, Stream.of(call, 1, stream), 0, SEEK_SET);
    }

    @Builtin("ftruncate($stream, int $size): bool")
    static boolean ftruncate(Call call, Value stream, long size) {
        Stream target = Stream.of(call, 1, stream);
        if (size < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        if (!(target.device() instanceof Device.Seekable device)) {
            call.warn("Can't truncate this stream!");
            return false;
        }
        try {
            return device.truncate(size);
        } catch (IOException e) {
            return false;
        }
    }
}
