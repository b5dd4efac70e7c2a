package zvalbook.view.chart;

import java.util.List;
import zvalbook.view.diagram.Svg;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.kit.Html;

/**
 * How the series of one number is drawn. Its colour serves both themes. Its dashes and the shape of its dots tell it
 * apart without colour, and let a line that it covers show through.
 */
record Pen(int number) {
    private static final List<String> DASHES = List.of("none", "7 4", "2 4", "9 3 2 3");
    private static final List<String> DOTS = List.of(
            "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z", "m0-4l4 4l-4 4l-4-4z", "m0-4l4 7h-8z");
    private static final String GLYPHS = "*o+x#@%=&~";

    String colour() {
        return "rgb(" + Html.rgbOf(number + 1) + ")";
    }

    char glyph() {
        return GLYPHS.charAt(number % GLYPHS.length());
    }

    void line(Svg svg, String commands) {
        svg.path(Svg.Layer.LINE, commands)
                .with("stroke", colour())
                .with("stroke-width", 2)
                .with("stroke-linejoin", "round")
                .with("stroke-dasharray", DASHES.get(number % DASHES.size()));
    }

    void dot(Svg svg, Point centre) {
        svg.path(Svg.Layer.LINE, "M" + centre + DOTS.get(number % DOTS.size())).with("fill", colour());
    }
}
