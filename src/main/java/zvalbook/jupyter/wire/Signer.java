package zvalbook.jupyter.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Signs messages with the connection's key and checks those that arrive. An empty key turns both off. */
public final class Signer {
    private static final int REMEMBERED_SIGNATURES = 65_536;

    private final @Nullable Mac mac;
    private final Set<String> seen = new LinkedHashSet<>();

    public Signer(String scheme, String key) {
        mac = key.isEmpty() ? null : newMac(scheme, key);
    }

    synchronized byte[] sign(List<byte[]> frames) {
        if (mac == null) {
            return new byte[0];
        }
        for (byte[] frame : frames) {
            mac.update(frame);
        }
        return HexFormat.of().formatHex(mac.doFinal()).getBytes(US_ASCII);
    }

    /** Accepts each rightly signed message once. */
    synchronized void verify(byte[] signature, List<byte[]> frames) {
        if (mac == null) {
            return;
        }
        if (!MessageDigest.isEqual(sign(frames), signature)) {
            throw new BadMessageException(signature.length == 0 ? "it is not signed" : "its signature is wrong");
        }
        if (!seen.add(new String(signature, US_ASCII))) {
            throw new BadMessageException("it is a replay");
        }
        if (seen.size() > REMEMBERED_SIGNATURES) {
            seen.remove(seen.iterator().next());
        }
    }

    private static Mac newMac(String scheme, String key) {
        // Jupyter's "hmac-sha256" is Java's "HmacSHA256".
        String algorithm = scheme.toUpperCase(Locale.ROOT).replace("HMAC-", "Hmac");
        try {
            Mac mac = Mac.getInstance(algorithm);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), algorithm));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new BadMessageException("the signature scheme \"" + scheme + "\" is not supported");
        }
    }
}
