package zmq;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import zmq.util.Errno;

class SignalerTest {
    private final Errno errno = new Errno();

    @Test
    void eachSignalIsReceivedOnce() throws IOException {
        try (Signaler signaler = new Signaler(new Ctx(), 0, errno)) {
            signaler.send();
            signaler.send();
            for (long millis : new long[] {0, -1}) {
                assertThat(signaler.waitEvent(millis)).isTrue();
                signaler.recv();
            }
            assertThat(signaler.waitEvent(1)).isFalse();
            assertThat(errno.get()).isEqualTo(ZError.EAGAIN);
        }
    }

    @Test
    void aPollerThatIsWokenAlwaysFindsTheSignal() throws IOException {
        ExecutorService sender = Executors.newSingleThreadExecutor();
        try (Signaler signaler = new Signaler(new Ctx(), 0, errno);
                Selector poller = Selector.open()) {
            signaler.getFd().register(poller, SelectionKey.OP_READ);
            for (int i = 0; i < 2000; i++) {
                sender.execute(signaler::send);
                poller.select();
                poller.selectedKeys().clear();
                assertThat(signaler.waitEvent(0)).isTrue();
                signaler.recv();
            }
        } finally {
            sender.shutdown();
        }
    }
}
