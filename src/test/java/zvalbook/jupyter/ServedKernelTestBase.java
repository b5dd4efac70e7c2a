package zvalbook.jupyter;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a served {@link FakeKernel} and a client that is connected to it. */
abstract class ServedKernelTestBase {
    final FakeKernel kernel = new FakeKernel();
    TestConnection connection;
    KernelServer server;
    TestClient client;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        connection = TestConnection.create(directory);
        server = KernelServer.start(connection.file(), kernel);
        client = new TestClient(connection);
    }

    @AfterEach
    void stop() {
        client.close();
        server.close();
    }
}
