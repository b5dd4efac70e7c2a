package zvalbook.jupyter.language;

import java.util.List;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Log;

/** An error for the user. Most clients show only the traceback's lines, so these should repeat name and message. */
public record KernelError(String name, String message, List<String> traceback) implements Evaluation {
    public KernelError {
        traceback = List.copyOf(traceback);
    }

    /** An error whose traceback is the one line "name: message". */
    public static KernelError of(String name, String message) {
        return new KernelError(name, message, List.of(name + ": " + message));
    }

    /** Logs a failure of the kernel itself, or of a request, and words it for the client. */
    public static KernelError unexpected(Throwable failure) {
        if (failure instanceof BadMessageException bad) {
            Log.line("refused a request: " + bad.reason());
            return of("BadRequest", bad.reason());
        }
        Log.failure(failure);
        return of("InternalError", "the kernel failed with " + failure);
    }

    public Content toContent() {
        return new Content().with("ename", name).with("evalue", message).with("traceback", traceback);
    }

    public Content toReply() {
        return toContent().with("status", "error");
    }
}
