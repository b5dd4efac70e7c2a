package zvalbook.jupyter;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A connection file, as Jupyter would write it, with five free ports on loopback. */
public record TestConnection(Path file, JsonObject fields) {
    public static TestConnection create(Path directory) throws IOException {
        JsonObject fields = new JsonObject();
        fields.addProperty("transport", "tcp");
        fields.addProperty("ip", "127.0.0.1");
        fields.addProperty("signature_scheme", "hmac-sha256");
        fields.addProperty("key", "a test key");
        List<ServerSocket> held = new ArrayList<>();
        for (String channel : List.of("shell", "control", "stdin", "iopub", "hb")) {
            ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
            held.add(socket);
            fields.addProperty(channel + "_port", socket.getLocalPort());
        }
        for (ServerSocket socket : held) {
            socket.close();
        }
        return new TestConnection(directory.resolve("connection.json"), fields).save();
    }

    TestConnection with(String field, String value) throws IOException {
        fields.addProperty(field, value);
        return save();
    }

    int port(String channel) {
        return fields.get(channel + "_port").getAsInt();
    }

    String key() {
        return fields.get("key").getAsString();
    }

    private TestConnection save() throws IOException {
        Files.writeString(file, fields.toString());
        return this;
    }
}
