package zvalbook.library.hash;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Hashes of files and streams, which are read a piece at a time. */
final class FileHashes {
    private FileHashes() {}

    @Builtin("hash_file(string $algo, string $filename, bool $binary = false, array $options = []): string|false")
    static Value ofFile(Call call, PhpString name, PhpString filename, boolean binary, PhpArray options) {
        Algorithm algorithm = Algorithm.named(call, name, false);
        // PHP blames the first argument for a NUL in the second.
        Stream file = open(call, FileNames.checked(call, 1, filename), Tag.NULL);
        return file == null ? Tag.FALSE : result(call, algorithm, algorithm.start(call, options), file, binary);
    }

    @Builtin("hash_hmac_file(string $algo, string $filename, #[SensitiveParameter] string $key,"
            + " bool $binary = false): string|false")
    static Value keyedOfFile(Call call, PhpString name, PhpString filename, PhpString key, boolean binary) {
        Algorithm algorithm = Algorithm.named(call, name, true);
        Stream file = open(call, FileNames.checked(call, 2, filename), Tag.NULL);
        return file == null ? Tag.FALSE : result(call, algorithm, Hmac.of(algorithm, key.toByteArray()), file, binary);
    }

    @Builtin("hash_update_file(HashContext $context, string $filename, $stream_context = null): bool")
    static boolean updateFromFile(Call call, HashContext context, PhpString filename, Value streamContext) {
        String path = FileNames.checked(call, 2, filename);
        Hasher hasher = context.forUpdate(call);
        Stream file = open(call, path, streamContext);
        if (file != null) {
            feed(hasher, file, Transfers.UNLIMITED);
        }
        return file != null;
    }

    @Builtin("hash_update_stream(HashContext $context, $stream, int $length = -1): int")
    static long updateFromStream(Call call, HashContext context, Value stream, long length) {
        return feed(context.forUpdate(call), Stream.of(call, 2, stream), length < 0 ? Transfers.UNLIMITED : length);
    }

    private static @Nullable Stream open(Call call, String path, Value context) {
        return Opener.open(
                call, path, OpenMode.READ, false, Streams.of(call.vm()).context(call, 3, context));
    }

    private static PhpString result(Call call, Algorithm algorithm, Hasher hasher, Stream file, boolean binary) {
        feed(hasher, file, Transfers.UNLIMITED);
        return HashFunctions.result(call, algorithm, hasher, binary);
    }

    private static long feed(Hasher hasher, Stream source, long limit) {
        return Transfers.drain(source, limit, (chunk, length) -> {
            hasher.update(chunk, 0, length);
            return true;
        });
    }
}
