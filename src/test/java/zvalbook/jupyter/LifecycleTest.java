package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static zvalbook.jupyter.TestClient.json;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifecycleTest {
    private TestConnection connection;

    @BeforeEach
    void writeConnectionFile(@TempDir Path directory) throws IOException {
        connection = TestConnection.create(directory);
    }

    @Test
    void aShutdownEndsARunningCellAndARestartReusesThePorts() throws Exception {
        for (boolean restart : new boolean[] {true, false}) {
            FakeKernel kernel = new FakeKernel();
            FutureTask<Boolean> serving = new FutureTask<>(() -> {
                KernelServer.serve(connection.file(), kernel);
                return kernel.shutDown;
            });
            new Thread(serving).start();
            try (TestClient client = new TestClient(connection)) {
                client.awaitOutput(client.submit("loop", "{}"), "execute_input");
                TestClient.Exchange shutdown =
                        client.request("control", "shutdown_request", "{restart: " + restart + "}");
                assertThat(shutdown.reply().content()).isEqualTo(json("{status: 'ok', restart: " + restart + "}"));
                assertThat(serving.get(60, SECONDS)).isTrue();
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theProcessExitsWhenJupyterDies() throws Exception {
        Process jupyter = new ProcessBuilder("sleep", "600").start();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        ProcessBuilder launch = new ProcessBuilder(
                java,
                "-cp",
                classes,
                FakeKernel.class.getName(),
                connection.file().toString());
        launch.environment().put("JPY_PARENT_PID", Long.toString(jupyter.pid()));
        Process kernel = launch.start();
        try (TestClient client = new TestClient(connection)) {
            assertThat(client.execute("out up").stream("stdout")).isEqualTo("up");
            jupyter.destroy();
            assertThat(kernel.waitFor(60, SECONDS)).isTrue();
            assertThat(kernel.exitValue()).isZero();
        } finally {
            jupyter.destroy();
            kernel.destroy();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theProcessExitsWhenItsOwnParentIsKilled() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process jupyter = new ProcessBuilder(
                        "sh",
                        "-c",
                        "JPY_PARENT_PID=$$ \"$@\" & wait",
                        "jupyter",
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        FakeKernel.class.getName(),
                        connection.file().toString())
                .start();
        try (TestClient client = new TestClient(connection)) {
            assertThat(client.execute("out up").stream("stdout")).isEqualTo("up");
            ProcessHandle kernel = jupyter.children().findFirst().orElseThrow();
            try {
                jupyter.destroyForcibly();
                assertThat(kernel.onExit()).succeedsWithin(60, SECONDS);
            } finally {
                kernel.destroy();
            }
        } finally {
            jupyter.destroy();
        }
    }

    @Test
    void anEmptyKeyTurnsSigningOff() throws IOException {
        assertServes(connection.with("key", ""));
    }

    @Test
    void aConnectionFileMayHaveAByteOrderMarkAndCrlf() throws IOException {
        Files.writeString(
                connection.file(), "\uFEFF" + connection.fields().toString().replace(",", ",\r\n"));
        assertServes(connection);
    }

    @Test
    void bytesThatAreNotUtf8DoNoHarmInAFieldThatIsNotRead() throws IOException {
        Files.writeString(
                connection.file(),
                connection.with("kernel_name", "café").fields().toString(),
                ISO_8859_1);
        assertServes(connection);
    }

    @ParameterizedTest
    @CsvSource({
        "transport, ipc, the transport \"ipc\" is not supported",
        "signature_scheme, hmac-none, the signature scheme \"hmac-none\" is not supported",
        "shell_port, soon, \"shell_port\" must be a number",
        "curve_secretkey, key, \"curve_publickey\" is missing",
        "curve_publickey, short, \"curve_publickey\" must be 40 characters of Z85"
    })
    void aBadFieldIsNamed(String field, String value, String message) throws IOException {
        assertRefused(connection.with(field, value).file(), message);
    }

    @Test
    void aMissingOrGarbledFileIsNamed() throws IOException {
        assertRefused(connection.file().resolveSibling("absent.json"), "absent.json: it does not exist");
        assertRefused(Files.writeString(connection.file(), "{\"ip\":"), "connection.json: it is not valid JSON");
    }

    @Test
    void aTakenPortIsNamedAndTheOthersAreFreed() throws IOException {
        try (ServerSocket taken = new ServerSocket(connection.port("iopub"), 1, InetAddress.getByName("127.0.0.1"))) {
            assertRefused(connection.file(), taken.getLocalPort() + " (iopub): the port is taken");
        }
        assertServes(connection);
    }

    private static void assertServes(TestConnection connection) throws IOException {
        try (KernelServer server = KernelServer.start(connection.file(), new FakeKernel());
                TestClient client = new TestClient(connection)) {
            assertThat(client.execute("out up").stream("stdout")).isEqualTo("up");
        }
    }

    private static void assertRefused(Path file, String message) {
        assertThatIOException()
                .isThrownBy(() -> KernelServer.start(file, new FakeKernel()))
                .withMessageContaining(message)
                .withMessageNotContaining("\n");
    }
}
