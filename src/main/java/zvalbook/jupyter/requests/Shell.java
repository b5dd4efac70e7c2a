package zvalbook.jupyter.requests;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Publisher;
import zvalbook.jupyter.wire.Threads;

/** Serves the shell socket's requests, one at a time, on the thread that runs cells. */
public final class Shell {
    /** "Run all" sends its cells at once, but the first can fail while the others are still on their way. */
    private static final int IN_FLIGHT_MILLIS = 50;

    private final Endpoint socket;
    private final Publisher publisher;
    private final Control control;
    private final History history = new History();
    private final CellRunner cells;
    private final EditorRequests editor;
    private final List<Message> behindFailure = new ArrayList<>();

    public Shell(
            Kernel kernel,
            Endpoint socket,
            Endpoint stdin,
            Publisher publisher,
            Control control,
            Interrupter interrupter) {
        this.socket = socket;
        this.publisher = publisher;
        this.control = control;
        cells = new CellRunner(kernel, publisher, new Prompter(stdin, interrupter), interrupter, history);
        editor = new EditorRequests(kernel);
    }

    public void serveNext() {
        Message request = socket.receive(Endpoint.FOREVER);
        if (request == null) {
            return;
        }
        serve(request);
        for (Message queued : behindFailure) {
            if (queued.type().equals("execute_request")) {
                answer(queued, content -> cells.aborted());
            } else {
                serve(queued);
            }
        }
        behindFailure.clear();
    }

    private void serve(Message request) {
        switch (request.type()) {
            case "execute_request" -> publisher.whileBusy(request, () -> execute(request));
            case "complete_request" -> answer(request, editor::complete);
            case "inspect_request" -> answer(request, editor::inspect);
            case "is_complete_request" -> answer(request, editor::isComplete);
            case "history_request" -> answer(request, history::reply);
            case "comm_info_request" -> answer(request, content -> Content.ok().with("comms", new Content()));
            case "comm_open" -> publisher.whileBusy(request, () -> refuseComm(request));
            default -> control.serve(socket, request);
        }
    }

    private void execute(Message request) {
        CellRunner.Outcome outcome = cells.run(request);
        // The queue is taken before the reply leaves, so that a cell sent in answer to the failure does run.
        if (outcome.abortsQueue()) {
            Threads.sleep(IN_FLIGHT_MILLIS);
            for (Message queued = socket.receive(0); queued != null; queued = socket.receive(0)) {
                behindFailure.add(queued);
            }
        }
        socket.reply(request, outcome.reply());
    }

    private void answer(Message request, UnaryOperator<Content> handler) {
        publisher.whileBusy(request, () -> {
            Content reply;
            try {
                reply = handler.apply(request.content());
            } catch (RuntimeException | Error e) {
                reply = KernelError.unexpected(e).toReply();
            }
            socket.reply(request, reply);
        });
    }

    /** The kernel has no comm targets, and the protocol wants a comm to an unknown target closed at once. */
    private void refuseComm(Message request) {
        Content close = new Content().with("comm_id", request.content().string("comm_id"));
        publisher.publish(request, "comm_close", close.with("data", new Content()));
    }
}
