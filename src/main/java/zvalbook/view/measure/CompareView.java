package zvalbook.view.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.inspect.trace.SnippetCost;
import zvalbook.view.chart.BarChart;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %%compare} shows: the exact figures in a table, and bars. */
public final class CompareView {
    private static final MathContext RATIO_DIGITS = new MathContext(3);

    private CompareView() {}

    public static Display of(List<Trial.Labelled> runs) {
        List<BarChart.Subject> subjects = IntStream.range(0, runs.size())
                .filter(i -> runs.get(i).trial().cost() != null)
                .mapToObj(i -> new BarChart.Subject(runs.get(i).label(), i))
                .toList();
        List<SnippetCost> costs = subjects.stream()
                .map(subject -> runs.get(subject.colour()).trial().cost())
                .toList();
        Sheet sheet = new Sheet()
                .grid(
                        Stream.concat(
                                        Stream.of("Snippet"),
                                        Stream.of(CostFigure.values()).map(figure -> figure.title))
                                .toList(),
                        Set.of(1, 2, 3, 4, 5),
                        IntStream.range(0, costs.size())
                                .mapToObj(i -> row(subjects.get(i).label(), costs.get(i), costs))
                                .toList());
        runs.stream().filter(run -> run.trial().cost() == null).forEach(run -> sheet.line(TrialNotes.shortfallOf(run)));
        if (costs.size() > 1) {
            sheet.add(BarChart.of(
                    subjects,
                    CostFigure.drawnFor(costs).stream()
                            .map(figure -> new BarChart.Panel(
                                    figure.title,
                                    figure.unit,
                                    costs.stream().map(figure::of).toList()))
                            .toList()));
        }
        if (runs.size() == 1) {
            sheet.line(Text.of("To compare, open each snippet with a line ")
                    .code("// --- label")
                    .plain(", outside all brackets."));
        }
        runs.forEach(run -> TrialNotes.addOutput(sheet, run));
        TrialNotes.addNotes(sheet, runs.stream().map(Trial.Labelled::trial).toList());
        return sheet.display();
    }

    private static Sheet.Row row(String label, SnippetCost cost, List<SnippetCost> all) {
        List<Text> cells = new ArrayList<>(List.of(Text.EMPTY.name(label)));
        for (CostFigure figure : CostFigure.values()) {
            Text text = against(figure.of(cost), all.stream().map(figure::of).toList());
            cells.add(figure == CostFigure.KEPT ? TrialNotes.withParts(text, cost) : text);
        }
        return new Sheet.Row(cells, false);
    }

    /** The least stands out, and each other says how many times that it is. */
    private static Text against(long value, List<Long> all) {
        long least = all.stream().min(Long::compare).orElseThrow();
        if (value == least) {
            return all.stream().allMatch(other -> other == least)
                    ? Text.of(Long.toString(value))
                    : Text.EMPTY.strong(value);
        }
        Text text = Text.of(Long.toString(value));
        if (least <= 0) {
            return text;
        }
        BigDecimal ratio = BigDecimal.valueOf(value).divide(BigDecimal.valueOf(least), RATIO_DIGITS);
        return text.detail(" ").quiet("×" + ratio.toPlainString());
    }
}
