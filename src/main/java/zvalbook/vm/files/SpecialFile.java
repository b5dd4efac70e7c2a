package zvalbook.vm.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A named pipe or a device, at which the system may wait for ever. Java cannot break such a wait without closing the
 * file, so another thread does the waiting. A transfer that is interrupted goes on there, and the next one takes it up.
 */
final class SpecialFile implements OpenFile {
    private static final int POLL_MILLIS = 20;
    private static final int TYPE_BITS = 0170000;
    private static final int PIPE_TYPE = 0010000;

    private final ExecutorService threads = Executors.newCachedThreadPool(SpecialFile::daemon);
    private final Path path;
    private final Runnable pollInterrupt;

    // A channel each, since a read that waits would hold up every write on the same one.
    private @Nullable FileChannel reader;
    private @Nullable FileChannel writer;

    private @Nullable Future<ByteBuffer> reading;
    private @Nullable Future<ByteBuffer> writing;
    private ByteBuffer received = ByteBuffer.allocate(0);

    private SpecialFile(Path path, Runnable pollInterrupt) {
        this.path = path;
        this.pollInterrupt = pollInterrupt;
    }

    static SpecialFile open(Path path, OpenMode mode, Runnable pollInterrupt) throws IOException {
        SpecialFile file = new SpecialFile(path, pollInterrupt);
        try {
            if (mode.reads() && mode.writes()) {
                file.writer = file.connect(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
            } else if (mode.writes()) {
                file.writer = file.connect(path, StandardOpenOption.WRITE);
            }
            if (mode.reads()) {
                file.reader = file.connect(path, StandardOpenOption.READ);
            }
            return file;
        } catch (IOException | RuntimeException failed) {
            file.close();
            throw failed;
        }
    }

    private FileChannel connect(Path path, StandardOpenOption... options) throws IOException {
        Future<FileChannel> opening = threads.submit(() -> FileChannel.open(path, options));
        try {
            return await(opening);
        } catch (RuntimeException interrupt) {
            giveUp(opening, path);
            throw interrupt;
        }
    }

    /**
     * An open that went on waiting would take the next process that comes to the pipe, and drop its data. To open a pipe
     * at both ends never waits, and ends the wait of the other.
     */
    @SuppressWarnings({"FutureReturnValueIgnored", "try"}) // nobody is left to tell of a failure
    private void giveUp(Future<FileChannel> opening, Path path) {
        threads.submit(() -> {
            try (FileChannel bothEnds = isPipe(path) && Files.isReadable(path) && Files.isWritable(path)
                    ? FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)
                    : null) {
                opening.get().close();
            }
            return null;
        });
    }

    private static boolean isPipe(Path path) throws IOException {
        return ((Integer) Files.getAttribute(path, "unix:mode") & TYPE_BITS) == PIPE_TYPE;
    }

    @Override
    public Stat stat() throws IOException {
        return DiskStats.of(path);
    }

    @Override
    public boolean mayWait() {
        return true;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (!received.hasRemaining()) {
            if (reading == null) {
                reading = threads.submit(receive(target.remaining()));
            }
            awaitEnd(reading);
            Future<ByteBuffer> ended = reading;
            reading = null;
            received = await(ended);
        }
        int count = Math.min(target.remaining(), received.remaining());
        target.put(received.slice(received.position(), count));
        received.position(received.position() + count);
        return count;
    }

    private Callable<ByteBuffer> receive(int length) {
        return () -> {
            ByteBuffer bytes = ByteBuffer.allocate(length);
            reader.read(bytes);
            return bytes.flip();
        };
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        if (writing != null) {
            awaitEnd(writing);
        }
        // The script may change its string while the thread still waits.
        ByteBuffer copy = ByteBuffer.allocate(source.remaining()).put(source).flip();
        writing = threads.submit(() -> {
            while (copy.hasRemaining()) {
                writer.write(copy);
            }
            return copy;
        });
        await(writing);
    }

    private void awaitEnd(Future<?> task) {
        try {
            await(task);
        } catch (IOException forWhoeverTakesTheResult) {
            // It has ended all the same.
        }
    }

    private <T> T await(Future<T> task) throws IOException {
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillWaiting) {
                pollInterrupt.run();
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException(e);
            }
        }
    }

    /** Closing a channel wakes the thread that waits on it. */
    @Override
    @SuppressWarnings("try")
    public void close() throws IOException {
        try (FileChannel in = reader;
                FileChannel out = writer) {
            threads.shutdown();
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "php-special-file");
        thread.setDaemon(true);
        return thread;
    }
}
