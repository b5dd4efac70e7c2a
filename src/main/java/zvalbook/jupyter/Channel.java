package zvalbook.jupyter;

import org.zeromq.SocketType;

/** The five sockets of a kernel. */
enum Channel {
    SHELL("shell", SocketType.ROUTER),
    CONTROL("control", SocketType.ROUTER),
    STDIN("stdin", SocketType.ROUTER),
    IOPUB("iopub", SocketType.XPUB),
    HEARTBEAT("hb", SocketType.ROUTER);

    private final String label;
    private final SocketType socketType;

    Channel(String label, SocketType socketType) {
        this.label = label;
        this.socketType = socketType;
    }

    String label() {
        return label;
    }

    String portField() {
        return label + "_port";
    }

    SocketType socketType() {
        return socketType;
    }
}
