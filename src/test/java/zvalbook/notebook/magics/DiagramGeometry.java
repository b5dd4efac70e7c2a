package zvalbook.notebook.magics;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
    private static final Pattern SOME_STEPS = Pattern.compile("<g class=\"(zv-some[^\"]*)\">(.*?)</g>");
    private static final Pattern POINT = Pattern.compile("(-?\\d+) (-?\\d+)");

    record Label(String words, double size, Rectangle2D bounds) {}

    record Arrow(List<Line2D> segments, boolean dashed) {
        /** The line stops just short of its box, inside the arrow's head. */
        boolean endsAt(Rectangle2D box) {
            Point2D end = segments.get(segments.size() - 1).getP2();
            return box.intersects(end.getX() - 3.5, end.getY() - 3.5, 7, 7);
        }
    }

    static DiagramGeometry in(Display display) {
        String data = IMAGE.matcher(display.html())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return parse(Base64.getDecoder().decode(data));
    }

    /** What a stepper's style sheet leaves of its drawing at one step. */
    static DiagramGeometry atStep(Display display, int step) {
        String html = display.html();
        String svg = html.substring(html.indexOf("<svg"), html.indexOf("</svg>")) + "</svg>";
        String shown = SOME_STEPS
                .matcher(svg)
                .replaceAll(group -> List.of(group.group(1).split(" ")).contains("zv-" + step) ? "$2" : "");
        return parse(shown.getBytes(StandardCharsets.UTF_8));
    }

    private static DiagramGeometry parse(byte[] svg) {
        try {
            return new DiagramGeometry(DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(svg))
                    .getDocumentElement());
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError("not well formed", e);
        }
    }

    Rectangle2D bounds() {
        String[] box = svg.getAttribute("viewBox").split(" ", -1);
        return new Rectangle2D.Double(0, 0, Double.parseDouble(box[2]), Double.parseDouble(box[3]));
    }

    /** Its size on the page. */
    Rectangle2D shown() {
        return boundsOf(svg);
    }

    /** The box that has a label. */
    Rectangle2D boxWith(String words) {
        return rectangles("box").stream()
                .filter(box -> wordsIn(box).contains(words))
                .findFirst()
                .orElseThrow();
    }

    /** The rectangles of a class. Of the boxes the stack's is first; the bands are the heap's, the stack's and the garbage's. */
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
                    : text.getTextContent().length()
                            * size
                            * (((Element) text.getParentNode()).hasAttribute("font-family") ? 0.6 : 0.45);
            double left = number(text, "x");
            labels.add(new Label(
                    text.getTextContent(),
                    size,
                    new Rectangle2D.Double(left, number(text, "y") - 0.8 * size, width, size)));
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
