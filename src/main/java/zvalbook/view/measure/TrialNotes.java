package zvalbook.view.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.trace.SnippetCost;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What stands with the figures of both views: why a run has none, what is in them and what is not, and what was printed. */
final class TrialNotes {
    private static final int MAX_SHORTFALL = 300;
    private static final int MAX_OUTPUT_LINES = 20;
    private static final int MAX_LINE = 200;

    private TrialNotes() {}

    static Text shortfallOf(Trial.Labelled run) {
        return Text.EMPTY
                .strong(run.label())
                .plain(" has no figures: " + oneLine(run.trial().shortfall(), MAX_SHORTFALL));
    }

    /** The bytes kept, with those among them that no variable leads to. */
    static Text withParts(Text kept, SnippetCost cost) {
        Amount garbage = cost.garbage();
        Text text = kept;
        if (garbage.bytes() > 0) {
            text = text.detail(", ").quiet((garbage.lowerBound() ? "≥ " : "") + garbage.bytes() + " garbage");
        }
        return cost.storeBytes() > 0 ? text.detail(", ").quiet(cost.storeBytes() + " object store") : text;
    }

    static void addOutput(Sheet sheet, Trial.Labelled run) {
        Trial.Remarks remarks = run.trial().remarks();
        if (remarks.output().isEmpty()) {
            return;
        }
        List<String> lines = remarks.output().lines().toList();
        Sheet body = new Sheet();
        lines.stream().limit(MAX_OUTPUT_LINES).forEach(line -> body.line(Text.EMPTY.code(oneLine(line, MAX_LINE))));
        if (lines.size() > MAX_OUTPUT_LINES || remarks.isOutputCut()) {
            body.note("The rest is not shown.");
        }
        Text title = Text.of(remarks.hasWarnings() ? "Warnings and output of " : "Output of ");
        sheet.fold(title.strong(run.label()), body, remarks.hasWarnings());
    }

    static void addNotes(Sheet sheet, List<Trial> trials) {
        String read = variables(trials, Trial.Remarks::read);
        String tested = variables(trials, Trial.Remarks::tested);
        if (!tested.isEmpty()) {
            sheet.line(Text.of("Measured without the notebook's ").name(tested).plain(". " + Trial.SET_UP_ADVICE));
        } else if (!read.isEmpty()) {
            sheet.line(Text.of(Trial.SET_UP_ADVICE));
        }
        List<String> notes = new ArrayList<>(
                List.of("Each run had a fresh VM, with the notebook's declarations and none of its variables."));
        if (trials.stream().anyMatch(trial -> trial.remarks().classesLoaded() > 0)) {
            notes.add("The classes that it autoloads were loaded before the count began.");
        }
        long compiled = trials.stream()
                .filter(trial -> trial.cost() != null)
                .mapToLong(trial -> trial.cost().work().codePeak())
                .max()
                .orElse(0);
        if (compiled > 0) {
            notes.add("What include or eval compiled is left out: by estimate, up to " + compiled + " bytes.");
        }
        if (trials.stream().anyMatch(trial -> trial.remarks().wroteFiles())) {
            notes.add("Its changes to files were dropped.");
        }
        sheet.note(String.join(" ", notes));
    }

    private static String variables(List<Trial> trials, Function<Trial.Remarks, List<String>> kind) {
        return trials.stream()
                .flatMap(trial -> kind.apply(trial.remarks()).stream())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private static String oneLine(String text, int maxLength) {
        return Bytes.readable(Bytes.encode(Bytes.shortened(text, maxLength)));
    }
}
