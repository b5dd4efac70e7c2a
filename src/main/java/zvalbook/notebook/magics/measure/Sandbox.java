package zvalbook.notebook.magics.measure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpString;
import zvalbook.inspect.trace.SnippetCost;
import zvalbook.inspect.trace.SnippetProbe;
import zvalbook.library.Library;
import zvalbook.notebook.cell.CellConsole;
import zvalbook.notebook.cell.Transcript;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.notebook.prelude.Prelude;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.Witness;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.files.Overlay;
import zvalbook.vm.runtime.frames.Frame;

/** One run of one snippet, in a VM and on files of its own. Nothing that it does reaches the notebook, or another run. */
final class Sandbox implements Witness {
    /** In the words of each version. */
    private static final Pattern UNDEFINED =
            Pattern.compile("Undefined (global )?variable(?::? \\$?)(.+)", Pattern.DOTALL);

    /**
     * What is run.
     *
     * @param cell what its errors call the code
     * @param assignment PHP that sets the variable of {@code %%scale}, or the empty string
     * @param classes those to load before anything is counted
     */
    record Job(Prelude prelude, String cell, Snippet snippet, String assignment, Collection<String> classes) {}

    /**
     * What came of it.
     *
     * @param cost null unless the snippet ran to its end
     * @param isInSetUp whether it ended before the snippet began
     * @param autoloaded the classes that the snippet had to load itself
     * @param read the notebook's variables that it read, and of which PHP warned
     * @param tested those that it tested, bound or wrote into, of which PHP does not warn
     * @param preludeFailures how the parts of the prelude ended that could not be run again
     */
    record Result(
            Outcome outcome,
            @Nullable SnippetCost cost,
            boolean isInSetUp,
            Transcript printed,
            List<String> autoloaded,
            List<String> read,
            List<String> tested,
            boolean wroteFiles,
            List<Outcome> preludeFailures) {}

    private final Vm notebook;
    private final Job job;
    private final CellConsole console = new CellConsole();
    private final Vm vm;
    private final Set<String> autoloaded = new LinkedHashSet<>();
    private final Set<String> undefined = new LinkedHashSet<>();
    private @Nullable SnippetProbe probe;

    private Sandbox(Vm notebook, Job job) {
        this.notebook = notebook;
        this.job = job;
        vm = Library.newVm(notebook.options(), console);
        vm.setWitness(this);
    }

    static Result run(Job job, MagicHost session, Runnable onInstruction) {
        Sandbox sandbox = new Sandbox(session.vm(), job);
        try (Overlay files = new Overlay()) {
            sandbox.vm.files().mount(files);
            try {
                return session.whileRunning(sandbox.vm, () -> sandbox.measure(files, onInstruction));
            } finally {
                sandbox.vm.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Result measure(Overlay files, Runnable onInstruction) {
        // So that no garbage is left for the snippet's collector to find.
        String settling =
                job.classes().stream().map(Prelude::loading).collect(Collectors.joining()) + "\\gc_collect_cycles();";
        // The set-up may register an autoloader or leave garbage. Without one, the snippet may start with a declare().
        boolean hasSetUp = job.snippet().hasSetUp();
        List<Outcome> failures = new ArrayList<>();
        Outcome outcome = console.leadTo(new Transcript(), () -> {
            failures.addAll(job.prelude().install(vm));
            return failures.stream()
                    .filter(Outcome.Interrupted.class::isInstance)
                    .findFirst()
                    .orElseGet(() -> runCell(job.assignment() + (hasSetUp ? "" : settling), Prelude.FILE));
        });
        Transcript printed = new Transcript();
        files.forgetChanges();
        try (SnippetProbe opened = SnippetProbe.open(vm, job.snippet().line() + 1, onInstruction)) {
            probe = opened;
            if (outcome instanceof Outcome.Completed) {
                String script = job.snippet().script(hasSetUp ? settling : "");
                outcome = console.leadTo(printed, () -> runCell(script, job.cell()));
            }
        }
        vm.audit();
        return new Result(
                outcome,
                outcome instanceof Outcome.Completed ? probe.result().orElse(null) : null,
                !probe.hasStarted(),
                printed,
                List.copyOf(autoloaded),
                ofNotebook(undefined.stream()),
                ofNotebook(probe.missedVariables().stream().filter(Predicate.not(undefined::contains))),
                files.hasChanges(),
                failures);
    }

    private Outcome runCell(String latin1, String name) {
        return vm.runCell(latin1, name, result -> {});
    }

    private List<String> ofNotebook(Stream<String> variables) {
        return variables
                .filter(name -> !probe.hasUnset(name) && notebook.globals().get(PhpString.permanent(name)) != null)
                .map(name -> "$" + Bytes.readable(name))
                .toList();
    }

    @Override
    public void declared(Symbol symbol) {
        boolean wasAskedFor =
                symbol.kind() == Symbol.Kind.CLASS && vm.classes().autoloaders().isLoading(symbol.key());
        if (wasAskedFor && probe != null && probe.hasStarted()) {
            autoloaded.add(vm.classes().find(symbol.key()).name().toString());
        }
    }

    @Override
    public void reported(Diagnostic diagnostic, boolean handled) {
        Matcher warning = UNDEFINED.matcher(diagnostic.message());
        if (probe != null
                && warning.matches()
                && (warning.group(1) != null || seesGlobals(vm.stack().userFrame()))) {
            undefined.add(warning.group(2));
        }
    }

    /** An arrow function captures the variables that are set, and warns only when it reads one of the others. */
    private boolean seesGlobals(@Nullable Frame frame) {
        return frame != null
                && frame.file().toString().equals(job.cell())
                && (frame.routine.isScript || frame.function.header().kind() == FunctionCode.Kind.CLOSURE);
    }
}
