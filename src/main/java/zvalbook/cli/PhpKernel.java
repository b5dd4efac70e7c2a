package zvalbook.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.changes.Report;
import zvalbook.jupyter.language.Completeness;
import zvalbook.jupyter.language.Completions;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.Evaluation;
import zvalbook.jupyter.language.Execution;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.KernelInfo;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.language.Variable;
import zvalbook.notebook.Session;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.Marking;
import zvalbook.notebook.editor.Readiness;
import zvalbook.notebook.editor.Suggestions;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Display;
import zvalbook.view.table.VariablesPanel;

/** A notebook's session, in the protocol's terms. */
final class PhpKernel implements Kernel {
    /** Jupyter sends SIGTERM 2.5 seconds after it has asked for a shutdown. */
    private static final Duration SHUTDOWN_LIMIT = Duration.ofSeconds(2);

    private final Session session;
    private final Profile profile;
    private final Marking marking = MarkedOutputs.requested();
    private @Nullable Report listed;
    private List<Variable> variables = List.of();

    PhpKernel(Session session, Profile profile) {
        this.session = session;
        this.profile = profile;
    }

    @Override
    public KernelInfo info() {
        // The PHP modes of CodeMirror and Pygments colour nothing before an open tag. Where the extension and the
        // filters for exports are not installed, JavaScript's and Zephir's come closest.
        KernelInfo.EditorMode mode = new KernelInfo.EditorMode("zvalbook", "text/javascript");
        KernelInfo.Language php =
                new KernelInfo.Language("php", profile.release(), "text/x-php", ".php", mode, "zephir");
        String banner = "zvalbook: PHP " + profile.version() + " with its memory on show. %help lists the magics.";
        return new KernelInfo("zvalbook", Main.version(), banner, php);
    }

    /** A cell in a session of its own loads the VM and the table, and leaves no trace in the notebook's. */
    @Override
    public void warmUp() {
        new Session(profile, false).run("$list = [strlen('a'), 'b' . PHP_EOL];", 1, new Answer());
    }

    @Override
    public void execute(String code, Execution execution) {
        if (execution.silent()) {
            session.runSilently(code, new CellOutputs(execution));
        } else if (marking == Marking.NONE) {
            session.run(code, execution.count(), new CellOutputs(execution));
        } else {
            MarkedOutputs outputs = new MarkedOutputs(new CellOutputs(execution), marking);
            session.run(code, execution.count(), outputs);
            outputs.finish();
        }
    }

    @Override
    public Evaluation evaluate(String expression) {
        Answer answer = new Answer();
        session.evaluate(expression, answer);
        return answer.evaluation;
    }

    @Override
    public Completions complete(String code, int cursor) {
        Suggestions suggestions = session.complete(code, cursor);
        List<Completions.Match> matches = new ArrayList<>();
        for (Suggestions.Match match : suggestions.matches()) {
            matches.add(new Completions.Match(match.text(), match.kind().name().toLowerCase(Locale.ROOT)));
        }
        return new Completions(suggestions.start(), suggestions.end(), matches);
    }

    @Override
    public Optional<MimeBundle> inspect(String code, int cursor, boolean detailed) {
        return session.describe(code, cursor).map(PhpKernel::bundle);
    }

    @Override
    public Completeness isComplete(String code) {
        Readiness readiness = Readiness.of(code);
        return switch (readiness.state()) {
            case COMPLETE -> Completeness.COMPLETE;
            case INCOMPLETE -> Completeness.incomplete(readiness.indent());
            case INVALID -> Completeness.INVALID;
        };
    }

    @Override
    public void interrupt() {
        session.interrupt();
    }

    /** No client listens any more, so what goes wrong is left in the Jupyter server's log. */
    @Override
    public void shutdown() {
        System.err.print(session.shutDown(SHUTDOWN_LIMIT));
    }

    /** JupyterLab asks again after every message of a running cell, so each report is put into words only once. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public List<Variable> variables() {
        Report latest = session.latestReport().orElse(null);
        if (latest != listed) {
            variables = latest == null ? List.of() : variablesOf(VariablesPanel.of(latest));
            listed = latest;
        }
        return variables;
    }

    @Override
    public Debuggee debuggee() {
        return new PhpDebuggee(session.debugger());
    }

    static List<Variable> variablesOf(List<VariablesPanel.Line> lines) {
        return lines.stream()
                .map(line -> new Variable(line.name(), line.words(), variablesOf(line.children())))
                .toList();
    }

    static MimeBundle bundle(Display display) {
        return MimeBundle.of(display.text(), display.richForms());
    }

    private static KernelError errorOf(Failure failure) {
        return new KernelError(failure.name(), failure.message(), failure.traceback());
    }

    private record CellOutputs(Execution execution) implements Frontend {
        @Override
        public void stdout(String text) {
            execution.stdout(text);
        }

        @Override
        public void stderr(String text) {
            execution.stderr(text);
        }

        @Override
        public void display(Display display) {
            execution.display(bundle(display));
        }

        @Override
        public void result(Display display) {
            execution.result(bundle(display));
        }

        @Override
        public void error(Failure failure) {
            execution.error(errorOf(failure));
        }

        @Override
        public void progress(String line) {
            execution.progress(line);
        }

        @Override
        public void flush() {
            execution.flush();
        }

        @Override
        public Optional<String> readLine(String prompt) {
            return execution.readLine(prompt);
        }
    }

    /** Keeps a user expression's value or error. The protocol has no place for what it prints. */
    private static final class Answer implements Frontend {
        private Evaluation evaluation = KernelError.of("Error", "the expression ended without a value");

        @Override
        public void stdout(String text) {}

        @Override
        public void stderr(String text) {}

        @Override
        public void display(Display display) {}

        @Override
        public void result(Display display) {
            evaluation = bundle(display);
        }

        @Override
        public void error(Failure failure) {
            evaluation = errorOf(failure);
        }

        @Override
        public Optional<String> readLine(String prompt) {
            return Optional.empty();
        }
    }
}
