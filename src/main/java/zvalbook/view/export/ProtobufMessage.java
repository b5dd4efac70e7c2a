package zvalbook.view.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * The two wire types of Protocol Buffers that a profile has. Google's runtime would add a megabyte to the jar for them,
 * and make JDK 24 and newer print a warning about its use of sun.misc.Unsafe.
 */
final class ProtobufMessage {
    private static final int VARINT = 0;
    private static final int LENGTH_DELIMITED = 2;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    ProtobufMessage number(int field, long value) {
        return tag(field, VARINT).varint(value);
    }

    /** A packed repeated field. */
    ProtobufMessage numbers(int field, long... values) {
        ProtobufMessage packed = new ProtobufMessage();
        for (long value : values) {
            packed.varint(value);
        }
        return message(field, packed);
    }

    ProtobufMessage string(int field, String text) {
        return delimited(field, text.getBytes(StandardCharsets.UTF_8));
    }

    ProtobufMessage message(int field, ProtobufMessage inner) {
        return delimited(field, inner.bytes.toByteArray());
    }

    /** Messages that are written one after another read as one, so a long one can go out field by field. */
    void writeTo(OutputStream out) throws IOException {
        bytes.writeTo(out);
    }

    private ProtobufMessage delimited(int field, byte[] content) {
        tag(field, LENGTH_DELIMITED).varint(content.length).bytes.writeBytes(content);
        return this;
    }

    private ProtobufMessage tag(int field, int wireType) {
        return varint(((long) field << 3) | wireType);
    }

    /** Seven bits to a byte, the lowest first. The top bit says that more follow. */
    private ProtobufMessage varint(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes.write((int) (rest & 0x7F) | 0x80);
        }
        bytes.write((int) rest);
        return this;
    }
}
