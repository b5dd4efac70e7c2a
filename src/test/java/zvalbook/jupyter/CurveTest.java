package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zeromq.ZMQ;

class CurveTest {
    private static final int GIVE_UP_MILLIS = 60_000;

    private TestConnection connection;
    private KernelServer server;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        ZMQ.Curve.KeyPair keys = ZMQ.Curve.generateKeyPair();
        connection = TestConnection.create(directory)
                .with("curve_publickey", keys.publicKey)
                .with("curve_secretkey", keys.secretKey);
        server = KernelServer.start(connection.file(), new FakeKernel());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aClientWithTheKeyIsServedOnEverySocket() {
        try (TestClient client = new TestClient(connection)) {
            TestClient.Sent cell = client.submit("ask name?", "{allow_stdin: true}");
            assertThat(client.awaitPrompt()).isEqualTo("name?");
            client.answer("é");
            assertThat(client.await(cell).stream("stdout")).isEqualTo("é");
            assertThat(client.request("control", "kernel_info_request", "{}").status())
                    .isEqualTo("ok");
            assertThat(client.ping("beat")).isEqualTo("beat");
            // JeroMQ keeps a frame of more than 1 MiB in another kind of buffer.
            assertThat(client.execute("nothing " + "x".repeat(1_100_000)).status())
                    .isEqualTo("ok");
        }
    }

    /** A greeting of ZeroMQ's has 64 bytes: a signature, the version at 10, and the mechanism's name from 12. */
    @ParameterizedTest
    @ValueSource(strings = {"shell", "control", "stdin", "iopub", "hb"})
    void aClientWithoutEncryptionIsTurnedAway(String channel) throws IOException {
        byte[] greeting = Arrays.copyOf(new byte[] {-1, 0, 0, 0, 0, 0, 0, 0, 1, 127, 3, 0, 'N', 'U', 'L', 'L'}, 64);
        try (Socket plain = connect(channel)) {
            plain.getOutputStream().write(greeting, 0, 12);
            assertThat(new String(plain.getInputStream().readNBytes(64), 12, 5, US_ASCII))
                    .isEqualTo("CURVE");
            plain.getOutputStream().write(greeting, 12, 52);
            assertThat(plain.getInputStream().read()).isEqualTo(-1);
        }
    }

    /** Versions 1 and 2 of ZeroMQ's protocol have no mechanisms, so a socket that fell back to them would be open. */
    @ParameterizedTest
    @ValueSource(bytes = {0, 1})
    void aClientOfAnOlderProtocolIsTurnedAway(byte revision) throws IOException {
        try (Socket old = connect("iopub")) {
            old.getOutputStream().write(new byte[] {-1, 0, 0, 0, 0, 0, 0, 0, 1, 127, revision, 2});
            assertThat(old.getInputStream().readAllBytes()).hasSizeLessThanOrEqualTo(12);
        }
    }

    private Socket connect(String channel) throws IOException {
        Socket socket = new Socket(InetAddress.getByName("127.0.0.1"), connection.port(channel));
        socket.setSoTimeout(GIVE_UP_MILLIS);
        return socket;
    }
}
