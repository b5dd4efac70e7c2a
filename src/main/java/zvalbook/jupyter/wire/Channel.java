package zvalbook.jupyter.wire;

import org.zeromq.SocketType;

/** The five sockets of a kernel. */
public enum Channel {
    SHELL("shell", SocketType.ROUTER),
    CONTROL("control", SocketType.ROUTER),
    STDIN("stdin", SocketType.ROUTER),
    IOPUB("iopub", SocketType.XPUB),
    HEARTBEAT("hb", SocketType.ROUTER);

    private static final long MAX_REQUEST_BYTES = 64L << 20;

    /** Subscriptions and heartbeats are not signed, and ZeroMQ recurses once for each byte of a subscription. */
    private static final long MAX_UNSIGNED_BYTES = 1024;

    private final String label;
    private final SocketType socketType;

    Channel(String label, SocketType socketType) {
        this.label = label;
        this.socketType = socketType;
    }

    String label() {
        return label;
    }

    public String portField() {
        return label + "_port";
    }

    long maxFrameBytes() {
        return this == IOPUB || this == HEARTBEAT ? MAX_UNSIGNED_BYTES : MAX_REQUEST_BYTES;
    }

    SocketType socketType() {
        return socketType;
    }
}
