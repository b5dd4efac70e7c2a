package zvalbook.notebook.magics.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.JavaHeap;
import zvalbook.inspect.graph.Progress;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.notebook.prelude.Prelude;
import zvalbook.view.kit.Bytes;
import zvalbook.view.measure.Trial;
import zvalbook.vm.Outcome;
import zvalbook.vm.errors.Interrupt;

/** The runs of one cell. One that fails leaves the others their figures, and fails the cell when they have been shown. */
final class Experiment {
    /** About as much work as starting a VM is. */
    private static final long STEPS_FOR_A_RUN = 1 << 15;

    private static final int MAX_PRELUDE_FAILURES = 3;

    private final MagicHost session;
    private final String cell;
    private final Prelude prelude;
    private final Progress progress;
    private final Map<Snippet, Set<String>> classesNeeded = new HashMap<>();
    private @Nullable Failure failure;
    private boolean isOver;

    Experiment(MagicHost session, CellMagic.Code code) {
        this.session = session;
        cell = code.name();
        prelude = new Prelude(session.vm(), session.journal().history(), session.journal()::sourceOf, code.php());
        progress = Progress.of(session.vm());
    }

    /**
     * Measures a snippet.
     *
     * @param assignment PHP that is run before the set-up
     * @param title how the user is told which run this is
     */
    Trial run(Snippet snippet, String assignment, String title) {
        if (isOver) {
            return Trial.without("not run");
        }
        progress.begin("Running " + title);
        Set<String> classes = classesNeeded.computeIfAbsent(snippet, first -> new LinkedHashSet<>());
        Sandbox.Job job = new Sandbox.Job(prelude, cell, snippet, Bytes.encode(assignment), classes);
        try {
            Sandbox.Result result = runOnce(job);
            // A process loads a class once, whoever needs it first. So that run only found out what to load beforehand.
            if (result.cost() != null && classes.addAll(result.autoloaded())) {
                result = runOnce(job);
            }
            return judge(result, title, classes.size());
        } catch (Interrupt betweenRuns) {
            return interrupted(Tracebacks.ofInterruptedView());
        } catch (OutOfMemoryError noRoomInJava) {
            return Trial.without("Out of memory. " + JavaHeap.advice());
        }
    }

    private Sandbox.Result runOnce(Sandbox.Job job) {
        progress.advance(STEPS_FOR_A_RUN);
        return Sandbox.run(job, session, progress::step);
    }

    private Trial judge(Sandbox.Result result, String title, int classes) {
        Outcome outcome = result.outcome();
        if (outcome instanceof Outcome.Interrupted) {
            return interrupted(during(title, session.tracebacks().of(outcome), List.of()));
        }
        String shortfall = shortfallOf(result);
        if (!(outcome instanceof Outcome.Completed) && !isOutOfMemory(outcome) && failure == null) {
            failure = result.read().isEmpty()
                    ? during(title, failureOf(outcome), result.preludeFailures())
                    : Tracebacks.ofMagic(MagicError.usage(title + " " + shortfall + ". " + Trial.SET_UP_ADVICE));
        }
        Trial.Remarks remarks = new Trial.Remarks(
                result.printed().text(),
                result.printed().isCut(),
                !result.printed().errors().isEmpty(),
                result.read(),
                result.tested(),
                classes,
                result.wroteFiles());
        return new Trial(shortfall.isEmpty() ? result.cost() : null, shortfall, remarks);
    }

    /** Why a run has no figures; empty if it has. */
    private String shortfallOf(Sandbox.Result result) {
        Outcome outcome = result.outcome();
        if (!result.read().isEmpty()) {
            return "reads the notebook's " + String.join(", ", result.read());
        }
        if (outcome instanceof Outcome.Completed) {
            return result.cost() == null ? "the set-up returned before it" : "";
        }
        boolean isSyntax =
                outcome instanceof Outcome.Uncaught thrown && thrown.className().equals("ParseError");
        String where = result.isInSetUp() && !isSyntax ? ", before it began" : "";
        if (outcome instanceof Outcome.Exited) {
            return "called exit" + where;
        }
        Failure error = failureOf(outcome);
        return (isOutOfMemory(outcome) ? error.message() : error.name() + ": " + error.message()) + where;
    }

    /** That is a result, and no mistake. */
    private static boolean isOutOfMemory(Outcome outcome) {
        return outcome instanceof Outcome.Fatal fatal
                && (fatal.diagnostic().message().startsWith("Allowed memory size")
                        || fatal.diagnostic().message().startsWith("Out of memory"));
    }

    private Failure failureOf(Outcome outcome) {
        return outcome instanceof Outcome.Exited
                ? Tracebacks.ofMagic(new MagicError("Exit", "a snippet must run to its end, or return"))
                : session.tracebacks().of(outcome);
    }

    private Failure during(String title, Failure error, List<Outcome> preludeFailures) {
        List<String> lines = new ArrayList<>(error.traceback());
        lines.add("while running " + title);
        for (Outcome earlier :
                preludeFailures.stream().distinct().limit(MAX_PRELUDE_FAILURES).toList()) {
            lines.add("");
            lines.add("Before that, code that declared something in the notebook failed when it was run again:");
            lines.addAll(session.tracebacks().of(earlier).traceback());
        }
        return new Failure(error.name(), error.message(), lines);
    }

    private Trial interrupted(Failure error) {
        session.vm().pending().forgetInterrupt();
        failure = error;
        isOver = true;
        return Trial.without("interrupted");
    }

    /** After the view. Returns whether the cell goes on. */
    boolean finish(Frontend frontend) {
        if (failure != null) {
            frontend.error(failure);
        }
        return failure == null;
    }
}
