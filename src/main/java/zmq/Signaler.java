package zmq;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.Pipe;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.concurrent.atomic.AtomicInteger;
import zmq.util.Errno;

/**
 * Wakes the thread that owns a mailbox, with a byte through a pipe. JeroMQ's own counts a signal only after writing it.
 * When the I/O thread then wakes on the sender's core, it finds the pipe readable but no signal, and spins for its whole
 * time slice, which on a machine with few cores doubles a cell's round trip. This one counts first.
 *
 * <p>A thread must not be interrupted while it uses a socket, since that closes the pipe.
 */
final class Signaler implements Closeable {
    private final Ctx context;
    private final Errno errno;
    private final Pipe pipe;
    private final Selector selector;
    private final AtomicInteger unread = new AtomicInteger();

    Signaler(Ctx context, int unusedSlot, Errno errno) {
        this.context = context;
        this.errno = errno;
        try {
            pipe = Pipe.open();
            selector = context.createSelector();
            pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ);
        } catch (IOException e) {
            throw new ZError.IOException(e);
        }
    }

    SelectableChannel getFd() {
        return pipe.source();
    }

    void send() {
        unread.incrementAndGet();
        try {
            pipe.sink().write(ByteBuffer.allocate(1));
        } catch (IOException e) {
            throw new ZError.IOException(e);
        }
    }

    /** Whether a signal came in time; if not, errno says why. A negative time means for ever. */
    boolean waitEvent(long millis) {
        try {
            if (unread.get() == 0 && millis != 0) {
                selector.select(Math.max(millis, 0));
                selector.selectedKeys().clear();
            }
        } catch (ClosedSelectorException | IOException e) {
            errno.set(ZError.EINTR);
            return false;
        }
        if (Thread.interrupted()) {
            errno.set(ZError.EINTR);
            return false;
        }
        if (unread.get() > 0) {
            return true;
        }
        errno.set(millis < 0 ? ZError.EINTR : ZError.EAGAIN);
        return false;
    }

    /** Takes the signal that {@link #waitEvent} announced, whose byte may still be on its way. */
    void recv() {
        try {
            while (pipe.source().read(ByteBuffer.allocate(1)) == 0) {
                selector.select();
                selector.selectedKeys().clear();
            }
            unread.decrementAndGet();
        } catch (ClosedChannelException | ClosedSelectorException e) {
            errno.set(ZError.EINTR);
        } catch (IOException e) {
            throw new ZError.IOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        context.closeSelector(selector);
        pipe.source().close();
        pipe.sink().close();
    }
}
