package zvalbook.library.hash;

import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.hash.Hashers.OfHash4j;
import zvalbook.library.hash.Hashers.OfJdk;
import zvalbook.library.strings.Hashes;
import zvalbook.vm.runtime.bind.Call;

/** The supported algorithms in the order of hash_algos(), each with the bytes of the state that PHP allocates for it. */
enum Algorithm {
    MD2(81, 16, "MD2"),
    MD5(152, 64, "MD5"),
    SHA1(92, 64, "SHA-1"),
    SHA224(104, 64, "SHA-224"),
    SHA256(104, 64, "SHA-256"),
    SHA384(208, 128, "SHA-384"),
    SHA512_224(208, 128, "SHA-512/224"),
    SHA512_256(208, 128, "SHA-512/256"),
    SHA512(208, 128, "SHA-512"),
    SHA3_224(224, 144, "SHA3-224"),
    SHA3_256(224, 136, "SHA3-256"),
    SHA3_384(224, 104, "SHA3-384"),
    SHA3_512(224, 72, "SHA3-512"),
    ADLER32(4),
    CRC32(4),
    CRC32B(4),
    CRC32C(4),
    FNV132(4),
    FNV1A32(4),
    FNV164(8),
    FNV1A64(8),
    JOAAT(4),
    MURMUR3A(12),
    MURMUR3C(36),
    MURMUR3F(40),
    XXH32(48),
    XXH64(88),
    XXH3(832),
    XXH128(832);

    private static final Pattern OTHERS_OF_PHP = Pattern.compile(
            "md4|ripemd(128|160|256|320)|whirlpool|tiger(128|160|192),[34]|snefru(256)?|gost(-crypto)?|haval\\d{3},[345]");
    private static final PhpString SEED = PhpString.permanent("seed");
    private static final PhpString SECRET = PhpString.permanent("secret");

    final String phpName;
    final int contextBytes;

    /** Zero unless it is cryptographic. */
    final int blockBytes;

    private final @Nullable String javaName;

    Algorithm(int contextBytes) {
        this(contextBytes, 0, null);
    }

    Algorithm(int contextBytes, int blockBytes, @Nullable String javaName) {
        this.phpName = name().toLowerCase(Locale.ROOT).replace("512_", "512/").replace('_', '-');
        this.contextBytes = contextBytes;
        this.blockBytes = blockBytes;
        this.javaName = javaName;
    }

    /** The algorithm that a call's first argument names. */
    static Algorithm named(Call call, PhpString written, boolean cryptographic) {
        String name = written.toString().toLowerCase(Locale.ROOT);
        for (Algorithm algorithm : values()) {
            if (algorithm.phpName.equals(name) && (algorithm.isCryptographic() || !cryptographic)) {
                return algorithm;
            }
        }
        if (OTHERS_OF_PHP.matcher(name).matches()) {
            throw call.error(call.functionName() + "(): zvalbook does not support the algorithm \"" + name + "\"");
        }
        throw call.valueError(1, "must be a valid " + (cryptographic ? "cryptographic " : "") + "hashing algorithm");
    }

    boolean isCryptographic() {
        return blockBytes > 0;
    }

    Hasher start(long seed) {
        return switch (this) {
            case ADLER32 -> Checksum.adler32();
            case CRC32 -> Checksum.bzip2Crc();
            case CRC32B, CRC32C -> Checksum.crc32(this == CRC32C);
            case FNV132, FNV164 -> Checksum.fnv(contextBytes, false);
            case FNV1A32, FNV1A64 -> Checksum.fnv(contextBytes, true);
            case JOAAT -> Checksum.joaat();
            case MURMUR3A -> new OfHash4j(Hashing.murmur3_32((int) seed).hashStream());
            case MURMUR3C -> new Murmur3c((int) seed);
            case MURMUR3F -> new OfHash4j(Hashing.murmur3_128((int) seed).hashStream(), true);
            case XXH32 -> new OfHash4j(Hashing.xxh32((int) seed).hashStream());
            case XXH64 -> new OfHash4j(Hashing.xxh64(seed).hashStream());
            case XXH3 -> new OfHash4j(Hashing.xxh3_64(seed).hashStream());
            case XXH128 -> new OfHash4j(Hashing.xxh3_128(seed).hashStream());
            default -> new OfJdk(Hashes.newDigest(javaName));
        };
    }

    /** Starts with the seed from a call's {@code $options}. */
    Hasher start(Call call, PhpArray options) {
        Value seed = compareTo(MURMUR3A) < 0 ? null : options.get(SEED);
        boolean isXxh3 = this == XXH3 || this == XXH128;
        if (isXxh3 && options.get(SECRET) != null) {
            throw call.error(
                    seed != null
                            ? phpName + ": Only one of seed or secret is to be passed for initialization"
                            : call.functionName() + "(): zvalbook does not support the option \"secret\"");
        }
        if (seed != null && seed.deref() instanceof PhpInt number) {
            if (this == MURMUR3F && number.value() >>> Integer.SIZE != 0) {
                throw call.error(
                        call.functionName() + "(): zvalbook does not support a seed beyond 32 bits for murmur3f");
            }
            return start(number.value());
        }
        if (seed != null) {
            call.deprecated(
                    call.functionName() + "(): Passing a seed of a type other than int is deprecated because it is "
                            + (isXxh3 ? "ignored" : "the same as setting the seed to 0"));
        }
        return start(0);
    }
}
