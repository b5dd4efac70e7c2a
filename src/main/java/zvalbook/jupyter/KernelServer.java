package zvalbook.jupyter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.zeromq.ZMQ;
import zvalbook.jupyter.debug.Debugger;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelInfo;
import zvalbook.jupyter.requests.Control;
import zvalbook.jupyter.requests.DebugRequests;
import zvalbook.jupyter.requests.Interrupter;
import zvalbook.jupyter.requests.Shell;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Channel;
import zvalbook.jupyter.wire.Codec;
import zvalbook.jupyter.wire.ConnectionFile;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Log;
import zvalbook.jupyter.wire.Publisher;
import zvalbook.jupyter.wire.Threads;

/** Serves a {@link Kernel} to Jupyter clients, on the sockets that a connection file names. */
public final class KernelServer implements AutoCloseable {
    /** Only reserved: the system supplies pages as recursion reaches them. */
    private static final long KERNEL_STACK_BYTES = 1L << 30;

    /** Jupyter sends SIGKILL 5 seconds after it has asked for a shutdown. */
    private static final int CLOSE_MILLIS = 4000;

    private final ZMQ.Context context;
    private final Publisher publisher;
    private final Interrupter interrupter;
    private final CompletableFuture<Boolean> stopRequested = new CompletableFuture<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final ExecutorService debugThread =
            Executors.newSingleThreadExecutor(task -> Threads.daemon("debug", KERNEL_STACK_BYTES, task));
    private boolean closing;

    private KernelServer(ZMQ.Context context, Publisher publisher, Interrupter interrupter) {
        this.context = context;
        this.publisher = publisher;
        this.interrupter = interrupter;
    }

    /**
     * Serves until a client or a signal asks for a shutdown, or the Jupyter process that started this one dies.
     *
     * @throws IOException with a one-line message, if the file is unusable or a port is taken
     */
    public static void serve(Path connectionFile, Kernel kernel) throws IOException {
        try (KernelServer server = start(connectionFile, kernel)) {
            // SIGTERM comes halfway, and must not cut short a kernel that is saving its data.
            Runtime.getRuntime().addShutdownHook(Threads.daemon("signal", server::close));
            ParentProcess.watch(() -> server.stopRequested.complete(true));
            server.stopRequested.join();
        }
    }

    /** Binds the sockets and serves in the background until {@link #close}. */
    public static KernelServer start(Path connectionFile, Kernel kernel) throws IOException {
        CompletableFuture<Void> warm = CompletableFuture.runAsync(
                () -> warmUp(kernel), task -> Threads.daemon("warm-up", task).start());
        ConnectionFile connection = ConnectionFile.read(connectionFile);
        ZMQ.Context context = ZMQ.context(1);
        Map<Channel, Endpoint> sockets = bind(context, connection);
        KernelServer server =
                new KernelServer(context, new Publisher(sockets.get(Channel.IOPUB)), new Interrupter(kernel));
        server.startThreads(kernel, sockets, warm);
        return server;
    }

    /** Interrupts a running cell, sends what is queued, shuts the kernel down and frees the ports, in a bounded time. */
    @Override
    public synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        interrupter.close();
        publisher.close();
        // Terminating ends each thread's wait on its socket, and returns when they have all closed theirs.
        Threads.daemon("close", this::terminate).start();
        try {
            if (!closed.await(CLOSE_MILLIS, MILLISECONDS)) {
                Log.line("stopped without waiting for the running cell");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void terminate() {
        context.term();
        debugThread.shutdown();
        closed.countDown();
    }

    private static Map<Channel, Endpoint> bind(ZMQ.Context context, ConnectionFile connection) throws IOException {
        Codec codec = new Codec(connection.signer());
        Map<Channel, Endpoint> sockets = new EnumMap<>(Channel.class);
        try {
            for (Channel channel : Channel.values()) {
                Endpoint socket = new Endpoint(context, channel, codec);
                sockets.put(channel, socket);
                socket.bind(connection);
            }
            return sockets;
        } catch (IOException e) {
            sockets.values().forEach(Endpoint::close);
            context.term();
            throw e;
        }
    }

    private void startThreads(Kernel kernel, Map<Channel, Endpoint> sockets, CompletableFuture<Void> warm) {
        KernelInfo info = kernel.info();
        debugThread.execute(warm::join);
        DebugRequests debug =
                new DebugRequests(new Debugger(kernel, info.language().fileExtension()), debugThread, publisher);
        Control control = new Control(info, debug, publisher, interrupter, () -> stopRequested.complete(true));
        Endpoint shell = sockets.get(Channel.SHELL);
        Endpoint stdin = sockets.get(Channel.STDIN);
        Shell requests = new Shell(kernel, shell, stdin, publisher, control, interrupter);
        Threads.daemon("shell", KERNEL_STACK_BYTES, () -> {
                    // Two threads that initialize the same classes at once can deadlock.
                    warm.join();
                    serveShell(requests, kernel, shell, stdin);
                })
                .start();
        Threads.daemon("control", () -> serveControl(control, sockets.get(Channel.CONTROL)))
                .start();
        Threads.daemon("heartbeat", () -> echo(sockets.get(Channel.HEARTBEAT))).start();
    }

    private static void serveShell(Shell requests, Kernel kernel, Endpoint shell, Endpoint stdin) {
        try (shell;
                stdin) {
            untilClosed(requests::serveNext);
            kernel.shutdown();
        }
    }

    private static void warmUp(Kernel kernel) {
        try {
            kernel.warmUp();
        } catch (RuntimeException | Error e) {
            Log.failure(e);
        }
    }

    private static void serveControl(Control control, Endpoint socket) {
        try (socket) {
            untilClosed(() -> control.serveNext(socket));
        }
    }

    private static void echo(Endpoint socket) {
        try (socket) {
            untilClosed(() -> socket.sendFrames(socket.receiveFrames(Endpoint.FOREVER)));
        }
    }

    private static void untilClosed(Runnable step) {
        while (true) {
            try {
                step.run();
            } catch (Endpoint.Closed e) {
                return;
            } catch (BadMessageException e) {
                Log.line("dropped a message: " + e.reason());
            } catch (RuntimeException | Error e) {
                Log.failure(e);
            }
        }
    }
}
