package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;

/**
 * A Jupyter client for tests. It shares no code with the server, and checks the header and signature of all that it
 * receives. Contents are written in lenient JSON: {@code "{code: 'x', silent: true}"}.
 */
public final class TestClient implements AutoCloseable {
    private static final int GIVE_UP_MILLIS = 60_000;
    private static final String DELIMITER = "<IDS|MSG>";

    private final ZContext context = new ZContext();
    private final String identity = UUID.randomUUID().toString();
    private final Map<String, ZMQ.Socket> sockets = new HashMap<>();
    private final Map<String, List<Received>> unclaimed = new HashMap<>();
    private final String key;
    private int sent;

    /** A request that is on its way. */
    public record Sent(String channel, String id) {}

    public record Received(String type, String parentId, JsonObject content) {
        /** The value at a path of field names. */
        public JsonElement get(String... path) {
            JsonElement value = content;
            for (String name : path) {
                value = value.getAsJsonObject().get(name);
            }
            return value;
        }

        public String text(String... path) {
            return get(path).getAsString();
        }
    }

    /** A reply, and what was published between its request's busy and idle. */
    public record Exchange(Received reply, List<Received> outputs) {
        public String status() {
            return reply.text("status");
        }

        public List<String> types() {
            return outputs.stream().map(Received::type).toList();
        }

        public List<Received> all(String type) {
            return outputs.stream().filter(output -> output.type().equals(type)).toList();
        }

        public String stream(String name) {
            return all("stream").stream()
                    .filter(output -> output.text("name").equals(name))
                    .map(output -> output.text("text"))
                    .collect(Collectors.joining());
        }
    }

    /** Connects, and waits for the welcome that says that no output will be missed. */
    public TestClient(TestConnection connection) {
        key = connection.key();
        for (String channel : List.of("shell", "control", "stdin")) {
            connect(connection, channel, SocketType.DEALER);
        }
        connect(connection, "hb", SocketType.REQ);
        connect(connection, "iopub", SocketType.SUB).subscribe("");
        Received welcome = receive("iopub");
        assertThat(welcome).isEqualTo(new Received("iopub_welcome", "", json("{subscription: ''}")));
    }

    public static JsonObject json(String lenient) {
        return JsonParser.parseString(lenient).getAsJsonObject();
    }

    public Exchange execute(String code) {
        return await(submit(code, "{}"));
    }

    public Exchange execute(String code, String options) {
        return await(submit(code, options));
    }

    public Sent submit(String code, String options) {
        JsonObject content = json(options);
        content.addProperty("code", code);
        return send("shell", "execute_request", content.toString());
    }

    public Exchange request(String channel, String type, String content) {
        return await(send(channel, type, content));
    }

    public Sent send(String channel, String type, String content) {
        sendFrames(channel, frames(type, content));
        return new Sent(channel, identity + sent);
    }

    /** Waits for the reply, which must be the next on its channel, and for the idle status. */
    public Exchange await(Sent request) {
        Received reply = receive(request.channel());
        assertThat(reply.parentId()).isEqualTo(request.id());
        return new Exchange(reply, outputs(request));
    }

    /** Waits, while the request is being served, until it has published a message of this type. */
    public Received awaitOutput(Sent request, String type) {
        for (int i = 0; ; i++) {
            Received output = published(request, i);
            if (output.type().equals(type)) {
                return output;
            }
        }
    }

    public List<Received> outputs(Sent request) {
        assertThat(published(request, 0).content()).isEqualTo(json("{execution_state: 'busy'}"));
        List<Received> outputs = new ArrayList<>();
        while (!published(request, outputs.size() + 1).type().equals("status")) {
            outputs.add(published(request, outputs.size() + 1));
        }
        assertThat(published(request, outputs.size() + 1).content()).isEqualTo(json("{execution_state: 'idle'}"));
        unclaimed.remove(request.id());
        return outputs;
    }

    /** Waits for the kernel to ask for input, and returns the prompt. */
    public String awaitPrompt() {
        Received question = receive("stdin");
        assertThat(question.type()).isEqualTo("input_request");
        return question.text("prompt");
    }

    public void answer(String line) {
        JsonObject content = new JsonObject();
        content.addProperty("value", line);
        send("stdin", "input_reply", content.toString());
    }

    public String ping(String text) {
        sockets.get("hb").send(text);
        return sockets.get("hb").recvStr();
    }

    /** The frames of a new message: delimiter, signature, header, parent header, metadata, content. */
    List<String> frames(String type, String content) {
        String header = json("{msg_id: '%s', msg_type: '%s', session: '%s', username: 'test', version: '5.5'}"
                        .formatted(identity + ++sent, type, identity))
                .toString();
        return signed(List.of(header, "{}", "{}", json(content).toString()));
    }

    List<String> signed(List<String> parts) {
        List<String> frames = new ArrayList<>(List.of(DELIMITER, signature(parts)));
        frames.addAll(parts);
        return frames;
    }

    void sendFrames(String channel, List<String> frames) {
        for (int i = 0; i < frames.size(); i++) {
            sockets.get(channel).send(frames.get(i), i < frames.size() - 1 ? ZMQ.SNDMORE : 0);
        }
    }

    @Override
    public void close() {
        context.close();
    }

    private Received published(Sent request, int index) {
        List<Received> own = unclaimed.computeIfAbsent(request.id(), id -> new ArrayList<>());
        while (own.size() <= index) {
            Received next = receive("iopub");
            unclaimed.computeIfAbsent(next.parentId(), id -> new ArrayList<>()).add(next);
        }
        return own.get(index);
    }

    private Received receive(String channel) {
        ZMQ.Socket socket = sockets.get(channel);
        List<String> frames = new ArrayList<>();
        do {
            String frame = socket.recvStr();
            assertThat(frame).as("a message on " + channel).isNotNull();
            frames.add(frame);
        } while (socket.hasReceiveMore());
        List<String> parts = frames.subList(frames.indexOf(DELIMITER) + 2, frames.size());
        assertThat(frames.get(frames.indexOf(DELIMITER) + 1)).isEqualTo(signature(parts));
        JsonObject header = json(parts.get(0));
        assertThat(header.keySet()).contains("msg_id", "msg_type", "session", "username", "version", "date");
        JsonObject parent = json(parts.get(1));
        String parentId = parent.has("msg_id") ? parent.get("msg_id").getAsString() : "";
        return new Received(header.get("msg_type").getAsString(), parentId, json(parts.get(3)));
    }

    private ZMQ.Socket connect(TestConnection connection, String channel, SocketType type) {
        ZMQ.Socket socket = context.createSocket(type);
        socket.setIdentity(identity.getBytes(UTF_8));
        socket.setReceiveTimeOut(GIVE_UP_MILLIS);
        if (connection.fields().has("curve_publickey")) {
            ZMQ.Curve.KeyPair own = ZMQ.Curve.generateKeyPair();
            socket.setCurvePublicKey(own.publicKey.getBytes(UTF_8));
            socket.setCurveSecretKey(own.secretKey.getBytes(UTF_8));
            socket.setCurveServerKey(
                    connection.fields().get("curve_publickey").getAsString().getBytes(UTF_8));
        }
        socket.connect("tcp://127.0.0.1:" + connection.port(channel));
        sockets.put(channel, socket);
        return socket;
    }

    private String signature(List<String> parts) {
        if (key.isEmpty()) {
            return "";
        }
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(String.join("", parts).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
