package zvalbook.jupyter.requests;

import java.util.List;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.KernelInfo;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Codec;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Publisher;

/** Serves the requests that concern the kernel as a whole. They need no turn on the thread that runs cells. */
public final class Control {
    private final KernelInfo info;
    private final DebugRequests debug;
    private final Publisher publisher;
    private final Interrupter interrupter;
    private final Runnable stop;

    public Control(KernelInfo info, DebugRequests debug, Publisher publisher, Interrupter interrupter, Runnable stop) {
        this.info = info;
        this.debug = debug;
        this.publisher = publisher;
        this.interrupter = interrupter;
        this.stop = stop;
    }

    /** Waits for a request on the control socket, or until the debugger may have an answer. */
    public void serveNext(Endpoint control) {
        Message request = control.receive(debug.sendReplies(control));
        if (request != null && request.type().equals("debug_request")) {
            debug.begin(request);
        } else if (request != null) {
            serve(control, request);
        }
    }

    /** Answers a request on the socket that it came from, which for older clients may be the shell. */
    void serve(Endpoint socket, Message request) {
        publisher.whileBusy(request, () -> {
            if (request.type().endsWith("_request")) {
                socket.reply(request, answer(request));
            }
        });
        if (request.type().equals("shutdown_request")) {
            stop.run();
        }
    }

    private Content answer(Message request) {
        try {
            return switch (request.type()) {
                case "kernel_info_request" -> kernelInfo();
                case "interrupt_request" -> interrupt();
                case "shutdown_request" -> shutdown(request);
                case "debug_request" -> debug.answerNow(request);
                default -> throw new BadMessageException(request.type() + " is not supported");
            };
        } catch (BadMessageException e) {
            return KernelError.unexpected(e).toReply();
        }
    }

    private Content interrupt() {
        interrupter.interrupt();
        return Content.ok();
    }

    /** To restart, the client starts a new process; this one only exits. */
    private Content shutdown(Message request) {
        Content reply = Content.ok().with("restart", request.content().flag("restart", false));
        publisher.publish(request, request.replyType(), reply);
        return reply;
    }

    private Content kernelInfo() {
        KernelInfo.Language language = info.language();
        Content editorMode = new Content()
                .with("name", language.editorMode().name())
                .with("mime", language.editorMode().fallbackMimeType());
        Content languageInfo = new Content()
                .with("name", language.name())
                .with("version", language.version())
                .with("mimetype", language.mimeType())
                .with("file_extension", language.fileExtension())
                .with("codemirror_mode", editorMode)
                .with("pygments_lexer", language.pygmentsLexer());
        return Content.ok()
                .with("protocol_version", Codec.PROTOCOL_VERSION)
                .with("implementation", info.implementation())
                .with("implementation_version", info.version())
                .with("language_info", languageInfo)
                .with("banner", info.banner())
                .with("help_links", List.of())
                .with("debugger", true)
                .with("supported_features", List.of("debugger"));
    }
}
