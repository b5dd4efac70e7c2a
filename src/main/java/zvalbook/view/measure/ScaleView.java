package zvalbook.view.measure;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import zvalbook.inspect.trace.SnippetCost;
import zvalbook.view.chart.Axis;
import zvalbook.view.chart.AxisUnit;
import zvalbook.view.chart.Chart;
import zvalbook.view.chart.Marker;
import zvalbook.view.chart.Plot;
import zvalbook.view.chart.Series;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %%scale} shows: a plot of each figure against the variable, and the exact figures in a table. */
public final class ScaleView {
    /** With more values, a snippet has rows only for the first, the last and its jumps. */
    private static final int MAX_ROWS_OF_A_SNIPPET = 24;

    private static final int MAX_OPEN_ROWS = 16;
    private static final int MAX_LABELLED_JUMPS = 4;

    /** The runs of one snippet, for the first values. Only the last can be without figures. The label may be empty. */
    public record Curve(String label, List<Trial> trials) {
        private List<SnippetCost> costs() {
            return trials.stream().map(Trial::cost).filter(cost -> cost != null).toList();
        }
    }

    private final String variable;
    private final List<Long> values;
    private final List<Curve> curves;
    private final Sheet sheet = new Sheet();

    private ScaleView(String variable, List<Long> values, List<Curve> curves) {
        this.variable = variable;
        this.values = values;
        this.curves = curves;
    }

    /** {@code values} are ascending, and none is negative. */
    public static Display of(String variable, List<Long> values, List<Curve> curves) {
        return new ScaleView(variable, values, curves).display();
    }

    private Display display() {
        if (curves.stream().anyMatch(curve -> !curve.costs().isEmpty())) {
            addChart();
            addTable();
        }
        for (Curve curve : curves) {
            int last = curve.trials().size() - 1;
            if (curve.trials().get(last).cost() == null) {
                int skipped = values.size() - 1 - last;
                sheet.line(TrialNotes.shortfallOf(runOf(curve, last))
                        .quiet(skipped == 0 ? "" : " · " + Text.counted(skipped, "larger value") + " not run"));
            }
        }
        curves.forEach(this::addOutput);
        TrialNotes.addNotes(
                sheet, curves.stream().flatMap(curve -> curve.trials().stream()).toList());
        return sheet.display();
    }

    private Trial.Labelled runOf(Curve curve, int index) {
        String size = variable + " = " + values.get(index);
        return new Trial.Labelled(
                curve.label().isEmpty() ? size : curve.label() + ", " + size,
                curve.trials().get(index));
    }

    /** Of one run: the first that warned, or else the last that printed. */
    private void addOutput(Curve curve) {
        List<Integer> printing = IntStream.range(0, curve.trials().size())
                .filter(i -> !curve.trials().get(i).remarks().output().isEmpty())
                .boxed()
                .toList();
        if (!printing.isEmpty()) {
            int shown = printing.stream()
                    .filter(i -> curve.trials().get(i).remarks().hasWarnings())
                    .findFirst()
                    .orElse(printing.get(printing.size() - 1));
            TrialNotes.addOutput(sheet, runOf(curve, shown));
        }
    }

    private void addChart() {
        boolean logarithmic = isSpreadByFactors();
        List<Plot> plots = new ArrayList<>();
        for (CostFigure figure : CostFigure.drawnFor(
                curves.stream().flatMap(curve -> curve.costs().stream()).toList())) {
            plots.add(new Plot(
                    new Axis(variable, AxisUnit.COUNT, logarithmic),
                    new Axis(figure.title, figure.unit, logarithmic),
                    IntStream.range(0, curves.size())
                            .mapToObj(i -> seriesOf(i, figure))
                            .toList(),
                    figure == CostFigure.KEPT && curves.size() == 1 ? markersOf(curves.get(0)) : List.of()));
        }
        sheet.add(Chart.of(plots));
    }

    /** As 10, 100, 1000 are, which on a linear axis would crowd into its corner. */
    private boolean isSpreadByFactors() {
        long first = values.get(0);
        long middle = values.get((values.size() - 1) / 2);
        return values.size() > 2 && middle - first < (values.get(values.size() - 1) - first) / 5;
    }

    /** Between neighbouring integers there is nothing to guess, so bytes are drawn as the steps that they are. */
    private Series seriesOf(int index, CostFigure figure) {
        List<SnippetCost> costs = curves.get(index).costs();
        boolean hasNoGaps = values.get(values.size() - 1) - values.get(0) == values.size() - 1;
        return new Series(
                curves.get(index).label(),
                index,
                hasNoGaps && figure != CostFigure.OPCODES ? Series.Join.STEPS : Series.Join.LINE,
                IntStream.range(0, costs.size())
                        .mapToObj(i -> new Series.Sample(values.get(i), figure.of(costs.get(i))))
                        .toList());
    }

    private List<Marker> markersOf(Curve curve) {
        List<SnippetCost> costs = curve.costs();
        return jumpsOf(costs).stream()
                .limit(MAX_LABELLED_JUMPS)
                .map(i ->
                        Marker.point(values.get(i), CostFigure.KEPT.of(costs.get(i)), variable + " = " + values.get(i)))
                .toList();
    }

    /** Where evenly spaced values make the bytes kept rise by more than on one side, and no less than on the other; the highest rise first. */
    private List<Integer> jumpsOf(List<SnippetCost> costs) {
        return IntStream.range(2, costs.size())
                .filter(i -> isJump(costs, i))
                .boxed()
                .sorted(Comparator.comparingLong(i -> -riseAt(costs, i)))
                .toList();
    }

    private boolean isJump(List<SnippetCost> costs, int index) {
        boolean isLast = index + 1 == costs.size();
        if (gapAt(index - 1) != gapAt(index) || (!isLast && gapAt(index + 1) != gapAt(index))) {
            return false;
        }
        long rise = riseAt(costs, index);
        long before = riseAt(costs, index - 1);
        // A curve that bends upwards also rises most at its end.
        long after = isLast ? 2 * before : riseAt(costs, index + 1);
        return rise > 0 && rise >= Math.max(before, after) && rise > Math.min(before, after);
    }

    private long gapAt(int index) {
        return values.get(index) - values.get(index - 1);
    }

    private static long riseAt(List<SnippetCost> costs, int index) {
        return CostFigure.KEPT.of(costs.get(index)) - CostFigure.KEPT.of(costs.get(index - 1));
    }

    private void addTable() {
        boolean hasLabels = !curves.get(0).label().isEmpty();
        List<Sheet.Row> rows = new ArrayList<>();
        int left = 0;
        for (Curve curve : curves) {
            List<SnippetCost> costs = curve.costs();
            List<Integer> jumps = jumpsOf(costs);
            Set<Integer> shown = new TreeSet<>();
            if (costs.size() <= MAX_ROWS_OF_A_SNIPPET) {
                IntStream.range(0, costs.size()).forEach(shown::add);
            } else {
                shown.addAll(List.of(0, costs.size() - 1));
                jumps.stream().limit(MAX_ROWS_OF_A_SNIPPET / 2 - 1).forEach(i -> shown.addAll(List.of(i - 1, i)));
            }
            left += costs.size() - shown.size();
            for (int i : shown) {
                List<Text> cells = cellsOf(values.get(i), costs.get(i));
                if (hasLabels) {
                    cells.add(0, i == 0 ? Text.EMPTY.name(curve.label()) : Text.EMPTY);
                }
                rows.add(new Sheet.Row(cells, jumps.contains(i)));
            }
        }
        List<String> headings = new ArrayList<>(hasLabels ? List.of("Snippet", variable) : List.of(variable));
        for (CostFigure figure : CostFigure.values()) {
            headings.addAll(
                    figure == CostFigure.KEPT ? List.of(figure.title, "Per " + variable) : List.of(figure.title));
        }
        Set<Integer> figures = new TreeSet<>();
        IntStream.range(hasLabels ? 1 : 0, headings.size()).forEach(figures::add);
        Sheet table = rows.size() <= MAX_OPEN_ROWS ? sheet : new Sheet();
        table.grid(headings, figures, rows);
        if (left > 0) {
            table.note(Text.counted(left, "run") + " drawn but not listed. The rows are the first, the last, and both"
                    + " sides of the largest jumps in the bytes kept.");
        }
        if (rows.size() > MAX_OPEN_ROWS) {
            sheet.fold(Text.of("The figures, in " + rows.size() + " rows"), table, false);
        }
    }

    private static List<Text> cellsOf(long value, SnippetCost cost) {
        List<Text> cells = new ArrayList<>(List.of(Text.EMPTY.strong(value)));
        for (CostFigure figure : CostFigure.values()) {
            Text text = Text.of(Long.toString(figure.of(cost)));
            if (figure == CostFigure.KEPT) {
                cells.add(TrialNotes.withParts(text, cost));
                cells.add(value == 0 ? Text.EMPTY : Text.EMPTY.quiet(quotient(figure.of(cost), value)));
            } else {
                cells.add(text);
            }
        }
        return cells;
    }

    private static String quotient(long bytes, long value) {
        return BigDecimal.valueOf(bytes)
                .divide(BigDecimal.valueOf(value), 1, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
