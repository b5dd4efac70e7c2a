package zvalbook.jupyter.requests;

import java.util.Optional;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Log;
import zvalbook.jupyter.wire.Message;

/** Asks the client that sent a cell for a line of input, over the stdin socket. */
final class Prompter {
    private static final int INTERRUPT_CHECK_MILLIS = 50;

    /** What Ctrl-D sends. */
    private static final String END_OF_INPUT = "\u0004";

    private final Endpoint stdin;
    private final Interrupter interrupter;

    Prompter(Endpoint stdin, Interrupter interrupter) {
        this.stdin = stdin;
        this.interrupter = interrupter;
    }

    Optional<String> readLine(Message request, String prompt) {
        while (stdin.receive(0) != null) {
            Log.line("dropped the answer to an earlier prompt");
        }
        Content question = new Content().with("prompt", prompt).with("password", false);
        boolean asked = false;
        while (!interrupter.check()) {
            // A client's stdin socket has the identity of its shell socket, but may connect later.
            asked = asked || stdin.send(request.identities(), "input_request", request.header(), question);
            Message answer = stdin.receive(INTERRUPT_CHECK_MILLIS);
            if (answer != null && answer.type().equals("input_reply")) {
                String line = answer.content().string("value", "");
                return line.equals(END_OF_INPUT) ? Optional.empty() : Optional.of(line);
            }
        }
        return Optional.empty();
    }
}
