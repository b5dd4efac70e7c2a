package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.kit.Display;

/** Where {@code %graph} puts its boxes and arrows. */
class GraphLayoutTest {
    private static final Pattern REFCOUNT = Pattern.compile("(?:refcount|rc) (?:\\d+→)?(\\d+)");
    private static final Pattern OTHER_HOLDERS = Pattern.compile("(\\d+) holders? (?:not drawn|in the garbage)");
    private static final int PAGE_WIDTH = 808;
    private static final int SLIDE_HEIGHT = 828 * 9 / 16;
    private static final Map<String, String> STRUCTURES = readStructures();

    static Set<String> structures() {
        return STRUCTURES.keySet();
    }

    @ParameterizedTest
    @MethodSource("structures")
    void aDozenBlocksFitASlideWhole(String structure) {
        Display graph = graphOf(STRUCTURES.get(structure));
        assertThat(graph.text()).doesNotContain("not drawn.", "  not drawn", " more");
        DiagramGeometry drawing = DiagramGeometry.in(graph);
        assertReadable(drawing);
        assertThat(drawing.shown().getHeight()).isLessThanOrEqualTo(SLIDE_HEIGHT);
        assertThat(graphOf(STRUCTURES.get(structure)).html()).isEqualTo(graph.html());
    }

    @Test
    void aDoublyLinkedListIsOneRowWithStraightArrows() {
        DiagramGeometry drawing = drawingOf("doubly linked list");
        List<Rectangle2D> nodes = nodesWithValues(drawing, 1, 2, 3, 4, 5, 6);
        assertThat(nodes)
                .extracting(Rectangle2D::getY)
                .containsOnly(nodes.get(0).getY());
        assertThat(nodes).isSortedAccordingTo(Comparator.comparingDouble(Rectangle2D::getX));
        assertThat(drawing.arrows())
                .filteredOn(arrow -> arrow.segments().size() == 1)
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void aRingGoesOutInOneRowAndComesBackInTheNext() {
        DiagramGeometry drawing = drawingOf("ring");
        for (int node = 1; node <= 4; node++) {
            List<Rectangle2D> opposite = nodesWithValues(drawing, node, 9 - node);
            assertThat(opposite.get(1).getX()).isEqualTo(opposite.get(0).getX());
            assertThat(opposite.get(1).getY()).isGreaterThan(opposite.get(0).getMaxY());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"binary tree", "tree with parents"})
    void aSearchTreeGrowsDownwardsWithSmallerKeysOnTheLeft(String tree) {
        DiagramGeometry drawing = drawingOf(tree);
        for (int[] keys : new int[][] {{30, 50, 70}, {20, 30, 40}, {60, 70, 80}}) {
            List<Rectangle2D> fork = nodesWithValues(drawing, keys);
            assertThat(fork).isSortedAccordingTo(Comparator.comparingDouble(Rectangle2D::getX));
            assertThat(fork.get(0).getY())
                    .isEqualTo(fork.get(2).getY())
                    .isGreaterThan(fork.get(1).getMaxY());
        }
        assertThat(drawing.boxWith("10").getX())
                .isLessThan(drawing.boxWith("20").getX());
        assertThat(drawing.boxWith("90").getX())
                .isGreaterThan(drawing.boxWith("80").getX());
    }

    @Test
    void theColumnsOfAMatrixLineUp() {
        DiagramGeometry drawing = DiagramGeometry.in(graphOf("$m = [[11, 12, 13], [21, 2222, 23], [31, 32, 33]];"));
        List<Rectangle2D> column = Stream.of("13", "23", "33")
                .flatMap(value ->
                        drawing.labels().stream().filter(label -> label.words().equals(value)))
                .map(DiagramGeometry.Label::bounds)
                .toList();
        assertThat(column).hasSize(3).isSortedAccordingTo(Comparator.comparingDouble(Rectangle2D::getY));
        assertThat(column)
                .extracting(Rectangle2D::getX)
                .containsOnly(column.get(0).getX());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for ($i = 0, $l = null; $i < 500; $i++) { $l = (object) ['next' => $l, 'name' => \"n$i\"]; }",
                "function t($d) { return $d ? (object) ['l' => t($d - 1), 'r' => t($d - 1)] : null; } $t = t(8);",
                "for ($i = 0; $i < 50; $i++) { $m[] = range(1e15, 1e15 + 50); }",
                "for ($i = 0; $i < 40; $i++) { ${str_repeat('名', 12) . $i} = [str_repeat('键', 50) => str_repeat('值', 9 + $i)]; }"
            })
    void aLargeHeapKeepsItsWidthAndSaysWhatItCut(String code) {
        Display graph = graphOf(code);
        assertLegible(DiagramGeometry.in(graph));
        assertThat(graph.text()).containsAnyOf("not drawn", " more");
    }

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingOverlapsAndTheArrowsAddUpInATangleOfThirtyBlocks(int seed) {
        Display graph = graphOf(tangle(new Random(seed)));
        assertThat(DiagramGeometry.in(graph).rectangles("box")).hasSizeGreaterThan(30);
        assertReadable(DiagramGeometry.in(graph));
        assertThat(graphOf(tangle(new Random(seed))).html()).isEqualTo(graph.html());
    }

    static void assertReadable(DiagramGeometry drawing) {
        assertLegible(drawing);
        assertArrowsAddUp(drawing);
    }

    private static void assertLegible(DiagramGeometry drawing) {
        assertThat(drawing.shown().getWidth()).isBetween(drawing.bounds().getWidth(), (double) PAGE_WIDTH);
        assertThat(drawing.labels()).allMatch(label -> label.size() >= 11);
        List<Rectangle2D> boxes = drawing.rectangles("box");
        assertThat(boxes).allMatch(drawing.bounds()::contains);
        assertApart(boxes);
        List<Rectangle2D> labels =
                drawing.labels().stream().map(DiagramGeometry.Label::bounds).toList();
        assertApart(labels);
        for (Rectangle2D box : boxes) {
            assertThat(labels).filteredOn(box::intersects).allMatch(box::contains);
        }
        Rectangle2D stack = drawing.rectangles("band").get(1);
        assertThat(boxes).filteredOn(stack::intersects).isNotEmpty().allMatch(stack::contains);
        for (DiagramGeometry.Arrow arrow : drawing.arrows()) {
            for (Line2D segment : arrow.segments()) {
                assertThat(labels).noneMatch(segment::intersects);
                assertThat(boxes)
                        .noneMatch(box -> segment.intersects(
                                box.getX() + 1, box.getY() + 1, box.getWidth() - 2, box.getHeight() - 2));
            }
        }
    }

    private static void assertArrowsAddUp(DiagramGeometry drawing) {
        for (Rectangle2D box : drawing.rectangles("box")) {
            List<String> words = drawing.wordsIn(box);
            long arrows = drawing.arrows().stream()
                    .filter(arrow -> !arrow.dashed() && arrow.endsAt(box))
                    .count();
            if (!words.contains("interned") && !words.contains("immutable")) {
                assertThat(arrows + sum(words, OTHER_HOLDERS)).as("%s", words).isEqualTo(sum(words, REFCOUNT));
            }
        }
    }

    private static int sum(List<String> words, Pattern figure) {
        return words.stream()
                .map(figure::matcher)
                .filter(Matcher::matches)
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .sum();
    }

    private static void assertApart(List<Rectangle2D> shapes) {
        for (int i = 0; i < shapes.size(); i++) {
            assertThat(shapes.subList(0, i)).as("%s", shapes.get(i)).noneMatch(shapes.get(i)::intersects);
        }
    }

    /** Eight objects that each hold three blocks, linked at random. */
    private static String tangle(Random random) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            code.append("$v%d = (object) ['text' => str_repeat('W', %d), 'list' => [new stdClass]];"
                    .formatted(i, 2 + random.nextInt(40)));
        }
        List<String> links = List.of(
                "$v%d->next = $v%d;",
                "$v%d->list[] = $v%d;",
                "$v%d->same = $v%d->text;",
                "$v%d->alias = &$v%d->text;",
                "$v%d->weak = WeakReference::create($v%d);");
        for (int i = 0; i < 12; i++) {
            code.append(links.get(random.nextInt(links.size())).formatted(random.nextInt(8), random.nextInt(8)));
        }
        return code + "$v0->self = $v0; unset($v0);";
    }

    private static List<Rectangle2D> nodesWithValues(DiagramGeometry drawing, int... values) {
        return IntStream.of(values)
                .mapToObj(value -> drawing.boxWith(Integer.toString(value)))
                .toList();
    }

    private static DiagramGeometry drawingOf(String structure) {
        return DiagramGeometry.in(graphOf(STRUCTURES.get(structure)));
    }

    private static Display graphOf(String code) {
        return new TestNotebook().run(code, "%graph").displays.get(0);
    }

    private static Map<String, String> readStructures() {
        try {
            String text = Files.readString(Path.of("src/test/resources/diagrams/structures.txt"));
            Map<String, String> structures = new LinkedHashMap<>();
            Stream.of(text.split("(?m)^== "))
                    .skip(1)
                    .map(part -> part.split("\n", 2))
                    .forEach(part -> structures.put(part[0], part[1]));
            return structures;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
