package zvalbook.jupyter.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Optional;
import java.util.regex.Pattern;
import org.zeromq.ZMQ;

/** The key pair with which ZeroMQ encrypts every socket. Each key is 32 bytes, written in Z85. */
record CurveKeys(String publicKey, String secretKey) {
    private static final String PUBLIC = "curve_publickey";
    private static final String SECRET = "curve_secretkey";
    private static final Pattern Z85_KEY = Pattern.compile("[0-9a-zA-Z.\\-:+=^!/*?&<>()\\[\\]{}@%$#]{40}");

    /** The keys of a connection file. Half a pair is refused, so that a slip never turns encryption off. */
    static Optional<CurveKeys> in(Content file) {
        return file.has(PUBLIC) || file.has(SECRET)
                ? Optional.of(new CurveKeys(key(file, PUBLIC), key(file, SECRET)))
                : Optional.empty();
    }

    /** Must come before the socket is bound. */
    void protect(ZMQ.Socket socket) {
        socket.setCurveServer(true);
        socket.setCurvePublicKey(publicKey.getBytes(US_ASCII));
        socket.setCurveSecretKey(secretKey.getBytes(US_ASCII));
    }

    private static String key(Content file, String name) {
        String key = file.string(name);
        if (!Z85_KEY.matcher(key).matches()) {
            throw new BadMessageException("\"" + name + "\" must be 40 characters of Z85");
        }
        return key;
    }
}
