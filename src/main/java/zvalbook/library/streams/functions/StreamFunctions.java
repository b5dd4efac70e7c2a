package zvalbook.library.streams.functions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.streams.core.Lines;
import zvalbook.library.streams.core.Resources;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.formats.Printf;
import zvalbook.library.strings.formats.Scanning;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that open a stream or work on an open one. */
public final class StreamFunctions {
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
        StreamContext chosen = Streams.of(call.vm()).context(call, 4, context);
        Stream stream = Opener.open(call, name, new OpenMode(mode.toString()), useIncludePath, chosen);
        return stream == null ? Tag.FALSE : stream.retain();
    }

    @Builtin("fclose($stream): bool")
    static boolean fclose(Call call, Value stream) {
        Stream target = Stream.of(call, 1, stream);
        if (target.isPinned()) {
            call.warn("cannot close the provided stream, as it must not be manually closed");
            return false;
        }
        target.shut();
        return true;
    }

    @Builtin("fread($stream, int $length): string|false")
    static Value fread(Call call, Value stream, long length) {
        Stream source = Stream.of(call, 1, stream);
        if (length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        return Transfers.read(source, length);
    }

    @Builtin("fgetc($stream): string|false")
    static Value fgetc(Call call, Value stream) {
        return Transfers.readByte(Stream.of(call, 1, stream));
    }

    @Builtin("fgets($stream, ?int $length = null): string|false")
    static Value fgets(Call call, Value stream, @Nullable Long length) {
        Stream source = Stream.of(call, 1, stream);
        if (length != null && length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        if (length == null) {
            try (Scratch block = call.heap().scratch()) {
                String line = Lines.read(source, block);
                return line.isEmpty() ? Tag.FALSE : call.heap().newString(line);
            }
        }
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(Math.min(length, Long.MAX_VALUE / 2)))) {
            text.append(Lines.read(source, length - 1));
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
        Whence whence = source.position() >= 0 && offset > source.position() ? Whence.CURRENT : Whence.START;
        if (offset >= 0 && offset != source.position() && !Transfers.seekToStart(source, offset, whence)) {
            return Tag.FALSE;
        }
        return Transfers.readAll(source, length == null || length == -1 ? Transfers.UNLIMITED : length);
    }

    @Builtin(value = "fwrite($stream, string $data, ?int $length = null): int|false", aliases = "fputs")
    static Value fwrite(Call call, Value stream, PhpString data, @Nullable Long length) {
        int count = (int) (length == null ? data.length() : Math.max(0, Math.min(length, data.length())));
        return countOrFalse(Stream.of(call, 1, stream).write(data.bytes(), 0, count));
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
        stream.write(call.hold(owned));
        return owned.length();
    }

    @Builtin("fflush($stream): bool")
    static boolean fflush(Call call, Value stream) {
        return Stream.of(call, 1, stream).flush();
    }

    @Builtin("feof($stream): bool")
    static boolean feof(Call call, Value stream) {
        return Stream.of(call, 1, stream).isAtEnd();
    }

    @Builtin("ftell($stream): int|false")
    static Value ftell(Call call, Value stream) {
        return countOrFalse(Stream.of(call, 1, stream).position());
    }

    @Builtin("fseek($stream, int $offset, int $whence = SEEK_SET): int")
    static long fseek(Call call, Value stream, long offset, long whence) {
        return seek(Stream.of(call, 1, stream), offset, whence);
    }

    public static long seek(Stream stream, long offset, long whence) {
        Whence origin = Whence.of(whence);
        return origin != null && stream.seek(offset, origin) ? 0 : -1;
    }

    @Builtin("rewind($stream): bool")
    static boolean rewind(Call call, Value stream) {
        return Stream.of(call, 1, stream).seek(0, Whence.START);
    }

    @Builtin("stream_get_line($stream, int $length, string $ending = \"\"): string|false")
    static Value streamGetLine(Call call, Value stream, long length, PhpString ending) {
        Stream source = Stream.of(call, 1, stream);
        if (length < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        PhpString line = Lines.readRecord(source, length == 0 ? Stream.CHUNK_BYTES : length, ending.toByteArray());
        return line == null ? Tag.FALSE : line;
    }

    @Builtin("fscanf($stream, string $format, mixed &...$vars): array|int|false|null")
    static Value fscanf(Call call, Value stream, PhpString format, List<Value> variables) {
        Stream source = Resources.of(call, 1, stream, Stream.class, "File-Handle");
        try (Scratch block = call.heap().scratch()) {
            String line = Lines.read(source, block);
            return line.isEmpty() ? Tag.FALSE : Scanning.sscanf(call, PhpString.permanent(line), format, variables);
        }
    }

    @Builtin("fpassthru($stream): int")
    static long fpassthru(Call call, Value stream) {
        return Transfers.print(Stream.of(call, 1, stream));
    }

    @Builtin("stream_copy_to_stream($from, $to, ?int $length = null, int $offset = 0): int|false")
    static Value streamCopyToStream(Call call, Value from, Value to, @Nullable Long length, long offset) {
        Stream source = Stream.of(call, 1, from);
        Stream target = Stream.of(call, 2, to);
        if (offset > 0 && !Transfers.seekToStart(source, offset, Whence.START)) {
            return Tag.FALSE;
        }
        return countOrFalse(
                Transfers.copy(source, target, length == null || length < 0 ? Transfers.UNLIMITED : length));
    }

    public static Value countOrFalse(long count) {
        return count < 0 ? Tag.FALSE : PhpInt.of(count);
    }
}
