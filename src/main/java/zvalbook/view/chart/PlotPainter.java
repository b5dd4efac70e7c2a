package zvalbook.view.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import zvalbook.view.diagram.Font;
import zvalbook.view.diagram.Ink;
import zvalbook.view.diagram.Svg;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;

/** Draws one plot into its part of a picture. */
final class PlotPainter {
    private static final int TITLE_HEIGHT = 32;
    private static final int AXIS_HEIGHT = 40;
    private static final int LEFT_MARGIN = 68;
    private static final int RIGHT_MARGIN = 24;
    private static final int PIXELS_PER_COLUMN = 60;
    private static final int PIXELS_PER_ROW = 24;
    private static final int PIXELS_PER_DOT = 14;
    private static final int LABEL_COLUMNS = 60;
    private static final int TITLE_COLUMNS = 40;

    private final Svg svg;
    private final Plot plot;
    private final Rect frame;
    private final Rect area;
    private final Ruler across;
    private final Ruler upright;
    private final LabelPlacer labels;

    PlotPainter(Svg svg, Plot plot, Rect frame) {
        this.svg = svg;
        this.plot = plot;
        this.frame = frame;
        area = new Rect(
                frame.x() + LEFT_MARGIN,
                frame.y() + TITLE_HEIGHT,
                frame.width() - LEFT_MARGIN - RIGHT_MARGIN,
                frame.height() - TITLE_HEIGHT - AXIS_HEIGHT);
        across = plot.across(area.width() / PIXELS_PER_COLUMN);
        upright = plot.upright(area.height() / PIXELS_PER_ROW);
        labels = new LabelPlacer(area);
    }

    void paint() {
        paintAxes();
        plot.series().forEach(this::paintSeries);
        List<Point> places = plot.markers().stream().map(this::paintMarker).toList();
        for (int i = 0; i < places.size(); i++) {
            paintLabel(plot.markers().get(i), places.get(i));
        }
    }

    private void paintAxes() {
        Point title = frame.corner().plus(12, 14);
        svg.text(title, plot.y().title(), Font.HEADING, Ink.TEXT);
        if (upright.logarithmic()) {
            svg.text(title.plus(Font.HEADING.width(plot.y().title()) + 8, 1), "logarithmic", Font.PLAIN, Ink.QUIET);
        }
        for (long tick : upright.ticks()) {
            Point left = new Point(area.x(), rowOf(tick));
            boolean isBase = tick == 0 || tick == upright.low();
            svg.path(Svg.Layer.BAND, "M" + left + "h" + area.width()).stroke(isBase ? Ink.OUTLINE : Ink.RULE, 1);
            svg.text(left.plus(-8, 0), Svg.Anchor.END, upright.unit().label(tick), Font.PLAIN, Ink.QUIET);
        }
        for (long tick : across.ticks()) {
            Point foot = new Point(columnOf(tick), area.bottom());
            svg.path(Svg.Layer.BAND, "M" + foot + "v4").stroke(Ink.OUTLINE, 1);
            svg.text(foot.plus(0, 13), Svg.Anchor.MIDDLE, across.unit().label(tick), Font.PLAIN, Ink.QUIET);
        }
        svg.text(
                new Point(area.x() + area.width() / 2, area.bottom() + 29),
                Svg.Anchor.MIDDLE,
                Font.shortened(plot.x().title(), TITLE_COLUMNS) + (across.logarithmic() ? ", logarithmic" : ""),
                Font.PLAIN,
                Ink.QUIET);
    }

    private void paintSeries(Series series) {
        if (series.samples().isEmpty()) {
            return;
        }
        List<Point> corners = thinned(cornersOf(series));
        String line = corners.stream().map(Point::toString).collect(Collectors.joining("L", "M", ""));
        Pen pen = new Pen(series.colour());
        if (series.join() == Series.Join.AREA) {
            int base = rowOf(Math.max(0, upright.low()));
            svg.path(Svg.Layer.TINT, line + "V" + base + "H" + corners.get(0).x() + "z")
                    .with("fill", pen.colour())
                    .with("fill-opacity", 0.18);
        }
        pen.line(svg, line);
        int samples = series.samples().size();
        if (samples == 1 || (series.join() == Series.Join.LINE && samples <= area.width() / PIXELS_PER_DOT)) {
            corners.forEach(corner -> pen.dot(svg, corner));
        }
        labels.avoid(corners);
    }

    private List<Point> cornersOf(Series series) {
        List<Point> corners = new ArrayList<>();
        for (Series.Sample sample : series.samples()) {
            Point point = new Point(columnOf(sample.x()), rowOf(sample.y()));
            if (series.join() == Series.Join.STEPS && !corners.isEmpty()) {
                corners.add(new Point(point.x(), corners.get(corners.size() - 1).y()));
            }
            corners.add(point);
        }
        return corners;
    }

    /** Of the corners in one column of pixels, only the first, the highest, the lowest and the last can be seen. */
    private static List<Point> thinned(List<Point> corners) {
        List<Point> kept = new ArrayList<>();
        int start = 0;
        while (start < corners.size()) {
            int end = start + 1;
            while (end < corners.size()
                    && corners.get(end).x() == corners.get(start).x()) {
                end++;
            }
            List<Point> column = new ArrayList<>(corners.subList(start, end));
            column.sort(Comparator.comparingInt(Point::y));
            Stream.of(corners.get(start), column.get(0), column.get(column.size() - 1), corners.get(end - 1))
                    .filter(point -> kept.isEmpty() || !point.equals(kept.get(kept.size() - 1)))
                    .forEachOrdered(kept::add);
            start = end;
        }
        return kept;
    }

    /** Returns the point near which its label belongs. */
    private Point paintMarker(Marker marker) {
        return switch (marker.kind()) {
            case POINT -> {
                Point centre = new Point(columnOf(marker.x()), rowOf(marker.y()));
                svg.dot(centre, 4).fill(Ink.MARK).stroke(Ink.TEXT, 1);
                yield centre;
            }
            case EVENT -> dashed(new Point(columnOf(marker.x()), area.y()), 0, area.height(), Ink.OUTLINE);
            case LEVEL -> dashed(new Point(area.x(), rowOf(marker.y())), area.width(), 0, Ink.GARBAGE);
        };
    }

    private Point dashed(Point start, int right, int down, Ink ink) {
        Point end = start.plus(right, down);
        svg.path(Svg.Layer.BOX, "M" + start + "L" + end).stroke(ink, 1).with("stroke-dasharray", "3 3");
        return start;
    }

    private void paintLabel(Marker marker, Point near) {
        if (marker.label().isEmpty()) {
            return;
        }
        String words = Font.shortened(marker.label(), LABEL_COLUMNS);
        Ink ink =
                switch (marker.kind()) {
                    case POINT -> Ink.TEXT;
                    case EVENT -> Ink.QUIET;
                    case LEVEL -> Ink.GARBAGE;
                };
        labels.place(near, Font.CODE.width(words) + 4).ifPresent(box -> {
            svg.rect(Svg.Layer.LINE, box, 3).fill(Ink.PAPER).with("fill-opacity", 0.85);
            svg.text(box.corner().plus(2, LabelPlacer.HEIGHT / 2), words, Font.CODE, ink);
        });
    }

    private int columnOf(long x) {
        return area.x() + (int) Math.round(across.fractionOf(x) * area.width());
    }

    private int rowOf(long y) {
        return area.bottom() - (int) Math.round(upright.fractionOf(y) * area.height());
    }
}
