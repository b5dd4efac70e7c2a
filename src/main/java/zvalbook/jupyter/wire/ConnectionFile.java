package zvalbook.jupyter.wire;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Where Jupyter wants the kernel to listen, and how messages are signed and encrypted. */
public record ConnectionFile(String ip, Map<Channel, Integer> ports, Signer signer, Optional<CurveKeys> curve) {
    private static final int HIGHEST_PORT = 65_535;

    public static ConnectionFile read(Path path) throws IOException {
        try {
            return of(Content.parse(Files.readAllBytes(path)));
        } catch (BadMessageException e) {
            throw unusable(path, e.reason(), e);
        } catch (NoSuchFileException e) {
            throw unusable(path, "it does not exist", e);
        } catch (IOException e) {
            throw unusable(path, "it cannot be read (" + e + ")", e);
        }
    }

    public String address(Channel channel) {
        return "tcp://" + ip + ":" + ports.get(channel);
    }

    private static ConnectionFile of(Content file) {
        // JeroMQ only emulates ipc://, over TCP, where other ZeroMQ libraries cannot reach it.
        String transport = file.string("transport", "tcp");
        if (!transport.equals("tcp")) {
            throw new BadMessageException("the transport \"" + transport + "\" is not supported, only \"tcp\"");
        }
        Map<Channel, Integer> ports = new EnumMap<>(Channel.class);
        for (Channel channel : Channel.values()) {
            int port = file.integer(channel.portField());
            if (port < 1 || port > HIGHEST_PORT) {
                throw new BadMessageException("\"" + channel.portField() + "\" must be from 1 to " + HIGHEST_PORT);
            }
            if (ports.containsValue(port)) {
                throw new BadMessageException("two sockets have the port " + port);
            }
            ports.put(channel, port);
        }
        Signer signer = new Signer(file.string("signature_scheme", "hmac-sha256"), file.string("key"));
        return new ConnectionFile(file.string("ip"), ports, signer, CurveKeys.in(file));
    }

    private static IOException unusable(Path path, String reason, Exception cause) {
        return new IOException("cannot use the connection file " + path + ": " + reason, cause);
    }
}
