package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.List;
import zvalbook.view.diagram.Font;
import zvalbook.view.diagram.Ink;
import zvalbook.view.diagram.Svg;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;

/** A row of bars for each of several things, and a panel for each measure, with a scale of its own that starts at zero. */
public final class BarChart {
    private static final int MARGIN = 12;
    private static final int TITLE_HEIGHT = 30;
    private static final int ROW_HEIGHT = 22;
    private static final int BAR_HEIGHT = 14;
    private static final int GAP = 5;
    private static final int LABEL_COLUMNS = 26;
    private static final int PLAIN_BAR = 10;

    /** What a row of bars is of. {@code colour} is its place in the order of colours, from 0. */
    public record Subject(String label, int colour) {}

    /** One measure, with a value for each subject. */
    public record Panel(String title, AxisUnit unit, List<Long> values) {
        private long least() {
            return Math.min(0, values.stream().min(Long::compare).orElse(0L));
        }

        /** The length that stands for an amount, where the whole range has so much room. No amount vanishes. */
        private int lengthOf(long amount, int room) {
            double range =
                    (double) Math.max(0, values.stream().max(Long::compare).orElse(0L)) - least();
            return amount == 0 ? 0 : Math.max(1, (int) Math.round(Math.abs((double) amount) / range * room));
        }
    }

    private BarChart() {}

    public static Sheet.Drawing of(List<Subject> subjects, List<Panel> panels) {
        List<String> labels = subjects.stream()
                .map(subject -> Font.shortened(subject.label(), LABEL_COLUMNS))
                .toList();
        Svg svg = new Svg();
        for (int row = 0; row < labels.size(); row++) {
            svg.text(new Point(MARGIN, middleOf(row)), labels.get(row), Font.CODE, Ink.TEXT);
        }
        int left = 2 * MARGIN + labels.stream().mapToInt(Font.CODE::width).max().orElse(0);
        int width = (Chart.WIDTH - left) / panels.size();
        for (int i = 0; i < panels.size(); i++) {
            paint(svg, panels.get(i), subjects, left + i * width, width - MARGIN);
        }
        return svg.drawing(Chart.WIDTH, TITLE_HEIGHT + labels.size() * ROW_HEIGHT + MARGIN, lines(labels, panels));
    }

    private static void paint(Svg svg, Panel panel, List<Subject> subjects, int left, int width) {
        List<String> figures =
                panel.values().stream().map(panel.unit()::roughLabel).toList();
        int room =
                width - GAP - figures.stream().mapToInt(Font.PLAIN::width).max().orElse(0);
        int zero = left + panel.lengthOf(panel.least(), room);
        svg.text(new Point(left, TITLE_HEIGHT / 2), panel.title(), Font.HEADING, Ink.TEXT);
        svg.path(Svg.Layer.LINE, "M" + new Point(zero, TITLE_HEIGHT) + "v" + subjects.size() * ROW_HEIGHT)
                .stroke(Ink.OUTLINE, 1);
        for (int row = 0; row < subjects.size(); row++) {
            long value = panel.values().get(row);
            int length = panel.lengthOf(value, room);
            Rect bar = new Rect(value < 0 ? zero - length : zero, middleOf(row) - BAR_HEIGHT / 2, length, BAR_HEIGHT);
            svg.rect(Svg.Layer.LINE, bar, 0)
                    .with("fill", new Pen(subjects.get(row).colour()).colour());
            svg.text(new Point(bar.right() + GAP, middleOf(row)), figures.get(row), Font.PLAIN, Ink.QUIET);
        }
    }

    private static int middleOf(int row) {
        return TITLE_HEIGHT + row * ROW_HEIGHT + ROW_HEIGHT / 2;
    }

    private static List<String> lines(List<String> labels, List<Panel> panels) {
        List<List<String>> rows = new ArrayList<>();
        List<String> headings = new ArrayList<>(List.of(""));
        panels.forEach(panel -> headings.add(panel.title()));
        rows.add(headings);
        for (int row = 0; row < labels.size(); row++) {
            List<String> cells = new ArrayList<>(List.of(labels.get(row)));
            for (Panel panel : panels) {
                long value = panel.values().get(row);
                cells.add("|" + (value < 0 ? "-" : "#").repeat(panel.lengthOf(value, PLAIN_BAR)));
            }
            rows.add(cells);
        }
        return PlainTable.align(rows);
    }
}
