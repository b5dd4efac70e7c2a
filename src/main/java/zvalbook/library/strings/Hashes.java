package zvalbook.library.strings;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Checksums and message digests, computed by the JDK. */
public final class Hashes {
    private static final Map<String, String> DIGESTS = Map.ofEntries(
            Map.entry("md2", "MD2"),
            Map.entry("md5", "MD5"),
            Map.entry("sha1", "SHA-1"),
            Map.entry("sha224", "SHA-224"),
            Map.entry("sha256", "SHA-256"),
            Map.entry("sha384", "SHA-384"),
            Map.entry("sha512", "SHA-512"),
            Map.entry("sha512/224", "SHA-512/224"),
            Map.entry("sha512/256", "SHA-512/256"),
            Map.entry("sha3-224", "SHA3-224"),
            Map.entry("sha3-256", "SHA3-256"),
            Map.entry("sha3-384", "SHA3-384"),
            Map.entry("sha3-512", "SHA3-512"));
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

    private Hashes() {}

    @Builtin("crc32(string $string): int")
    static long crc32(PhpString string) {
        return checksum(new CRC32(), string);
    }

    @Builtin("md5(string $string, bool $binary = false): string")
    static PhpString md5(Heap heap, PhpString string, boolean binary) {
        return result(heap, digest("MD5", string), binary);
    }

    @Builtin("sha1(string $string, bool $binary = false): string")
    static PhpString sha1(Heap heap, PhpString string, boolean binary) {
        return result(heap, digest("SHA-1", string), binary);
    }

    @Builtin("hash(string $algo, string $data, bool $binary = false, array $options = []): string")
    static PhpString hash(Call call, PhpString algorithm, PhpString data, boolean binary, PhpArray options) {
        String name = algorithm.toString().toLowerCase(Locale.ROOT);
        byte[] hash = CHECKSUMS.containsKey(name)
                ? ByteBuffer.allocate(Integer.BYTES)
                        .putInt((int) checksum(CHECKSUMS.get(name).get(), data))
                        .array()
                : digest(javaName(call, name, "hashing algorithm"), data);
        return binary ? call.heap().newString(hash) : Encodings.hex(call.heap(), hash, hash.length);
    }

    @Builtin("hash_hmac(string $algo, string $data, #[SensitiveParameter] string $key,"
            + " bool $binary = false): string")
    static PhpString hashHmac(Call call, PhpString algorithm, PhpString data, PhpString key, boolean binary) {
        String digest =
                javaName(call, algorithm.toString().toLowerCase(Locale.ROOT), "cryptographic hashing algorithm");
        String name = "Hmac" + digest.replace("SHA-", "SHA");
        try {
            Mac mac = Mac.getInstance(name);
            // Java refuses an empty key. HMAC pads keys with zeros, so one zero is the same key.
            mac.init(new SecretKeySpec(key.isEmpty() ? new byte[1] : key.toByteArray(), name));
            byte[] hash = mac.doFinal(data.toByteArray());
            return binary ? call.heap().newString(hash) : Encodings.hex(call.heap(), hash, hash.length);
        } catch (GeneralSecurityException e) {
            throw unsupported(call, algorithm.toString());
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
        throw call.typeError(position, "must be of type string, " + TypeNames.ofValue(argument) + " given");
    }

    private static String javaName(Call call, String name, String kind) {
        String javaName = DIGESTS.get(name);
        if (javaName != null) {
            return javaName;
        }
        if (!CHECKSUMS.containsKey(name) && UNSUPPORTED.stream().anyMatch(name::startsWith)) {
            throw unsupported(call, name);
        }
        throw call.valueError(1, "must be a valid " + kind);
    }

    private static RuntimeException unsupported(Call call, String name) {
        return call.error(call.functionName() + "(): zvalbook does not support the algorithm \"" + name + "\"");
    }

    private static long checksum(Checksum checksum, PhpString data) {
        checksum.update(data.bytes(), 0, data.length());
        return checksum.getValue();
    }

    private static byte[] digest(String javaName, PhpString data) {
        MessageDigest digest = newDigest(javaName);
        digest.update(data.bytes(), 0, data.length());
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
