package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.kit.Display;

class GraphTest {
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
        assertThat(graph.text()).contains("74 more names not drawn", "33 more blocks of garbage");
        assertThat(notebook.run("%graph $many $head").text())
                .contains("… 999984 more", "next  OBJECT  not drawn", "Some blocks are not drawn")
                .hasLineCount(101);
    }

    private Display graphAfter(String code) {
        return notebook.run(code + "\n%graph").displays.get(0);
    }
}
