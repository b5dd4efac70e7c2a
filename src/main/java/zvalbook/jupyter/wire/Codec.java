package zvalbook.jupyter.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Turns messages into ZeroMQ frames and back. The frames are: routing identities, a delimiter, a signature, and the
 * four JSON objects that it signs: header, parent header, metadata and content.
 */
public final class Codec {
    public static final String PROTOCOL_VERSION = "5.5";

    private static final byte[] DELIMITER = "<IDS|MSG>".getBytes(US_ASCII);
    private static final int SIGNED_FRAMES = 4;

    private final Signer signer;
    private final String session = UUID.randomUUID().toString();
    private final AtomicLong sent = new AtomicLong();

    public Codec(Signer signer) {
        this.signer = signer;
    }

    public List<byte[]> encode(List<byte[]> identities, String type, Content parentHeader, Content content) {
        Content header = new Content()
                .with("msg_id", session + "_" + sent.incrementAndGet())
                .with("msg_type", type)
                .with("session", session)
                .with("username", "kernel")
                .with("version", PROTOCOL_VERSION)
                .with("date", Instant.now().truncatedTo(ChronoUnit.MICROS).toString());
        List<byte[]> signed =
                List.of(header.toBytes(), parentHeader.toBytes(), new Content().toBytes(), content.toBytes());
        List<byte[]> frames = new ArrayList<>(identities);
        frames.add(DELIMITER);
        frames.add(signer.sign(signed));
        frames.addAll(signed);
        return frames;
    }

    public Message decode(List<byte[]> frames) {
        int delimiter = 0;
        while (delimiter < frames.size() && !Arrays.equals(frames.get(delimiter), DELIMITER)) {
            delimiter++;
        }
        int first = delimiter + 2;
        if (first + SIGNED_FRAMES > frames.size()) {
            throw new BadMessageException("frames are missing");
        }
        List<byte[]> signed = frames.subList(first, first + SIGNED_FRAMES);
        signer.verify(frames.get(delimiter + 1), signed);
        List<Content> parts = signed.stream().map(Content::parse).toList();
        Content header = parts.get(0);
        if (!header.has("msg_id")) {
            throw new BadMessageException("\"msg_id\" is missing");
        }
        return new Message(List.copyOf(frames.subList(0, delimiter)), header.string("msg_type"), header, parts.get(3));
    }
}
