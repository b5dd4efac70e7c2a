package zvalbook.view.diagram;

import static j2html.TagCreator.each;
import static j2html.TagCreator.img;
import static j2html.TagCreator.rawHtml;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.LongFunction;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;
import zvalbook.view.kit.Sheet;

/**
 * A picture, or a series of them in which each element is written once however many show it. An image cannot see the
 * page's colours, so it brings its own paper. The light colours are attributes, which every slide program reads; a style
 * sheet replaces them where the page around it is dark.
 */
public final class Svg {
    private static final String MONOSPACE = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
    private static final String SANS = "Helvetica, Arial, 'Liberation Sans', sans-serif";

    /** What covers what, from the bottom up. */
    public enum Layer {
        BAND,
        BOX,
        TINT,
        LINE,
        CODE,
        WORDS,
        ARROW
    }

    /** Which part of a text stands at its point. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    private record Drawn(Shape shape, long steps) {}

    private final Map<Layer, List<Drawn>> layers = new EnumMap<>(Layer.class);
    private long steps = -1;

    /** What is drawn from now on belongs to the pictures whose bits are set. */
    void showIn(long pictures) {
        steps = pictures;
    }

    /** Adds a rectangle, for the caller to paint. */
    public Shape rect(Layer layer, Rect area, int radius) {
        Shape rect = add(layer, "rect")
                .with("x", area.x())
                .with("y", area.y())
                .with("width", area.width())
                .with("height", area.height());
        return radius == 0 ? rect : rect.with("rx", radius);
    }

    public Shape dot(Point centre, int radius) {
        return add(Layer.ARROW, "circle")
                .with("cx", centre.x())
                .with("cy", centre.y())
                .with("r", radius);
    }

    public Shape path(Layer layer, String commands) {
        return add(layer, "path").with("d", commands);
    }

    /** Sets text from a point on its middle line. */
    public void text(Point start, String words, Font font, Ink ink) {
        text(start, Anchor.START, words, font, ink);
    }

    /** Fonts differ most outside ASCII, so such text is held to its width. */
    public void text(Point at, Anchor anchor, String words, Font font, Ink ink) {
        if (words.isEmpty()) {
            return;
        }
        Shape text = add(font.monospace ? Layer.CODE : Layer.WORDS, "text")
                .with("x", at.x())
                .with("y", at.y() + Math.round(font.size * 0.35f))
                .with("font-size", font.size)
                .fill(ink);
        if (anchor != Anchor.START) {
            text.with("text-anchor", anchor.name().toLowerCase(Locale.ROOT));
        }
        if (font.bold) {
            text.with("font-weight", "bold");
        }
        if (font.monospace && !words.matches("[ -~…→]*")) {
            text.with("textLength", font.width(words)).with("lengthAdjust", "spacingAndGlyphs");
        }
        // XML has no way to write these two.
        text.tag.withText(words.replaceAll("[\\x{fffe}\\x{ffff}]", "?"));
    }

    /** The picture as a part of a view, with the lines that stand for it in plain text. */
    public Sheet.Drawing drawing(int width, int height, List<String> lines) {
        return drawing(new Picture.Size(width, height, 1), lines);
    }

    /** The sanitizer of an untrusted notebook drops inline SVG, but keeps an image. */
    Sheet.Drawing drawing(Picture.Size size, List<String> lines) {
        byte[] file = image(size).getBytes(StandardCharsets.UTF_8);
        DomContent image = img().withSrc(
                        "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(file))
                .withAlt(String.join("\n", lines))
                .attr("width", size.shownWidth())
                .withStyle("display:block;margin:0 0 6px;max-width:100%");
        return new Sheet.Drawing(image, lines);
    }

    /** A file that stands by itself. */
    String image(Picture.Size size) {
        Shape style = new Shape("style");
        style.tag.with(rawHtml("@media (prefers-color-scheme:dark){" + Ink.darkRules("") + "}"));
        return root(size, style.tag, pictures -> "").render();
    }

    /** An element of a page, whose style sheet shows or hides each group by the classes given for its pictures. */
    DomContent inline(Picture.Size size, LongFunction<String> classes) {
        return root(size, each(), classes).attr("role", "img");
    }

    private ContainerTag<?> root(Picture.Size size, DomContent style, LongFunction<String> classes) {
        Shape root = new Shape("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("xml:space", "preserve")
                .with("width", size.shownWidth())
                .with("height", size.shownHeight())
                .with("viewBox", "0 0 " + size.width() + " " + size.height())
                .with("font-family", SANS)
                .with("fill", "none");
        Shape paper = new Shape("rect")
                .with("width", size.width())
                .with("height", size.height())
                .with("rx", Rect.GRID)
                .fill(Ink.PAPER);
        root.tag.with(style, paper.tag);
        layers.forEach((layer, drawn) -> {
            Shape group = new Shape("g");
            if (layer == Layer.CODE) {
                group.with("font-family", MONOSPACE);
            }
            byPictures(drawn).forEach((pictures, markup) -> {
                String names = classes.apply(pictures);
                DomContent content = rawHtml(markup.toString());
                group.tag.with(
                        names.isEmpty()
                                ? content
                                : new Shape("g").named(names).tag.with(content));
            });
            root.tag.with(group.tag);
        });
        return root.tag;
    }

    private static Map<Long, StringBuilder> byPictures(List<Drawn> drawn) {
        Map<String, Long> elements = new LinkedHashMap<>();
        drawn.forEach(each -> elements.merge(each.shape.tag.render(), each.steps, (some, more) -> some | more));
        Map<Long, StringBuilder> groups = new LinkedHashMap<>();
        elements.forEach((markup, pictures) ->
                groups.computeIfAbsent(pictures, none -> new StringBuilder()).append(markup));
        return groups;
    }

    private Shape add(Layer layer, String name) {
        Shape shape = new Shape(name);
        layers.computeIfAbsent(layer, none -> new ArrayList<>()).add(new Drawn(shape, steps));
        return shape;
    }

    /** One element. */
    public static final class Shape {
        private final ContainerTag<?> tag;
        private final StringJoiner classes = new StringJoiner(" ");

        private Shape(String name) {
            tag = TagCreator.tag(name);
        }

        public Shape with(String attribute, Object value) {
            tag.attr(attribute, value);
            return this;
        }

        public Shape fill(Ink ink) {
            return with("fill", ink.light).named(ink.className("fill"));
        }

        public Shape stroke(Ink ink, double width) {
            with("stroke", ink.light).named(ink.className("stroke"));
            return width == 1 ? this : with("stroke-width", width);
        }

        /** Says what it is, for whoever edits the picture. */
        public Shape named(String className) {
            return with("class", classes.add(className));
        }
    }
}
