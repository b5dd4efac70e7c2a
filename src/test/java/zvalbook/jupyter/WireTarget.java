package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import java.util.Arrays;
import java.util.List;
import zvalbook.jupyter.requests.EditorRequests;
import zvalbook.jupyter.requests.History;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Codec;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Signer;

/**
 * Any frames, here one to a line, are either a message or a {@link BadMessageException}. None passes without the key,
 * and the reply to one is valid JSON. There are no sockets, and no cell is run.
 */
public final class WireTarget {
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();
    private static final Codec KEYED = new Codec(new Signer("hmac-sha256", "a key that no input has"));
    private static final Codec OPEN = new Codec(new Signer("hmac-sha256", ""));

    private WireTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<byte[]> frames = Arrays.stream(new String(input, ISO_8859_1).split("\n", -1))
                .map(frame -> frame.getBytes(ISO_8859_1))
                .toList();
        assertThatExceptionOfType(BadMessageException.class).isThrownBy(() -> KEYED.decode(frames));
        Message request;
        Content reply;
        try {
            request = OPEN.decode(frames);
            reply = answer(request);
        } catch (BadMessageException dropped) {
            return;
        }
        List<byte[]> sent = OPEN.encode(List.of(), request.replyType(), request.header(), reply);
        for (byte[] json : sent.subList(2, sent.size())) {
            STRICT.fromJson(new String(json, UTF_8), JsonObject.class);
        }
    }

    private static Content answer(Message request) {
        EditorRequests editor = new EditorRequests(new FakeKernel());
        History history = new History();
        history.add(1, "$a = 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa';", null);
        history.add(2, "$a", "1");
        return switch (request.type()) {
            case "complete_request" -> editor.complete(request.content());
            case "inspect_request" -> editor.inspect(request.content());
            case "is_complete_request" -> editor.isComplete(request.content());
            case "history_request" -> history.reply(request.content());
            default -> Content.ok();
        };
    }
}
