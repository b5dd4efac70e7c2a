package zvalbook.view.diagram;

import static j2html.TagCreator.rawHtml;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A picture that stands by itself. An image cannot see the page's colours, so it brings its own paper. The light colours
 * are attributes, which every slide program reads; a style sheet replaces them where the page around it is dark.
 */
final class Svg {
    private static final String MONOSPACE = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
    private static final String SANS = "Helvetica, Arial, 'Liberation Sans', sans-serif";

    /** What a colour is for, with its light and its dark form. */
    enum Ink {
        PAPER("#ffffff", "#111111"),
        BAND("#f3f4f7", "#1b1d21"),
        GARBAGE_BAND("#fdf2f0", "#2a1b1a"),
        BOX("#ffffff", "#24262b"),
        HEADER("#e9ebf0", "#363941"),
        CHANGED_ROW("#fff4d9", "#43381c"),
        RULE("#d9dbe1", "#41444c"),
        OUTLINE("#858a96", "#868b97"),
        ARROW("#3d424d", "#ccd0d9"),
        TEXT("#1b1d22", "#f0f1f4"),
        QUIET("#5d626e", "#adb2bd"),
        MARK("#f0a500", "#f0a500"),
        CHANGE("#8f5700", "#f7c04a"),
        GARBAGE("#b3362a", "#ff9185");

        private final String light;
        private final String dark;

        Ink(String light, String dark) {
            this.light = light;
            this.dark = dark;
        }

        private String className(String property) {
            return property + "-" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** A way to set text. No font is at hand to measure, so widths are upper bounds, up to DejaVu Sans. */
    enum Font {
        CODE(true, 13, false),
        NAME(true, 13, true),
        TYPE(true, 11, false),
        SMALL(false, 12, false),
        PLAIN(false, 13, false),
        STRONG(false, 13, true),
        HEADING(false, 15, true);

        private static final double MONOSPACE_EMS = 0.603;
        private static final int FIRST_WIDE = 0x1100;

        private final boolean monospace;
        private final int size;
        private final boolean bold;

        Font(boolean monospace, int size, boolean bold) {
            this.monospace = monospace;
            this.size = size;
            this.bold = bold;
        }

        int width(String text) {
            return (int) Math.ceil(text.codePoints().mapToDouble(this::ems).sum() * size);
        }

        private double ems(int point) {
            if (monospace) {
                return point >= FIRST_WIDE && point != '…' && point != '→' ? 2 * MONOSPACE_EMS : MONOSPACE_EMS;
            }
            double regular =
                    " ,.:·'fijlrt".indexOf(point) >= 0 ? 0.36 : "mw…#ABCDGHOS".indexOf(point) >= 0 ? 0.9 : 0.63;
            return bold ? regular * 1.13 : regular;
        }
    }

    /** A place in the picture, in whole pixels. */
    record Point(int x, int y) {
        Point plus(int right, int down) {
            return new Point(x + right, y + down);
        }

        @Override
        public String toString() {
            return x + " " + y;
        }
    }

    private final List<DomContent> elements = new ArrayList<>();

    /** Adds a rectangle, for the caller to paint. */
    Shape rect(Point at, int width, int height, int radius) {
        return add("rect")
                .with("x", at.x())
                .with("y", at.y())
                .with("width", width)
                .with("height", height)
                .with("rx", radius);
    }

    Shape dot(Point centre, int radius) {
        return add("circle").with("cx", centre.x()).with("cy", centre.y()).with("r", radius);
    }

    Shape path(String commands) {
        return add("path").with("d", commands);
    }

    /** Sets text from a point on its middle line. Fonts differ most outside ASCII, so such text is held to its width. */
    Shape text(Point start, String words, Font font, Ink ink) {
        Shape text = add("text")
                .with("x", start.x())
                .with("y", start.y() + Math.round(font.size * 0.35f))
                .with("font-size", font.size)
                .fill(ink);
        if (font.monospace) {
            text.with("font-family", MONOSPACE);
        }
        if (font.bold) {
            text.with("font-weight", "bold");
        }
        if (font.monospace && !words.matches("[ -~…→]*")) {
            text.with("textLength", font.width(words)).with("lengthAdjust", "spacingAndGlyphs");
        }
        // XML has no way to write these two.
        text.tag.withText(words.replaceAll("[\\x{fffe}\\x{ffff}]", "?"));
        return text;
    }

    String render(int width, int height) {
        Shape root = new Shape("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("xml:space", "preserve")
                .with("width", width)
                .with("height", height)
                .with("viewBox", "0 0 " + width + " " + height)
                .with("font-family", SANS)
                .with("fill", "none");
        Shape style = new Shape("style");
        style.tag.with(rawHtml("@media (prefers-color-scheme:dark){" + darkRules() + "}"));
        Shape paper = new Shape("rect")
                .with("width", width)
                .with("height", height)
                .with("rx", 8)
                .fill(Ink.PAPER);
        root.tag.with(style.tag, paper.tag);
        root.tag.with(elements);
        return root.tag.render();
    }

    private static String darkRules() {
        return Arrays.stream(Ink.values())
                .flatMap(ink -> Stream.of("fill", "stroke")
                        .map(property -> "." + ink.className(property) + "{" + property + ":" + ink.dark + "}"))
                .collect(Collectors.joining());
    }

    private Shape add(String name) {
        Shape shape = new Shape(name);
        elements.add(shape.tag);
        return shape;
    }

    /** One element. */
    static final class Shape {
        private final ContainerTag<?> tag;
        private final StringJoiner classes = new StringJoiner(" ");

        private Shape(String name) {
            tag = TagCreator.tag(name);
        }

        Shape with(String attribute, Object value) {
            tag.attr(attribute, value);
            return this;
        }

        Shape fill(Ink ink) {
            return with("fill", ink.light).named(ink.className("fill"));
        }

        Shape stroke(Ink ink, double width) {
            return with("stroke", ink.light).with("stroke-width", width).named(ink.className("stroke"));
        }

        /** Says what it is, for whoever edits the picture. */
        Shape named(String className) {
            return with("class", classes.add(className));
        }
    }
}
