package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One plot in characters, for a terminal of 80 columns. Its markers are listed below it. */
final class PlainPlot {
    private static final int COLUMNS = 61;
    private static final int MAX_ROWS = 9;
    private static final int MAX_STEPS = 4;
    private static final int MARGIN = 10;

    private final Plot plot;
    private final Ruler across;
    private final Ruler upright;
    private final char[][] cells;

    private PlainPlot(Plot plot) {
        this.plot = plot;
        across = plot.across(MAX_STEPS + 1);
        upright = plot.upright(MAX_STEPS);
        // So that each tick has a row of its own.
        int steps = Math.max(1, upright.ticks().size() - 1);
        cells = new char[(MAX_ROWS - 1) / steps * steps + 1][COLUMNS];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, ' '));
    }

    static List<String> of(Plot plot) {
        return new PlainPlot(plot).lines();
    }

    private List<String> lines() {
        plot.series().forEach(this::draw);
        String[] ticks = new String[cells.length];
        Arrays.fill(ticks, "");
        upright.ticks().forEach(tick -> ticks[rowOf(tick)] = upright.unit().label(tick));
        List<String> lines = new ArrayList<>(List.of(titleOf(plot.y(), upright)));
        for (int row = 0; row < cells.length; row++) {
            String margin = " ".repeat(Math.max(0, MARGIN - ticks[row].length())) + ticks[row];
            lines.add((margin + " |" + new String(cells[row])).stripTrailing());
        }
        lines.add(" ".repeat(MARGIN) + " +" + "-".repeat(COLUMNS));
        lines.add(ticksAcross());
        lines.add(" ".repeat(MARGIN + 2) + titleOf(plot.x(), across));
        plot.markers().stream()
                .filter(marker -> !marker.label().isEmpty())
                .forEach(marker -> lines.add("  " + describe(marker)));
        return lines;
    }

    private static String titleOf(Axis axis, Ruler ruler) {
        return axis.title() + (ruler.logarithmic() ? ", logarithmic" : "");
    }

    private void draw(Series series) {
        char glyph = new Pen(series.colour()).glyph();
        List<Series.Sample> samples = series.samples();
        for (int i = 0; i < samples.size(); i++) {
            Series.Sample sample = samples.get(i);
            int row = rowOf(sample.y());
            int column = columnOf(sample.x());
            cells[row][column] = glyph;
            if (series.join() != Series.Join.LINE && i + 1 < samples.size()) {
                Series.Sample next = samples.get(i + 1);
                int width = columnOf(next.x()) - column;
                int rise = series.join() == Series.Join.STEPS ? 0 : rowOf(next.y()) - row;
                for (int step = 1; step < width; step++) {
                    cells[row + Math.round((float) rise * step / width)][column + step] = glyph;
                }
            }
        }
    }

    private String ticksAcross() {
        StringBuilder line = new StringBuilder();
        for (long tick : across.ticks()) {
            String label = across.unit().label(tick);
            int start = MARGIN + 2 + columnOf(tick) - label.length() / 2;
            if (start > line.length()) {
                line.append(" ".repeat(start - line.length())).append(label);
            }
        }
        return line.toString();
    }

    private String describe(Marker marker) {
        return marker.kind() == Marker.Kind.LEVEL
                ? "at " + upright.unit().label(marker.y()) + ": " + marker.label()
                : "at " + marker.x() + ": " + marker.label();
    }

    private int columnOf(long x) {
        return (int) Math.round(across.fractionOf(x) * (COLUMNS - 1));
    }

    private int rowOf(long y) {
        return (int) Math.round((1 - upright.fractionOf(y)) * (cells.length - 1));
    }
}
