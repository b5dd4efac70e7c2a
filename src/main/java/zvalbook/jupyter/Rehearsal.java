package zvalbook.jupyter;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.wire.Channel;
import zvalbook.jupyter.wire.Codec;
import zvalbook.jupyter.wire.ConnectionFile;
import zvalbook.jupyter.wire.Content;

/** Serves a kernel to a client in the same process, so that the JVM loads every class that a real session needs. */
public final class Rehearsal {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int GIVE_UP_MILLIS = 60_000;

    /** JeroMQ's connecting side can stall in its handshake, and connects again only when that times out. */
    private static final int HANDSHAKE_MILLIS = 2000;

    private Rehearsal() {}

    /** Runs the cells, on free ports of the loopback interface and under a key of its own. */
    public static void run(Kernel kernel, List<String> cells) throws IOException {
        Path file = Files.createTempFile("zvalbook-connection", ".json");
        try {
            Files.write(file, newConnection().toBytes());
            KernelServer server = KernelServer.start(file, kernel);
            try (server;
                    ZContext context = new ZContext()) {
                ParentProcess.watch(server::close);
                converse(context, ConnectionFile.read(file), cells);
            }
        } finally {
            Files.delete(file);
        }
    }

    private static Content newConnection() throws IOException {
        Content connection =
                new Content().with("ip", LOOPBACK).with("key", UUID.randomUUID().toString());
        List<ServerSocket> reserved = new ArrayList<>();
        try {
            for (Channel channel : Channel.values()) {
                ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                reserved.add(socket);
                connection.with(channel.portField(), socket.getLocalPort());
            }
        } finally {
            for (ServerSocket socket : reserved) {
                socket.close();
            }
        }
        return connection;
    }

    private static void converse(ZContext context, ConnectionFile connection, List<String> cells) throws IOException {
        Codec codec = new Codec(connection.signer());
        connect(context, SocketType.SUB, connection.address(Channel.IOPUB)).subscribe(ZMQ.SUBSCRIPTION_ALL);
        ZMQ.Socket shell = connect(context, SocketType.DEALER, connection.address(Channel.SHELL));
        ask(shell, codec, "kernel_info_request", new Content());
        for (String cell : cells) {
            ask(shell, codec, "execute_request", new Content().with("code", cell));
            ask(
                    shell,
                    codec,
                    "complete_request",
                    new Content().with("code", cell).with("cursor_pos", 2));
        }
    }

    private static ZMQ.Socket connect(ZContext context, SocketType type, String address) {
        ZMQ.Socket socket = context.createSocket(type);
        socket.setHandshakeIvl(HANDSHAKE_MILLIS);
        socket.setReceiveTimeOut(GIVE_UP_MILLIS);
        socket.connect(address);
        return socket;
    }

    private static void ask(ZMQ.Socket shell, Codec codec, String type, Content content) throws IOException {
        List<byte[]> frames = codec.encode(List.of(), type, new Content(), content);
        for (int i = 0; i < frames.size(); i++) {
            shell.send(frames.get(i), i < frames.size() - 1 ? ZMQ.SNDMORE : 0);
        }
        do {
            if (shell.recv() == null) {
                throw new IOException("the kernel did not answer " + type);
            }
        } while (shell.hasReceiveMore());
    }
}
