package zvalbook.notebook.magics;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.kit.Display;

/** The geometry of a diagram, read back from its SVG. */
record DiagramGeometry(Element svg) {
    private static final Pattern IMAGE = Pattern.compile("src=\"data:image/svg\\+xml;base64,([^\"]+)\"");
    private static final Pattern POINT = Pattern.compile("(-?\\d+) (-?\\d+)");

    record Label(String words, Rectangle2D bounds) {}

    record Arrow(List<Line2D> segments, boolean dashed) {
        Line2D last() {
            return segments.get(segments.size() - 1);
        }
    }

    static DiagramGeometry in(Display display) {
        String data = IMAGE.matcher(display.html())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        try {
            return new DiagramGeometry(DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(Base64.getDecoder().decode(data)))
                    .getDocumentElement());
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError("not well formed", e);
        }
    }

    Rectangle2D bounds() {
        return boundsOf(svg);
    }

    /** The rectangles of a class: the stack's comes first. */
    List<Rectangle2D> rectangles(String className) {
        return named("rect", className).map(DiagramGeometry::boundsOf).toList();
    }

    /** With the widths of a monospace font, and the average of a proportional one. */
    List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (Element text : TestNotebook.children(svg, "text")) {
            double size = number(text, "font-size");
            double width = text.hasAttribute("textLength")
                    ? number(text, "textLength")
                    : text.getTextContent().length() * size * (text.hasAttribute("font-family") ? 0.6 : 0.45);
            double left = number(text, "x") - (text.hasAttribute("text-anchor") ? width : 0);
            labels.add(new Label(
                    text.getTextContent(), new Rectangle2D.Double(left, number(text, "y") - 0.8 * size, width, size)));
        }
        return labels;
    }

    List<Arrow> arrows() {
        return named("path", "arrow")
                .map(path -> new Arrow(segmentsOf(path), path.hasAttribute("stroke-dasharray")))
                .toList();
    }

    List<String> wordsIn(Rectangle2D box) {
        return labels().stream()
                .filter(label -> box.contains(label.bounds()))
                .map(Label::words)
                .toList();
    }

    private Stream<Element> named(String tag, String className) {
        return TestNotebook.children(svg, tag).stream()
                .filter(element ->
                        List.of(element.getAttribute("class").split(" ")).contains(className));
    }

    private static List<Line2D> segmentsOf(Element path) {
        List<double[]> points = POINT.matcher(path.getAttribute("d"))
                .results()
                .map(point -> new double[] {Double.parseDouble(point.group(1)), Double.parseDouble(point.group(2))})
                .toList();
        return IntStream.range(1, points.size())
                .<Line2D>mapToObj(i -> new Line2D.Double(
                        points.get(i - 1)[0], points.get(i - 1)[1], points.get(i)[0], points.get(i)[1]))
                .toList();
    }

    private static Rectangle2D boundsOf(Element element) {
        return new Rectangle2D.Double(
                number(element, "x"), number(element, "y"), number(element, "width"), number(element, "height"));
    }

    private static double number(Element element, String attribute) {
        return element.hasAttribute(attribute) ? Double.parseDouble(element.getAttribute(attribute)) : 0;
    }
}
