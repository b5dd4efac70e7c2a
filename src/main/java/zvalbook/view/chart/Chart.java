package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import zvalbook.view.diagram.Font;
import zvalbook.view.diagram.Ink;
import zvalbook.view.diagram.Svg;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;
import zvalbook.view.kit.Sheet;

/** Plots in one picture, under one legend. They stand two to a row, but the first of an odd number takes the whole width. */
public final class Chart {
    /** As wide as a diagram may be. */
    public static final int WIDTH = 808;

    private static final int SINGLE_HEIGHT = 260;
    private static final int ROW_HEIGHT = 220;
    private static final int MARGIN = 12;
    private static final int LEGEND_ROW = 20;
    private static final int SWATCH = 30;
    private static final int LEGEND_COLUMNS = 40;

    private Chart() {}

    public static Sheet.Drawing of(Plot plot) {
        return of(List.of(plot));
    }

    public static Sheet.Drawing of(List<Plot> plots) {
        Map<Pen, String> legend = new LinkedHashMap<>();
        plots.stream()
                .flatMap(plot -> plot.series().stream())
                .filter(series -> !series.label().isEmpty())
                .forEach(series -> legend.putIfAbsent(new Pen(series.colour()), series.label()));
        List<String> lines = new ArrayList<>();
        legend.forEach((pen, label) -> lines.add(pen.glyph() + " " + label));

        Svg svg = new Svg();
        int top = paintLegend(svg, legend);
        int alone = plots.size() % 2;
        for (int i = 0; i < plots.size(); i++) {
            boolean isLeft = i < alone || (i - alone) % 2 == 0;
            Rect frame = i < alone
                    ? new Rect(0, top, WIDTH, SINGLE_HEIGHT)
                    : new Rect(isLeft ? 0 : WIDTH / 2, top, WIDTH / 2, ROW_HEIGHT);
            new PlotPainter(svg, plots.get(i), frame).paint();
            lines.addAll(PlainPlot.of(plots.get(i)));
            top = frame.right() == WIDTH ? frame.bottom() : top;
        }
        return svg.drawing(WIDTH, top, lines);
    }

    /** Returns its height. */
    private static int paintLegend(Svg svg, Map<Pen, String> legend) {
        if (legend.isEmpty()) {
            return 0;
        }
        Point at = new Point(MARGIN, LEGEND_ROW / 2 + 6);
        for (Map.Entry<Pen, String> entry : legend.entrySet()) {
            String label = Font.shortened(entry.getValue(), LEGEND_COLUMNS);
            int width = SWATCH + 6 + Font.CODE.width(label);
            if (at.x() + width > WIDTH - MARGIN) {
                at = new Point(MARGIN, at.y() + LEGEND_ROW);
            }
            entry.getKey().line(svg, "M" + at + "h" + SWATCH);
            entry.getKey().dot(svg, at.plus(SWATCH / 2, 0));
            svg.text(at.plus(SWATCH + 6, 0), label, Font.CODE, Ink.TEXT);
            at = at.plus(width + 2 * MARGIN, 0);
        }
        return at.y() + LEGEND_ROW / 2;
    }
}
