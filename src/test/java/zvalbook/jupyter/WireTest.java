package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import zvalbook.jupyter.wire.Threads;

/** What breaks the protocol is logged and never run, and the kernel goes on serving. */
@Timeout(120)
class WireTest extends ServedKernelTestBase {
    private static final String HEADER = "{\"msg_id\": \"1\", \"msg_type\": \"execute_request\"}";
    private static final String CELL = "{\"code\": \"bad\"}";

    private final PrintStream realLog = System.err;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @BeforeEach
    void captureLog() {
        System.setErr(new PrintStream(log, true, UTF_8));
    }

    @AfterEach
    void restoreLog() {
        System.setErr(realLog);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shell", "control"})
    void unsignedAndAlteredMessages(String channel) {
        List<String> frames = client.signed(List.of(HEADER, "{}", "{}", CELL));
        frames.set(5, "{\"code\": \"altered\"}");
        client.sendFrames(channel, frames);
        assertDropped(channel, "its signature is wrong");
        frames.set(1, "");
        client.sendFrames(channel, frames);
        assertDropped(channel, "it is not signed");
    }

    @Test
    void aReplayEvenOnAnotherSocket() {
        List<String> frames = client.frames("execute_request", "{code: 'once'}");
        try (TestClient other = new TestClient(connection)) {
            other.sendFrames("shell", frames);
            other.sendFrames("shell", frames);
            assertDropped("shell", "it is a replay");
            other.sendFrames("control", frames);
            assertDropped("control", "it is a replay");
        }
        assertThat(kernel.executed).containsOnlyOnce("once");
    }

    static Stream<Arguments> malformed() {
        String deep = "{\"code\": \"bad\", \"deep\": " + "[".repeat(100_000) + "]".repeat(100_000) + "}";
        return Stream.of(
                Arguments.of("frames are missing", List.of(HEADER, "{}", CELL)),
                Arguments.of("it is not valid JSON", List.of("{", "{}", "{}", CELL)),
                Arguments.of("it is not valid JSON", List.of(HEADER, "{", "{}", CELL)),
                Arguments.of("it is not valid JSON", List.of(HEADER, "{}", "{}", "{code: bad}")),
                Arguments.of("it is not valid JSON", List.of(HEADER, "{}", "{}", CELL + CELL)),
                Arguments.of("it is not valid JSON", List.of(HEADER, "{}", "{}", deep)),
                Arguments.of("it is not a JSON object", List.of(HEADER, "{}", "[]", CELL)),
                Arguments.of("\"msg_type\" is missing", List.of("{\"msg_id\": \"1\"}", "{}", "{}", CELL)),
                Arguments.of(
                        "\"msg_id\" is missing", List.of("{\"msg_type\": \"execute_request\"}", "{}", "{}", CELL)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource
    void malformed(String reason, List<String> parts) {
        client.sendFrames("shell", client.signed(parts));
        assertDropped("shell", reason);
    }

    @Test
    void anOversizedCell() {
        try (TestClient other = new TestClient(connection)) {
            String cell = "{\"code\": \"" + "x".repeat(64 << 20) + "\"}";
            other.sendFrames("shell", other.signed(List.of(HEADER, "{}", "{}", cell)));
            assertDropped("shell", "it has a frame of more than 67108864 bytes");
        }
    }

    @Test
    void anOversizedSubscription() {
        try (ZContext context = new ZContext()) {
            ZMQ.Socket subscriber = context.createSocket(SocketType.SUB);
            // JeroMQ's connecting side can stall in its handshake, and tries again only when that times out.
            subscriber.setHandshakeIvl(2000);
            subscriber.subscribe("x".repeat(1024));
            subscriber.connect("tcp://127.0.0.1:" + connection.port("iopub"));
            assertDropped("iopub", "it has a frame of more than 1024 bytes");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shell", "control", "stdin", "iopub", "hb"})
    void bytesOfAnotherProtocol(String channel) throws IOException {
        try (Socket browser = new Socket(InetAddress.getByName("127.0.0.1"), connection.port(channel))) {
            browser.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
                            .repeat(10)
                            .getBytes(UTF_8));
            assertThat(browser.getInputStream().read()).as("ZeroMQ's greeting").isEqualTo(0xff);
        }
        assertStillServing();
    }

    private void assertDropped(String channel, String reason) {
        while (!log.toString(UTF_8).contains("zvalbook: dropped a message on " + channel + ": " + reason)) {
            assertThat(Thread.currentThread().isInterrupted())
                    .as("gave up on the log: %s", log)
                    .isFalse();
            Threads.sleep(5);
        }
        assertStillServing();
    }

    private void assertStillServing() {
        assertThat(client.execute("out good").stream("stdout")).isEqualTo("good");
        assertThat(client.request("control", "kernel_info_request", "{}").status())
                .isEqualTo("ok");
        assertThat(client.ping("beat")).isEqualTo("beat");
        assertThat(kernel.executed).isSubsetOf("out good", "once");
    }
}
