package zvalbook.library.strings;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Checksums and message digests, computed by the JDK. */
public final class Hashes {
    /** @param contextBytes the size of the state that PHP allocates for it */
    private record Digest(String javaName, int blockBytes, int contextBytes) {}

    private static final Map<String, Digest> DIGESTS = Map.ofEntries(
            Map.entry("md2", new Digest("MD2", 16, 81)),
            Map.entry("md5", new Digest("MD5", 64, 152)),
            Map.entry("sha1", new Digest("SHA-1", 64, 92)),
            Map.entry("sha224", new Digest("SHA-224", 64, 104)),
            Map.entry("sha256", new Digest("SHA-256", 64, 104)),
            Map.entry("sha384", new Digest("SHA-384", 128, 208)),
            Map.entry("sha512", new Digest("SHA-512", 128, 208)),
            Map.entry("sha512/224", new Digest("SHA-512/224", 128, 208)),
            Map.entry("sha512/256", new Digest("SHA-512/256", 128, 208)),
            Map.entry("sha3-224", new Digest("SHA3-224", 144, 224)),
            Map.entry("sha3-256", new Digest("SHA3-256", 136, 224)),
            Map.entry("sha3-384", new Digest("SHA3-384", 104, 224)),
            Map.entry("sha3-512", new Digest("SHA3-512", 72, 224)));
    private static final Map<String, Supplier<Checksum>> CHECKSUMS =
            Map.of("adler32", Adler32::new, "crc32b", CRC32::new, "crc32c", CRC32C::new);

    /** How the names of PHP's other algorithms start. */
    private static final List<String> UNSUPPORTED = List.of(
            "md4",
            "ripemd",
            "whirlpool",
            "tiger",
            "snefru",
            "gost",
            "crc32",
            "fnv1",
            "joaat",
            "murmur3",
            "xxh",
            "haval");

    private static final int BYTES_BETWEEN_POLLS = 1 << 16;

    /** What HMAC combines its key with, for the inner and for the outer hash (RFC 2104). */
    private static final int INNER_PAD = 0x36;

    private static final int OUTER_PAD = 0x5c;

    private Hashes() {}

    @Builtin("crc32(string $string): int")
    static long crc32(PhpString string) {
        return checksum(new CRC32(), string);
    }

    @Builtin("md5(string $string, bool $binary = false): string")
    static PhpString md5(Call call, PhpString string, boolean binary) {
        return result(call.heap(), digest(call, newDigest("MD5"), string), binary);
    }

    @Builtin("sha1(string $string, bool $binary = false): string")
    static PhpString sha1(Call call, PhpString string, boolean binary) {
        return result(call.heap(), digest(call, newDigest("SHA-1"), string), binary);
    }

    @Builtin("hash(string $algo, string $data, bool $binary = false, array $options = []): string")
    static PhpString hash(Call call, PhpString algorithm, PhpString data, boolean binary, PhpArray options) {
        String name = algorithm.toString().toLowerCase(Locale.ROOT);
        PhpString hash;
        try (Scratch context = call.heap().scratch()) {
            if (CHECKSUMS.containsKey(name)) {
                context.resize(Integer.BYTES);
                int sum = (int) checksum(CHECKSUMS.get(name).get(), data);
                hash = call.heap()
                        .newString(
                                ByteBuffer.allocate(Integer.BYTES).putInt(sum).array());
            } else {
                Digest kind = digestNamed(call, name, "hashing algorithm");
                context.resize(kind.contextBytes);
                hash = call.heap().newString(digest(call, newDigest(kind.javaName), data));
            }
        }
        return binary ? hash : Encodings.bin2hex(call.heap(), call.hold(hash));
    }

    @Builtin("hash_hmac(string $algo, string $data, #[SensitiveParameter] string $key,"
            + " bool $binary = false): string")
    static PhpString hashHmac(Call call, PhpString algorithm, PhpString data, PhpString key, boolean binary) {
        Digest kind =
                digestNamed(call, algorithm.toString().toLowerCase(Locale.ROOT), "cryptographic hashing algorithm");
        PhpString hash;
        Scratch context = call.heap().scratch(kind.contextBytes);
        Scratch paddedKey = call.heap().scratch(kind.blockBytes);
        try (context;
                paddedKey) {
            MessageDigest digest = newDigest(kind.javaName);
            byte[] shortKey = key.length() > kind.blockBytes ? digest(call, digest, key) : key.toByteArray();
            digest.update(padded(shortKey, kind.blockBytes, INNER_PAD));
            byte[] inner = digest(call, digest, data);
            digest.update(padded(shortKey, kind.blockBytes, OUTER_PAD));
            hash = call.heap().newString(digest.digest(inner));
        }
        return binary ? hash : Encodings.bin2hex(call.heap(), call.hold(hash));
    }

    private static byte[] padded(byte[] key, int blockBytes, int pad) {
        byte[] block = Arrays.copyOf(key, blockBytes);
        for (int i = 0; i < block.length; i++) {
            block[i] = (byte) (block[i] ^ pad);
        }
        return block;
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

    private static Digest digestNamed(Call call, String name, String kind) {
        Digest digest = DIGESTS.get(name);
        if (digest != null) {
            return digest;
        }
        if (!CHECKSUMS.containsKey(name) && UNSUPPORTED.stream().anyMatch(name::startsWith)) {
            throw call.error(call.functionName() + "(): zvalbook does not support the algorithm \"" + name + "\"");
        }
        throw call.valueError(1, "must be a valid " + kind);
    }

    private static long checksum(Checksum checksum, PhpString data) {
        checksum.update(data.bytes(), 0, data.length());
        return checksum.getValue();
    }

    private static byte[] digest(Call call, MessageDigest digest, PhpString data) {
        for (long from = 0; from < data.length(); from += BYTES_BETWEEN_POLLS) {
            call.pollInterrupt();
            digest.update(data.bytes(), (int) from, (int) Math.min(BYTES_BETWEEN_POLLS, data.length() - from));
        }
        return digest.digest();
    }

    public static MessageDigest newDigest(String javaName) {
        try {
            return MessageDigest.getInstance(javaName);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JDK lacks " + javaName, e);
        }
    }

    /** A digest as its bytes, or in hexadecimal. */
    public static PhpString result(Heap heap, byte[] hash, boolean binary) {
        return binary ? heap.newString(hash) : heap.newString(HexFormat.of().formatHex(hash));
    }
}
