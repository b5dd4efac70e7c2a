package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.reports.Verification.Cell;
import zvalbook.view.reports.Verification.Tally;

/** What {@code %verify} shows: the totals, each difference, and what was left out. */
public final class VerificationView {
    private static final int MAX_DIFFERENCES = 30;
    private static final int MAX_CELLS = 100;
    private static final int MAX_OPEN_CELLS = 12;

    private VerificationView() {}

    /** For a replay that did not take place. */
    public static Display nothingCompared(String reason) {
        return new Sheet()
                .heading(Text.of("Nothing was compared."))
                .line(Text.of(reason))
                .display();
    }

    public static Display of(Verification result) {
        if (result.cells().isEmpty()) {
            return nothingCompared(String.join(" ", result.warnings()));
        }
        Sheet sheet = new Sheet().heading(Text.of(headline(result)));
        result.warnings().forEach(warning -> sheet.line(Text.of(warning)));
        addDifferences(result.differences(), sheet);
        List<Cell> cells = result.cells();
        Sheet byCell = new Sheet()
                .grid(
                        List.of("Cell", "Output", "Types", "Refcounts"),
                        Set.of(),
                        cells.stream()
                                .limit(MAX_CELLS)
                                .map(VerificationView::row)
                                .toList());
        if (cells.size() > MAX_CELLS) {
            byCell.note(Text.counted(cells.size() - MAX_CELLS, "more cell") + " compared, but not listed.");
        }
        sheet.fold(Text.of("Cell by cell"), byCell, cells.size() <= MAX_OPEN_CELLS);
        int skipped = sum(cells, Cell::refcounts).notCompared();
        if (skipped > 0) {
            sheet.note(Text.counted(skipped, "refcount") + " not compared: PHP does not show that of a lone reference"
                    + " (before 8.1, of any), and is not asked where a value is large or __debugInfo could run.");
        }
        if (result.fileCalls() > 0) {
            sheet.note("PHP touched no file. " + Text.counted(result.fileCalls(), "call")
                    + " to file functions got the notebook's results, so those results, and what was written, were not"
                    + " checked.");
        }
        return sheet.note(
                        "Compared are the table's global variables, each type behind any reference. Not compared:"
                                + " heap bytes, values that were not printed, results, statics, resource numbers, and what containers hold.")
                .display();
    }

    private static String headline(Verification result) {
        List<Cell> cells = result.cells();
        long outputs = cells.stream()
                .filter(cell -> cell.output() == Verification.Output.SAME)
                .count();
        int different = result.differences().size();
        return "In " + Text.counted(cells.size(), "cell") + ", PHP " + result.phpVersion() + " confirms "
                + Text.counted(outputs, "output") + ", "
                + Text.counted(sum(cells, Cell::types).confirmed(), "type") + " and "
                + Text.counted(sum(cells, Cell::refcounts).confirmed(), "refcount") + ", with "
                + (different == 0 ? "no difference" : Text.counted(different, "difference")) + ".";
    }

    private static void addDifferences(List<Verification.Difference> differences, Sheet sheet) {
        List<Sheet.Row> rows = new ArrayList<>();
        for (Verification.Difference found : differences.subList(0, Math.min(differences.size(), MAX_DIFFERENCES))) {
            List<Text> cells = List.of(
                    Text.EMPTY.name(found.cell()),
                    Text.of(found.fact()),
                    Text.EMPTY.code(found.here()),
                    Text.EMPTY.code(found.inPhp()));
            rows.add(new Sheet.Row(cells, true));
        }
        sheet.grid(List.of("Cell", "What differs", "Here", "In PHP"), Set.of(), rows);
        if (differences.size() > MAX_DIFFERENCES) {
            sheet.note(Text.counted(differences.size() - MAX_DIFFERENCES, "more difference") + " not listed.");
        }
    }

    private static Sheet.Row row(Cell cell) {
        Text output =
                switch (cell.output()) {
                    case BOTH_EMPTY -> Text.EMPTY.quiet("none in either");
                    case SAME -> Text.of("confirmed");
                    case SAME_START -> Text.of("first 64 KiB confirmed");
                    case NOT_COMPARED -> Text.EMPTY.quiet("not compared: it shows the replay's own work");
                    case DIFFERS -> Text.EMPTY.strong("differs");
                };
        boolean differs = cell.output() == Verification.Output.DIFFERS
                || cell.types().plus(cell.refcounts()).different() > 0;
        return new Sheet.Row(
                List.of(Text.EMPTY.name(cell.name()), output, words(cell.types()), words(cell.refcounts())), differs);
    }

    private static Text words(Tally tally) {
        List<Text> parts = new ArrayList<>();
        if (tally.confirmed() > 0) {
            parts.add(Text.of(tally.confirmed() + " confirmed"));
        }
        if (tally.different() > 0) {
            parts.add(Text.EMPTY.strong(tally.different() + " different"));
        }
        if (tally.notCompared() > 0) {
            parts.add(Text.EMPTY.quiet(tally.notCompared() + " not compared"));
        }
        return parts.isEmpty() ? Text.EMPTY.quiet("none") : Text.join(parts, Text.of(", "));
    }

    private static Tally sum(List<Cell> cells, Function<Cell, Tally> kind) {
        return cells.stream().map(kind).reduce(Tally.NONE, Tally::plus);
    }
}
