package zvalbook.jupyter.wire;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;

/** One bound socket. Once the server stops, its methods throw {@link Closed}. */
public final class Endpoint implements AutoCloseable {
    public static final int FOREVER = -1;

    /** Long enough for the reply to a shutdown request to leave. */
    private static final int LINGER_MILLIS = 1000;

    private final Channel channel;
    private final ZMQ.Socket socket;
    private final Codec codec;

    /** Unwinds the thread that serves a socket. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public Endpoint(ZMQ.Context context, Channel channel, Codec codec) {
        this.channel = channel;
        this.codec = codec;
        socket = context.socket(channel.socketType());
        socket.setLinger(LINGER_MILLIS);
        socket.setMaxMsgSize(channel.maxFrameBytes());
        socket.setEventHook(event -> explainDisconnection(), ZMQ.EVENT_DISCONNECTED);
        // At its high-water mark a socket drops messages silently, and a client would wait for "idle" for ever.
        socket.setSndHWM(0);
        if (channel == Channel.IOPUB) {
            socket.setXpubVerbose(true); // report every subscriber, not just the first
        } else {
            socket.setRouterHandover(true); // a client that reconnects keeps its identity
            socket.setRouterMandatory(true); // say when a client is not there
        }
    }

    /** ZeroMQ hangs up on a peer that announces too large a frame, and leaves the cause in its own thread's errno. */
    private void explainDisconnection() {
        if (socket.errno() == ZMQ.Error.EMSGSIZE.getCode()) {
            logDropped("it has a frame of more than " + channel.maxFrameBytes() + " bytes");
        }
    }

    private void logDropped(String reason) {
        Log.line("dropped a message on " + channel.label() + ": " + reason);
    }

    public void bind(ConnectionFile connection) throws IOException {
        String address = connection.address(channel);
        connection.curve().ifPresent(keys -> keys.protect(socket));
        try {
            socket.bind(address);
        } catch (ZMQException | IllegalArgumentException e) {
            boolean taken = e instanceof ZMQException zmq && zmq.getErrorCode() == ZMQ.Error.EADDRINUSE.getCode();
            String reason = taken ? "the port is taken, or the address is not this machine's" : e.getMessage();
            throw new IOException("cannot listen on " + address + " (" + channel.label() + "): " + reason, e);
        }
    }

    /** The next valid message, or null when none comes in time. Others are logged and dropped. */
    public @Nullable Message receive(int timeoutMillis) {
        while (true) {
            List<byte[]> frames = receiveFrames(timeoutMillis);
            if (frames.isEmpty()) {
                return null;
            }
            try {
                return codec.decode(frames);
            } catch (BadMessageException e) {
                logDropped(e.reason());
            }
        }
    }

    /** The frames of the next message, or none when it does not come in time. */
    public List<byte[]> receiveFrames(int timeoutMillis) {
        try {
            socket.setReceiveTimeOut(timeoutMillis);
            List<byte[]> frames = new ArrayList<>();
            byte[] frame = socket.recv();
            while (frame != null) {
                frames.add(frame);
                frame = socket.hasReceiveMore() ? socket.recv() : null;
            }
            return frames;
        } catch (ZMQException e) {
            throw translate(e);
        }
    }

    /** Answers a request. A client that has gone in the meantime is no error. */
    public void reply(Message request, Content content) {
        send(request.identities(), request.replyType(), request.header(), content);
    }

    /** Sends a message, and tells whether its addressee is connected. */
    public boolean send(List<byte[]> identities, String type, Content parentHeader, Content content) {
        return sendFrames(codec.encode(identities, type, parentHeader, content));
    }

    public boolean sendFrames(List<byte[]> frames) {
        try {
            for (int i = 0; i < frames.size(); i++) {
                // Without a high-water mark, only a client that is leaving makes a send wait, and it would wait for
                // ever.
                if (!socket.send(frames.get(i), ZMQ.DONTWAIT | (i < frames.size() - 1 ? ZMQ.SNDMORE : 0))) {
                    return false;
                }
            }
            return true;
        } catch (ZMQException e) {
            if (e.getErrorCode() == ZMQ.Error.EHOSTUNREACH.getCode()) {
                return false;
            }
            throw translate(e);
        }
    }

    @Override
    public void close() {
        socket.close();
    }

    private static RuntimeException translate(ZMQException e) {
        return e.getErrorCode() == ZMQ.Error.ETERM.getCode() ? new Closed() : e;
    }
}
