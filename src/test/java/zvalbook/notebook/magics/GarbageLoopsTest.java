package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

class GarbageLoopsTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a->p = $a;                                                | #1->p
            $a->p = ['k' => new N]; $a->p['k']->p = $a;                | #1->p["k"]->p
            $a->p = (fn () => 1)->bindTo($a);                          | $this in #1->p
            $a->p = (function ($x) { yield; })($a);                    | $x in #1->p
            $a->p = new SplObjectStorage; $a->p[$a] = 1;               | object 0 in #1->p
            $a->p = new ArrayObject([$a]);                             | (storage in #1->p)[0]
            $map = new WeakMap; $map[$a] = [$a];                       | $map[#1][0]
            """)
    void aLoopIsAPathBackToItsStart(String code, String path) {
        notebook.run("class N { public $p; } $a = new N;", code, "unset($a);");
        assertThat(text("%gc"))
                .contains("The loop that keeps the garbage", "#1 N " + path + " 1 ", "%graph #1 draws it");
        notebook.run("%expect shared(" + path + ", #1)");
        assertThat(text("%graph #1")).contains("Garbage", "#1 ");
    }

    @Test
    void anArrayCanLoopThroughAReference() {
        notebook.run("$a = [strrev('ab')]; $a[1] = &$a;", "unset($a);");
        assertThat(text("%gc")).containsPattern("(#\\d) array \\1\\[1] 1 3 ");
    }

    @Test
    void likeLoopsShareARowAndTheRowsAddUpToWhatIsFreed() {
        notebook.run("""
                class Job { public $owner; public $data; }
                class Queue { public $jobs = []; }
                for ($i = 0; $i < 100; $i++) { $q = new Queue; $j = new Job; $j->owner = $q; $j->data = range(0, $i); $q->jobs["j$i"] = $j; }
                $one = new Job; $one->data = $one; $one->owner = $q;
                unset($q, $j, $one);""");
        String text = text("%gc");
        long bytes = text.lines()
                .dropWhile(line -> !line.startsWith("Start"))
                .skip(1)
                .takeWhile(line -> line.startsWith("#"))
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
        assertThat(text)
                .containsPattern("Queue #\\d+->jobs\\[\"j0\"]->owner 100 500 ")
                .containsPattern("Job #\\d+->data 1 1 80\n")
                .contains("and free " + bytes + " bytes");
    }

    @Test
    void aLongRingIsShortened() {
        notebook.run("""
                class N { public $next; }
                $first = $last = new N;
                for ($i = 1; $i < 50000; $i++) { $last = $last->next = new N; }
                $last->next = $first; unset($first, $last);""");
        assertThat(text("%gc")).containsPattern("(->next){5} … 49992 steps … #\\d+(->next){3} 1 50000 2800000");
    }

    @Test
    void aLivingCycleIsNoGarbage() {
        notebook.run("$a = new stdClass; $a->a = $a; $b = $a; unset($b);");
        assertThat(text("%gc")).doesNotContain("loop");
    }

    private String text(String cell) {
        return notebook.run(cell).text().replaceAll(" +", " ");
    }
}
