package zvalbook.library.strings;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.CRC32;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The checksum and the digests that have functions of their own, computed by the JDK. */
public final class Hashes {
    private static final int BYTES_BETWEEN_POLLS = 1 << 16;

    private Hashes() {}

    @Builtin("crc32(string $string): int")
    static long crc32(PhpString string) {
        CRC32 checksum = new CRC32();
        checksum.update(string.bytes(), 0, string.length());
        return checksum.getValue();
    }

    @Builtin("md5(string $string, bool $binary = false): string")
    static PhpString md5(Call call, PhpString string, boolean binary) {
        return result(call.heap(), digest(call, newDigest("MD5"), string), binary);
    }

    @Builtin("sha1(string $string, bool $binary = false): string")
    static PhpString sha1(Call call, PhpString string, boolean binary) {
        return result(call.heap(), digest(call, newDigest("SHA-1"), string), binary);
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
