package zvalbook.library.hash;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.Hashes;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Hashes and keys that are made in one call. */
final class HashFunctions {
    private static final int MOST_HKDF_BLOCKS = 255;

    private HashFunctions() {}

    @Builtin("hash_algos(): array")
    static PhpArray algorithms(Heap heap) {
        return names(heap, false);
    }

    @Builtin("hash_hmac_algos(): array")
    static PhpArray cryptographicAlgorithms(Heap heap) {
        return names(heap, true);
    }

    private static PhpArray names(Heap heap, boolean onlyCryptographic) {
        PhpArray names = heap.newArray(0);
        for (Algorithm algorithm : Algorithm.values()) {
            if (algorithm.isCryptographic() || !onlyCryptographic) {
                names.push(PhpString.permanent(algorithm.phpName));
            }
        }
        return names;
    }

    @Builtin("hash(string $algo, string $data, bool $binary = false, array $options = []): string")
    static PhpString hash(Call call, PhpString name, PhpString data, boolean binary, PhpArray options) {
        Algorithm algorithm = Algorithm.named(call, name, false);
        return result(call, algorithm, algorithm.start(call, options).update(call, data), binary);
    }

    @Builtin("hash_hmac(string $algo, string $data, #[SensitiveParameter] string $key, bool $binary = false): string")
    static PhpString hmac(Call call, PhpString name, PhpString data, PhpString key, boolean binary) {
        Algorithm algorithm = Algorithm.named(call, name, true);
        return result(call, algorithm, Hmac.of(algorithm, key.toByteArray()).update(call, data), binary);
    }

    /** PHP makes the raw hash while it still has the state and any key, and the hexadecimal one after. */
    static PhpString result(Call call, Algorithm algorithm, Hasher hasher, boolean binary) {
        PhpString hash;
        try (Scratch context = call.heap().scratch();
                Scratch paddedKey = call.heap().scratch()) {
            context.resize(algorithm.contextBytes);
            if (hasher instanceof Hmac) {
                paddedKey.resize(algorithm.blockBytes);
            }
            hash = call.heap().newString(hasher.finish());
        }
        return binary ? hash : Hashes.result(call.heap(), call.hold(hash).toByteArray(), false);
    }

    /** RFC 8018. Without {@code $binary} the length counts hexadecimal digits. */
    @Builtin("hash_pbkdf2(string $algo, #[SensitiveParameter] string $password, string $salt, int $iterations,"
            + " int $length = 0, bool $binary = false, array $options = []): string")
    static PhpString pbkdf2(
            Call call,
            PhpString name,
            PhpString password,
            PhpString salt,
            long iterations,
            long length,
            boolean binary,
            PhpArray options) {
        Algorithm algorithm = Algorithm.named(call, name, true);
        if (iterations <= 0) {
            throw call.valueError(4, "must be greater than 0");
        }
        requireNotNegative(call, 5, length);
        Hasher keyed = Hmac.of(algorithm, password.toByteArray());
        int blockLength = algorithm.start(0).finish().length * (binary ? 1 : 2);
        PhpString key = call.hold(call.heap().allocateString(length == 0 ? blockLength : length));
        for (int block = 0; (long) block * blockLength < key.length(); block++) {
            byte[] number = ByteBuffer.allocate(Integer.BYTES).putInt(block + 1).array();
            byte[] round = keyed.copy().update(call, salt).update(number).finish();
            byte[] sum = round.clone();
            for (long done = 1; done < iterations; done++) {
                call.pollInterrupt();
                round = keyed.copy().update(round).finish();
                for (int i = 0; i < sum.length; i++) {
                    sum[i] ^= round[i];
                }
            }
            call.pollInterrupt();
            place(
                    binary
                            ? sum
                            : PhpString.permanent(HexFormat.of().formatHex(sum)).toByteArray(),
                    key,
                    block);
        }
        return key.retain();
    }

    /** RFC 5869. */
    @Builtin("hash_hkdf(string $algo, #[SensitiveParameter] string $key, int $length = 0, string $info = \"\","
            + " string $salt = \"\"): string")
    static PhpString hkdf(Call call, PhpString name, PhpString material, long length, PhpString info, PhpString salt) {
        Algorithm algorithm = Algorithm.named(call, name, true);
        if (material.isEmpty()) {
            throw call.valueError(2, "must not be empty");
        }
        requireNotNegative(call, 3, length);
        byte[] extracted =
                Hmac.of(algorithm, salt.toByteArray()).update(call, material).finish();
        if (length > (long) MOST_HKDF_BLOCKS * extracted.length) {
            throw call.valueError(3, "must be less than or equal to " + MOST_HKDF_BLOCKS * extracted.length);
        }
        PhpString key = call.hold(call.heap().allocateString(length == 0 ? extracted.length : length));
        byte[] round = {};
        for (int block = 0; block * extracted.length < key.length(); block++) {
            Hasher next = Hmac.of(algorithm, extracted).update(round).update(call, info);
            round = next.update(new byte[] {(byte) (block + 1)}).finish();
            place(round, key, block);
        }
        return key.retain();
    }

    private static void place(byte[] block, PhpString key, int number) {
        int from = number * block.length;
        System.arraycopy(block, 0, key.bytes(), from, Math.min(block.length, key.length() - from));
    }

    private static void requireNotNegative(Call call, int position, long length) {
        if (length < 0) {
            throw call.valueError(position, "must be greater than or equal to 0");
        }
    }

    @Builtin("hash_equals(#[SensitiveParameter, Unchecked] string $known_string,"
            + " #[SensitiveParameter, Unchecked] string $user_string): bool")
    static boolean hashEquals(Call call, Value known, Value user) {
        return MessageDigest.isEqual(bytesOf(call, 1, known), bytesOf(call, 2, user));
    }

    /** hash_equals() converts nothing, whether or not types are strict. */
    private static byte[] bytesOf(Call call, int position, Value argument) {
        if (argument instanceof PhpString string) {
            return string.toByteArray();
        }
        throw call.wrongType(position, "string", argument);
    }
}
