package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.kit.Display;

class GraphTest {
    private static final Pattern REFCOUNT = Pattern.compile("refcount (\\d+)");
    private static final Pattern OTHER_HOLDERS = Pattern.compile("(\\d+) holders? (?:not drawn|in the garbage)");

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void listsZvalsAndBlocksWithWhatTheLastCodeChanged() {
        notebook.run("$a = 'text'; $b = &$a; $list = [1, 2.5]; $copy = $list; $gone = 1; $n = 5;");
        assertThat(graphAfter("$copy[] = null; $b = 'other'; unset($gone);").text())
                .isEqualTo("""
                Stack: zvals
                  $a     REFERENCE  → #1
                  $b     REFERENCE  → #1
                  $list  ARRAY      → #2
                  $copy  ARRAY      → #3  (changed)
                  $n     LONG       5
                  $gone  UNDEF            (changed)
                Heap: blocks
                  #1 reference · refcount 2 · 32 bytes
                      val  STRING  → interned "other"  (changed)
                  #2 array · refcount 1 · packed, 2 of 8 · 216 bytes (refcount was 2)
                      0  LONG    1
                      1  DOUBLE  2.5
                  #3 array · refcount 1 · packed, 3 of 8 · 216 bytes (separated from #2)
                      0  LONG    1
                      1  DOUBLE  2.5
                      2  NULL""");
    }

    @Test
    void usesTheNumbersAndColoursOfTheTable() {
        TestNotebook.Outputs outputs = notebook.run("$x = [0]; $a = new stdClass; $b = $a;\n%graph $b");
        assertThat(outputs.row("$a").block()).startsWith("#2");
        assertThat(outputs.displays.get(0).text())
                .contains("#2 object stdClass")
                .doesNotContain("$x", "$a");
        String colour = TestNotebook.children(
                        DiagramGeometry.in(outputs.displays.get(0)).svg(), "rect")
                .stream()
                .map(rect -> rect.getAttribute("stroke"))
                .filter(stroke -> stroke.startsWith("rgb"))
                .findFirst()
                .orElseThrow();
        assertThat(outputs.html()).contains(colour);
    }

    @Test
    void anOldBlockThatComesIntoViewIsNotNew() {
        notebook.run("$deep = [[[[[[new stdClass]]]]]];");
        notebook.run("$found = $deep[0][0][0][0][0][0]; $made = new stdClass;");
        assertThat(notebook.run("%graph $found").text())
                .contains("1 holder not drawn")
                .doesNotContain("(new)");
        assertThat(notebook.run("%graph $made").text()).contains("(new)");
    }

    @Test
    void aPathIntoADrawnContainerIsNoFurtherHolder() {
        notebook.run("$o = new stdClass; $a = ['k' => $o];");
        assertThat(notebook.run("%graph $a $a['k']").text()).contains("refcount 2", "1 holder not drawn");
    }

    @Test
    void weakPointersAreDashed() {
        Display graph = graphAfter("$o = new stdClass; $w = WeakReference::create($o); $m = new WeakMap; $m[$o] = 1;");
        assertThat(DiagramGeometry.in(graph).arrows())
                .hasSize(5)
                .filteredOn(DiagramGeometry.Arrow::dashed)
                .hasSize(2);
        assertThat(graph.text()).contains("referent  weak  ⇢ #1", "#1 object stdClass · refcount 1");
    }

    @Test
    void garbageIsSetApartAndNotCollected() {
        notebook.run("$kept = new stdClass; $a = new stdClass; $a->self = $a; $a->kept = $kept;");
        Display graph = graphAfter("unset($a);");
        assertThat(graph.text())
                .containsSubsequence("1 holder in the garbage", "Garbage: 416 bytes", "left as garbage");
        DiagramGeometry drawing = DiagramGeometry.in(graph);
        assertThat(drawing.wordsIn(drawing.rectangles("band").get(2))).contains("Garbage", "#2", "→ #1");
        assertThat(notebook.run("gc_collect_cycles()").result).isEqualTo("int(1)");
    }

    @Test
    void textStaysText() {
        Display graph = graphAfter("$a = ['<b>&' => \"</text>\\0\\xff\\u{ffff}\" . 1];");
        assertThat(DiagramGeometry.in(graph).labels())
                .extracting(DiagramGeometry.Label::words)
                .contains("\"<b>&\"", "\"</text>\\x00\\xff?1\"");
        assertThat(graph.html()).doesNotContain("<b>", "<svg");
    }

    @Test
    void drawsAnEmptyNotebookAndRefusesAnUnknownPath() {
        assertThat(notebook.run("%graph").text()).contains("no variables");
        notebook.run("$list = [];");
        assertThat(notebook.attempt("%graph $lsit").traceback()).contains("The nearest is $list");
    }

    @Test
    void isBoundedOnAHugeHeapAndSaysWhatItCut() {
        Display graph = graphAfter("""
                ini_set('memory_limit', '1G');
                class Link { public $next; }
                for ($i = 0; $i < 100; $i++) { ${"v$i"} = $i; }
                $many = range(1, 1000000);
                $head = null;
                for ($i = 0; $i < 200000; $i++) { $link = new Link; $link->next = $head; $head = $link; }
                for ($i = 0; $i < 50; $i++) { $link = new Link; $link->next = $link; }""");
        assertThat(graph.text()).contains("74 more names not drawn", "37 more blocks of garbage");
        assertThat(notebook.run("%graph $many $head").text())
                .contains("… 999990 more", "next  OBJECT  not drawn", "Some blocks are not drawn")
                .hasLineCount(29);
    }

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingOverlapsAndTheArrowsAddUpInATangleOfThirtyBlocks(int seed) {
        Display graph = graphAfter(tangle(new Random(seed)));
        DiagramGeometry drawing = DiagramGeometry.in(graph);
        List<Rectangle2D> boxes = drawing.rectangles("box");
        assertThat(boxes).hasSizeGreaterThan(30).allMatch(drawing.bounds()::contains);
        assertApart(boxes);
        List<Rectangle2D> labels =
                drawing.labels().stream().map(DiagramGeometry.Label::bounds).toList();
        assertApart(labels);
        for (Rectangle2D box : boxes) {
            assertThat(labels).filteredOn(box::intersects).allMatch(box::contains);
        }
        assertThat(drawing.rectangles("band").get(0).contains(boxes.get(0))).isTrue();
        assertThat(boxes.subList(1, boxes.size()))
                .noneMatch(drawing.rectangles("band").get(0)::intersects);
        for (DiagramGeometry.Arrow arrow : drawing.arrows()) {
            Line2D first = arrow.segments().get(0);
            for (Line2D segment : arrow.segments()) {
                assertThat(labels).noneMatch(segment::intersects);
                assertThat(boxes)
                        .filteredOn(segment::intersects)
                        .allMatch(box -> segment == first && box.contains(first.getP1()));
            }
        }
        assertArrowsAddUp(drawing);
        assertThat(new TestNotebook().run(tangle(new Random(seed)), "%graph").html())
                .isEqualTo(graph.html());
    }

    private static void assertArrowsAddUp(DiagramGeometry drawing) {
        for (Rectangle2D box : drawing.rectangles("box")) {
            List<String> words = drawing.wordsIn(box);
            long arrows = drawing.arrows().stream()
                    .filter(arrow -> !arrow.dashed()
                            && box.contains(
                                    arrow.last().getX2() + 10, arrow.last().getY2()))
                    .count();
            if (!words.contains("interned")) {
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

    private Display graphAfter(String code) {
        return notebook.run(code + "\n%graph").displays.get(0);
    }
}
