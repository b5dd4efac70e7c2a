package zvalbook.notebook.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.kit.Display;

class StepTest {
    private static final Pattern RADIO = Pattern.compile("type=\"radio\"");
    private static final Pattern AMBER_MARK = Pattern.compile("fill=\"#f0a500\"");
    private static final String NODE = "class Node { function __construct(public $value, public $next = null) {} }";
    private static final String REVERSAL = """
            %%step
            $done = null;
            while ($head) {
                $rest = $head->next;
                $head->next = $done;
                $done = $head;
                $head = $rest;
            }""";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void plainTextListsEachStepWithTheZvalsThatItWrote() {
        assertThat(step("$a = range(1, 2);\n$b = $a;\n$b[0] = 7;").text()).isEqualTo("""
                2  $a = range(1, 2);  [+216 bytes]
                       allocated #1 array: 216 bytes
                       $a → #1
                3  $b = $a;
                       #1 $a refcount 1 → 2
                       $b → #1
                4  $b[0] = 7;  [+216 bytes]
                       separated #2 $b from #1 $a for a write to an element: 32 bytes copied, 216 allocated
                       #1 $a refcount 2 → 1
                       $b → #2
                allocated 432 bytes · freed 0 bytes · this cell +432 bytes""");
    }

    @Test
    void boxesStayInTheirPlacesAndNeverOverlap() {
        notebook.run(NODE, "$head = new Node(1, new Node(2, new Node(3, new Node(4))));");
        List<DiagramGeometry> pictures =
                picturesOf(notebook.run(REVERSAL).displays.get(0));
        Map<String, Rectangle2D> places = new HashMap<>();
        for (DiagramGeometry picture : pictures) {
            GraphLayoutTest.assertReadable(picture);
            for (String node : List.of("1", "2", "3", "4")) {
                assertThat(picture.boxWith(node)).isEqualTo(places.computeIfAbsent(node, picture::boxWith));
            }
        }
        assertThat(pictures).hasSize(24);
    }

    @Test
    void eachCallOfARecursionHasAFrameOfItsOwn() {
        notebook.run("function fact($n) {\nreturn $n < 2 ? 1 : $n * fact($n - 1);\n}");
        List<DiagramGeometry> pictures = picturesOf(step("$x = fact(3);"));
        DiagramGeometry deepest = pictures.get(3);
        assertThat(deepest.wordsIn(deepest.boxWith("fact() depth 1"))).contains("$n", "3");
        assertThat(deepest.wordsIn(deepest.boxWith("fact() depth 3"))).contains("$n", "1");
        DiagramGeometry last = pictures.get(pictures.size() - 1);
        assertThat(last.rectangles("box")).hasSize(1);
        assertThat(last.wordsIn(last.boxWith("$x"))).contains("6");
    }

    @Test
    void aResultIsHeldBetweenItsReturnAndItsAssignment() {
        notebook.run(NODE, "function make() {\nreturn new Node(7);\n}");
        List<DiagramGeometry> pictures = picturesOf(step("$node = make();"));
        pictures.forEach(GraphLayoutTest::assertReadable);
        assertThat(pictures.stream().flatMap(picture -> wordsOf(picture).stream()))
                .contains("temp")
                .doesNotContain("garbage", "1 holder not drawn");
    }

    @Test
    void aCycleStaysAsGarbageUntilItIsCollected() {
        List<DiagramGeometry> pictures =
                picturesOf(step("$o = new stdClass;\n$o->self = $o;\nunset($o);\ngc_collect_cycles();"));
        assertThat(wordsOf(pictures.get(2))).contains("stdClass").doesNotContain("garbage");
        assertThat(wordsOf(pictures.get(3))).contains("stdClass", "garbage");
        assertThat(wordsOf(pictures.get(4))).doesNotContain("stdClass");
    }

    @Test
    void destructorsRunWhileWhatHeldTheirObjectsIsHalfFreed() {
        notebook.run(
                "class D { public $f; function __destruct() {\necho 'gone ';\n} function f() { return fn () => 1; } }");
        TestNotebook.Outputs outputs = notebook.run("""
                %%step
                $f = (new D)->f();
                unset($f);
                $d = new D;
                $d->f = $d->f();
                unset($d);
                gc_collect_cycles();""");
        assertThat(outputs.stdout).isEqualTo("gone gone ");
        picturesOf(outputs.displays.get(0)).forEach(GraphLayoutTest::assertReadable);
    }

    @Test
    void showsOnlyTheGlobalsAndStaticsThatTheCellTouches() {
        notebook.run("$old = 1; $count = 0; class R { static $all = []; static $idle = 1; } R::$idle++;");
        notebook.run("function add() {\nglobal $count;\n$count++;\nR::$all[] = 1;\n}");
        List<DiagramGeometry> pictures = picturesOf(step("add();"));
        assertThat(wordsOf(pictures.get(pictures.size() - 1)))
                .contains("$count", "R::$all")
                .doesNotContain("$old", "R::$idle");
    }

    @Test
    void aStaticThatIsWrittenInPlaceIsShownWithThatWrite() {
        notebook.run("class R { static $all; static $one; } R::$all = range(1, 3); R::$one = (object) ['n' => 1];");
        List<DiagramGeometry> pictures = picturesOf(step("R::$all[1] = 7;\nR::$one->n++;"));
        assertThat(wordsOf(pictures.get(pictures.size() - 1))).contains("R::$all", "R::$one");
        assertThat(step("R::$all[1] = 8;").text()).contains("#1 1 = 8").doesNotContain("#1 0 =", "R::$all →");
        assertThat(step("$count = count(R::$all);").text()).doesNotContain("R::$all →");
        assertThat(step("R::$all = range(1, 4);").text()).contains("R::$all →");
    }

    @Test
    void onlyABlockThatTheStepAllocatedIsMarkedAsNew() {
        notebook.run("$old = range(1, 3); function old() { return $GLOBALS['old']; }");
        notebook.run("function fresh() { return range(1, 3); }");
        assertThat(amberMarks(step("$a = fresh();"))).isEqualTo(amberMarks(step("$b = old();")) + 1);
    }

    @Test
    void aLongRunIsBoundedAndSaysWhatItLeftOut() {
        Display steps = step("for ($i = 0; $i < 10000; $i++) {\n$o = (object) ['text' => \"turn $i\"];\n}");
        List<DiagramGeometry> pictures = picturesOf(steps);
        assertThat(pictures).hasSize(64).allMatch(picture -> picture.shown().getHeight() <= 400);
        assertThat(wordsOf(pictures.get(63))).contains("\"turn 9999\"");
        assertThat(steps.text()).contains("The first 62 steps and the end are drawn");
        assertThat(steps.html().getBytes(UTF_8).length).isLessThan(400_000);
    }

    @Test
    void aDeepRecursionShowsItsInnermostFrames() {
        notebook.run("function down($n) {\nreturn $n ? down($n - 1) : 0;\n}");
        DiagramGeometry picture = picturesOf(step("down(20);")).get(21);
        GraphLayoutTest.assertReadable(picture);
        assertThat(wordsOf(picture)).contains("down() depth 21", "down() depth 16", "… 15 calls");
    }

    @Test
    void aCellThatFailsIsDrawnUpToTheFailure() {
        TestNotebook.Outputs failed = notebook.attempt("%%step\n$a = range(1, 3);\nthrow new Error('no');\n$b = 1;");
        assertThat(failed.failure.message()).isEqualTo("no");
        assertThat(failed.displays.get(0).text()).contains("$a → #1").doesNotContain("$b = 1");
    }

    @Test
    void isTheSameOnEveryRunAndTextStaysText() {
        String cell = "%%step\n$a = ['</style><b>' => strrev('>i<')];\n$b = '</svg><script>';";
        String html = notebook.run(cell).displays.get(0).html();
        assertThat(new TestNotebook().run(cell).displays.get(0).html()).isEqualTo(html);
        assertThat(html).doesNotContain("<b>", "<i>", "<script", " id=").containsOnlyOnce("</style>");
    }

    private static long amberMarks(Display steps) {
        return AMBER_MARK.matcher(steps.html()).results().count();
    }

    private Display step(String code) {
        return notebook.run("%%step\n" + code).displays.get(0);
    }

    private static List<DiagramGeometry> picturesOf(Display steps) {
        return IntStream.range(0, (int) RADIO.matcher(steps.html()).results().count())
                .mapToObj(step -> DiagramGeometry.atStep(steps, step))
                .toList();
    }

    private static List<String> wordsOf(DiagramGeometry picture) {
        return picture.wordsIn(picture.bounds());
    }
}
