package zvalbook.jupyter.requests;

import java.util.List;
import zvalbook.jupyter.language.Evaluation;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Publisher;

/** Serves {@code execute_request}: numbers the cell, runs it, records it and words the reply. */
final class CellRunner {
    private final Kernel kernel;
    private final Publisher publisher;
    private final Prompter prompter;
    private final Interrupter interrupter;
    private final History history;
    private int count;

    /** The reply to a cell, and whether the cells queued behind it must not run. */
    record Outcome(Content reply, boolean abortsQueue) {}

    CellRunner(Kernel kernel, Publisher publisher, Prompter prompter, Interrupter interrupter, History history) {
        this.kernel = kernel;
        this.publisher = publisher;
        this.prompter = prompter;
        this.interrupter = interrupter;
        this.history = history;
    }

    Outcome run(Message request) {
        try {
            return runChecked(request);
        } catch (BadMessageException e) {
            return new Outcome(KernelError.unexpected(e).toReply().with("execution_count", count), false);
        }
    }

    Content aborted() {
        return new Content().with("status", "aborted").with("execution_count", count);
    }

    private Outcome runChecked(Message request) {
        Content options = request.content();
        String code = options.string("code");
        Content expressions = options.object("user_expressions");
        boolean silent = options.flag("silent", false);
        boolean stored = !silent && options.flag("store_history", true);
        boolean stopOnError = !silent && options.flag("stop_on_error", true);
        CellExecution execution =
                new CellExecution(request, stored ? count + 1 : count, publisher, prompter, interrupter);
        count = execution.count();

        interrupter.cellStarts();
        try {
            execute(code, execution);
            if (stored) {
                history.add(count, code, execution.resultText());
            }
            KernelError failure = execution.failure();
            Content reply = failure == null ? succeeded(expressions) : failure.toReply();
            return new Outcome(reply.with("execution_count", count), failure != null && stopOnError);
        } finally {
            interrupter.cellEnds();
        }
    }

    private void execute(String code, CellExecution execution) {
        execution.announce(code);
        try {
            kernel.execute(code, execution);
        } catch (Endpoint.Closed e) {
            throw e;
        } catch (RuntimeException | Error e) {
            execution.error(KernelError.unexpected(e));
        }
        execution.flush();
    }

    private Content succeeded(Content expressions) {
        Content values = new Content();
        for (String name : expressions.names()) {
            Evaluation evaluation = evaluate(expressions, name);
            if (evaluation instanceof MimeBundle value) {
                values.with(name, value.toContent().with("status", "ok"));
            } else if (evaluation instanceof KernelError error) {
                values.with(name, error.toReply());
            }
        }
        return Content.ok().with("user_expressions", values).with("payload", List.of());
    }

    private Evaluation evaluate(Content expressions, String name) {
        try {
            return kernel.evaluate(expressions.string(name));
        } catch (RuntimeException | Error e) {
            return KernelError.unexpected(e);
        }
    }
}
