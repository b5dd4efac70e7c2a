package zvalbook.jupyter.requests;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.jupyter.language.Execution;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Outbox;
import zvalbook.jupyter.wire.OutputTrimmer;
import zvalbook.jupyter.wire.Publisher;

/** Publishes what one cell puts out, and keeps what the reply and the history need. */
final class CellExecution implements Execution {
    private final Message request;
    private final int count;
    private final boolean silent;
    private final boolean allowsInput;
    private final Publisher publisher;
    private final Prompter prompter;
    private final Interrupter interrupter;
    private final Outbox outbox;
    private final OutputTrimmer streams;
    private final ProgressLine progress;
    private @Nullable KernelError failure;
    private @Nullable String resultText;

    CellExecution(Message request, int count, Publisher publisher, Prompter prompter, Interrupter interrupter) {
        this.request = request;
        this.count = count;
        this.publisher = publisher;
        this.prompter = prompter;
        this.interrupter = interrupter;
        silent = request.content().flag("silent", false);
        allowsInput = request.content().flag("allow_stdin", false);
        outbox = new Outbox(publisher, request);
        streams = new OutputTrimmer(publisher, outbox);
        progress = new ProgressLine(outbox);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public boolean silent() {
        return silent;
    }

    @Override
    public void stdout(String text) {
        if (!silent) {
            progress.giveWay();
            streams.write("stdout", text);
        }
    }

    @Override
    public void stderr(String text) {
        if (!silent) {
            progress.giveWay();
            streams.write("stderr", text);
        }
    }

    @Override
    public void display(MimeBundle data) {
        publish("display_data", data.toContent().with("transient", new Content()));
    }

    @Override
    public void result(MimeBundle data) {
        resultText = data.forms().get(MimeBundle.PLAIN_TEXT);
        publish("execute_result", data.toContent().with("execution_count", count));
    }

    @Override
    public void error(KernelError error) {
        if (failure == null) {
            failure = error;
        }
        streams.flushBeforeError(interrupter.wasInterrupted());
        publish("error", error.toContent());
    }

    @Override
    public void progress(String line) {
        if (!silent) {
            streams.flush();
            progress.show(line);
        }
    }

    @Override
    public boolean allowsInput() {
        return allowsInput;
    }

    @Override
    public Optional<String> readLine(String prompt) {
        if (!allowsInput) {
            return Optional.empty();
        }
        flush();
        publisher.drain();
        return prompter.readLine(request, prompt);
    }

    /** Tells all of the kernel's clients what is about to run. */
    void announce(String code) {
        if (!silent) {
            outbox.add("execute_input", new Content().with("code", code).with("execution_count", count));
        }
    }

    @Override
    public void flush() {
        progress.remove();
        streams.flush();
        outbox.drain(interrupter::check);
    }

    /** The first error that the cell reported. */
    @Nullable
    KernelError failure() {
        return failure;
    }

    @Nullable
    String resultText() {
        return resultText;
    }

    private void publish(String type, Content content) {
        if (silent) {
            return;
        }
        progress.giveWay();
        streams.flush();
        outbox.add(type, content);
    }
}
